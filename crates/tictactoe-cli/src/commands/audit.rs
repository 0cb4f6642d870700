//! `tictactoe audit`: the library's audit, for one bot or a whole class.

mod exam;
mod folder;
mod gradebook;
mod record;
mod report;
mod student;
mod table;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tictactoe_core::{Mark, Verdict};
use tictactoe_match::BoardOptions;

use crate::bots::BotOptions;
use crate::console::Console;
use crate::{Result, Status, complain, progress};
use exam::Exam;
use folder::Folder;
use gradebook::Gradebook;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level, cs50:FILE, or run:COMMAND for a program that answers a board a line
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<OsString>,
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
    /// Print a row for each bot, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write each bot's full report to a file in this folder
    #[arg(long, value_name = "FOLDER")]
    reports: Option<PathBuf>,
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
    let folder = args.reports.as_deref().map(Folder::create).transpose()?;
    let is_alone = bots.len() == 1;
    let bar = match bots.len() {
        1 => progress::counter("positions", None),
        count => progress::counter("bots", Some(count as u64)),
    };
    let mut gradebook = Gradebook::new(args, &bots)?;
    let mut status = Status::Done;
    for (place, graded) in exam.grade_all(&bots, &bar)? {
        let graded = graded?;
        // A lone bot that cannot start is a bad argument. In a class it is one more broken bot.
        if let Some((_, cause)) = graded.failure().filter(|_| is_alone && graded.never_started) {
            return Err(cause.clone().into());
        }
        if graded.audit.verdict < require {
            status = status.max(Status::No);
        }
        if let Some(Err(error)) = folder.as_ref().map(|folder| folder.write(&graded, &bar)) {
            bar.suspend(|| complain(&format!("error: {error}")));
            status = Status::BadInput;
        }
        for line in gradebook.enter(place, graded)? {
            bar.suspend(|| console.conclude(&line, status))?;
        }
    }
    bar.finish_and_clear();
    if gradebook.class.len() < bots.len() {
        complain(&format!("Interrupted after {} of {} bots.", gradebook.class.len(), bots.len()));
        status = Status::Interrupted;
    }
    for line in gradebook.close(args) {
        console.conclude(&line, status)?;
    }
    Ok(status)
}
