//! `tictactoe audit`: the library's audit, for one bot or a whole class.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use indicatif::ProgressBar;
use tictactoe_bots::{BotName, Exam, Folder, Format, Gradebook, Graded};
use tictactoe_core::{AuditError, Mark, Verdict};
use tictactoe_match::BoardOptions;
use tictactoe_match::text::printable;

use crate::bots::BotOptions;
use crate::console::Console;
use crate::{Result, Status, background, complain, progress, screen};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level, cs50:FILE, gomocup:COMMAND, or run:COMMAND for a program that answers a board a line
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
    /// Ask this often about each position, and judge all the answers [default: as time allows]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    asks: Option<usize>,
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
    let folder = args.reports.as_deref().map(Folder::create).transpose()?;
    let (bar, for_people) = match bots.len() {
        1 => (progress::counter("positions", None), Format::Page),
        count => (progress::counter("bots", Some(count as u64)), Format::Table),
    };
    let format = if args.json {
        Format::Json
    } else if args.csv {
        Format::Csv
    } else {
        for_people
    };

    let mut gradebook = Gradebook::new(format, &bots);
    let (mut status, mut finished) = (Status::Done, 0);
    for (place, graded) in grade_all(Exam { rules, first, side, asks }, bots.clone(), bar.clone())?
    {
        let graded = graded?;
        finished += 1;
        // A lone bot that cannot start is a bad argument. In a class it is one more broken bot.
        if let (Some(cause), [_]) = (graded.failure_to_start(), &bots[..]) {
            return Err(cause.clone().into());
        }
        if graded.audit.verdict < require {
            status = status.max(Status::No);
        }
        match folder.as_ref().map(|folder| folder.write(&graded)) {
            Some(Ok(Some(note))) => bar.suspend(|| complain(&note)),
            Some(Err(error)) => {
                bar.suspend(|| complain(&format!("error: {error}")));
                status = Status::BadInput;
            }
            Some(Ok(None)) | None => {}
        }
        for line in gradebook.enter(place, graded) {
            bar.suspend(|| console.conclude(&line, status))?;
        }
    }
    bar.finish_and_clear();
    if finished < bots.len() {
        complain(&format!("Interrupted after {finished} of {} bots.", bots.len()));
        status = Status::Interrupted;
    }
    for line in gradebook.waiting() {
        console.conclude(&line, status)?;
    }
    if format == Format::Table {
        let advice = match &args.reports {
            Some(folder) => {
                format!("Full reports are in {}.", printable(&folder.to_string_lossy()))
            }
            None => "For full reports, add --reports FOLDER.".to_owned(),
        };
        let notes = gradebook.notes(require).join("\n\n");
        console.conclude(&screen::wrap(&format!("\n{notes} {advice}")), status)?;
    }
    Ok(status)
}

/// Grades the bots side by side, and yields each with its place in the list as it finishes. `bar`
/// counts the bots, or the positions of a lone one.
fn grade_all(
    exam: Exam,
    bots: Vec<BotName>,
    bar: ProgressBar,
) -> Result<impl Iterator<Item = (usize, std::result::Result<Graded, AuditError>)>> {
    let (positions, finished) = match bots[..] {
        [_] => (bar, ProgressBar::hidden()),
        _ => (ProgressBar::hidden(), bar),
    };
    background::results(move |send| {
        let grade = &|place, name| {
            send((place, exam.grade(name, &|| positions.inc(1))));
            finished.inc(1);
        };
        rayon_core::scope_fifo(|scope| {
            for (place, name) in bots.iter().enumerate() {
                scope.spawn_fifo(move |_| grade(place, name));
            }
        });
    })
}
