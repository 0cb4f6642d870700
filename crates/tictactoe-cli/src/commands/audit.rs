//! `tictactoe audit`: the library's audit, for one bot or a whole class.

mod exam;
mod report;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tictactoe_core::{Mark, Verdict};
use tictactoe_match::BoardOptions;

use crate::bots::{BotName, BotOptions};
use crate::console::Console;
use crate::{Result, Status, cores, progress};
use exam::{Exam, Graded};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level, cs50:FILE, or run:COMMAND for a program that answers a board a line
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<std::ffi::OsString>,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    board: BoardOptions,
    /// Who moves first
    #[arg(long, value_name = "x|o", default_value = "x")]
    first: Mark,
    /// Audit only this side [default: both]
    #[arg(long = "as", value_name = "x|o")]
    side: Option<Mark>,
    /// Ask this often about each position, and judge all the answers
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    asks: u32,
    /// Exit with 1 if any bot is below this verdict
    #[arg(long, value_name = "VERDICT", default_value = "unbeatable", ignore_case = true, value_parser = verdicts())]
    require: Verdict,
    /// Print a JSON object for each bot
    #[arg(long)]
    json: bool,
}

fn verdicts() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(["unbeatable", "optimal"]).map(|word| {
        if word.eq_ignore_ascii_case("optimal") { Verdict::Optimal } else { Verdict::Unbeatable }
    })
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let &Args { first, side, asks, require, .. } = args;
    let rules = args.board.rules()?;
    let bots = args.options.names(&args.bots, rules, first)?;
    let exam = Exam { rules, first, side, asks, timeout: args.options.timeout };
    let class = match &bots[..] {
        [bot] => vec![alone(&exam, bot)?],
        _ => side_by_side(&exam, &bots)?,
    };
    let text = match &class[..] {
        _ if args.json => class.iter().map(report::json).collect::<Result<Vec<_>>>()?.join("\n"),
        [graded] => report::page(graded, asks),
        _ => report::table(&class, asks, require),
    };
    let all_pass = class.iter().all(|graded| graded.audit.verdict >= require);
    console.conclude(&text, if all_pass { Status::Done } else { Status::No })
}

/// A lone bot that cannot start is a bad argument. In a class it is one more broken bot.
fn alone<'a>(exam: &Exam, bot: &'a BotName) -> Result<Graded<'a>> {
    let graded = exam.grade(bot, &progress::counter("positions", None))?;
    match graded.failure().filter(|_| graded.never_started) {
        Some((_, cause)) => Err(cause.clone().into()),
        None => Ok(graded),
    }
}

fn side_by_side<'a>(exam: &Exam, bots: &'a [BotName]) -> Result<Vec<Graded<'a>>> {
    let bar = progress::counter("bots", Some(bots.len() as u64));
    let grade = |bot| exam.grade(bot, &indicatif::ProgressBar::hidden()).inspect(|_| bar.inc(1));
    let mut class = Vec::from_iter(bots.iter().map(|_| None));
    cores()?.scope_fifo(|scope| {
        for (bot, row) in bots.iter().zip(&mut class) {
            scope.spawn_fifo(|_| *row = Some(grade(bot)));
        }
    });
    class.into_iter().flatten().collect()
}
