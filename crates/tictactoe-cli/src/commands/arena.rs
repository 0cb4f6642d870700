//! `tictactoe arena`: each bot against each other one, exactly or by playing.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;

use tictactoe_bots::{OnFailure, Tournament};
use tictactoe_core::Mark;
use tictactoe_match::{BoardOptions, Level};

use crate::bots::BotOptions;
use crate::console::Console;
use crate::{Result, Status, background, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Levels, cs50:FILE or run:COMMAND; list one twice to have it play itself [default: every level]
    #[arg(value_name = "BOT")]
    bots: Vec<OsString>,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    board: BoardOptions,
    /// Play this many games a pairing, instead of working out exact odds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Makes the games repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Count a failure or an illegal move as a lost game, and go on
    #[arg(long)]
    forfeit: bool,
    /// Print a JSON object for each pairing
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let rules = args.board.rules()?;
    let typed = match args.bots.len() {
        0 => Level::ALL.iter().map(|level| level.to_string().into()).collect(),
        1 => return Err("an arena needs two bots; list one twice to have it play itself".into()),
        _ => args.bots.clone(),
    };
    let tournament = Arc::new(Tournament {
        bots: args.options.names(&typed, rules, Mark::X)?,
        rules,
        games: args.games.map(u64::from),
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        on_failure: if args.forfeit { OnFailure::Forfeit } else { OnFailure::Stop },
    });
    let things = if args.games.is_some() { "games" } else { "pairings" };
    let steps = tournament.pairings() as u64 * tournament.games.unwrap_or(1);
    let bar = progress::counter(things, Some(steps));

    let (playing, counting) = (tournament.clone(), bar.clone());
    let mut results = background::results(move |send| {
        if let Err(failure) = playing.play(&|| counting.inc(1), |row| send(Ok(row))) {
            send(Err(failure));
        }
    })?;
    let mut rows = Vec::new();
    let played = results.try_for_each(|row| -> Result<()> {
        let row = row?;
        if args.json {
            bar.suspend(|| writeln!(console, "{}", tournament.json(&row)))?;
        }
        rows.push(row);
        Ok(())
    });
    bar.finish_and_clear();
    if !args.json && !rows.is_empty() {
        write!(console, "{}", tournament.report(&rows))?;
    }
    played?;
    Ok(if rows.len() < tournament.pairings() { Status::Interrupted } else { Status::Done })
}
