//! `tictactoe audit`: the library's audit, for a level or a program.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde_json::json;
use tictactoe_core::{
    Audit, Board, Bot, BotError, FaultExample, Game, Mark, SquareSet, Verdict, audit,
};
use tictactoe_match::BoardOptions;

use crate::bots::{ASSUMPTION, BotName, Started, Timeout};
use crate::console::Console;
use crate::{Result, Status, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level, or run:COMMAND for a program that answers a board a line
    bot: BotName,
    #[command(flatten)]
    board: BoardOptions,
    /// Who moves first
    #[arg(long, value_name = "x|o", default_value = "x")]
    first: Mark,
    /// Exit with 1 below this verdict
    #[arg(long, value_name = "VERDICT", default_value = "unbeatable", ignore_case = true, value_parser = verdicts())]
    require: Verdict,
    #[command(flatten)]
    timeout: Timeout,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn verdicts() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(["unbeatable", "optimal"]).map(|word| {
        if word.eq_ignore_ascii_case("optimal") { Verdict::Optimal } else { Verdict::Unbeatable }
    })
}

/// A bot that moves a progress bar along.
struct Counted<'a>(&'a mut Started, ProgressBar);

impl Bot for Counted<'_> {
    fn answer(&mut self, board: &Board) -> std::result::Result<SquareSet, BotError> {
        self.1.inc(1);
        self.0.answer(board)
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let (rules, mut bot) = (args.board.rules()?, args.bot.start(&args.timeout)?);
    let report =
        audit(&mut Counted(&mut bot, progress::counter("positions", None)), rules, args.first)?;
    let text = match (args.json, bot.gave_single_squares()) {
        (true, assumed) => format!("{}\n", to_json(&report, assumed)),
        (false, true) => format!("{report}\nThe program {ASSUMPTION}\n"),
        (false, false) => report.to_string(),
    };
    let status = if report.verdict >= args.require { Status::Done } else { Status::No };
    console.conclude(text.trim_end(), status)
}

fn to_json(report: &Audit, assumes_same_play: bool) -> serde_json::Value {
    let example = |example: &FaultExample| {
        json!({
            "fault": example.fault.field_name(),
            "board": example.board.to_string(),
            "played": (!example.played.is_empty()).then(|| example.played.to_string()),
            "right": example.right.to_string(),
            "reason": example.reason.as_ref().map(BotError::to_string),
        })
    };
    json!({
        "verdict": report.verdict.to_string(),
        "positions": report.positions,
        "illegal": report.illegal,
        "no_answer": report.no_answer,
        "missed_wins": report.missed_wins,
        "missed_blocks": report.missed_blocks,
        "mistakes": report.mistakes,
        "loses_as_x": report.loses_as_x.as_ref().map(Game::to_string),
        "loses_as_o": report.loses_as_o.as_ref().map(Game::to_string),
        "examples": report.examples.iter().map(example).collect::<Vec<_>>(),
        "stopped_early": report.stopped_early,
        "assumes_same_play": assumes_same_play,
    })
}
