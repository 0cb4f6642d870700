//! `tictactoe arena`: each bot against each other one, exactly or by playing.

use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytes;
use tictactoe_bots::gomocup::Setting;
use tictactoe_bots::lines::Lines;
use tictactoe_bots::{BotName, OnFailure, Tournament};
use tictactoe_core::{Game, Mark};
use tictactoe_match::{BoardOptions, Level};

use crate::bots::BotOptions;
use crate::console::Console;
use crate::{Result, Status, background, boards, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Levels, cs50:FILE, run:COMMAND or gomocup:COMMAND; list one twice to have it play itself [default: the five named levels]
    #[arg(value_name = "BOT")]
    bots: Vec<OsString>,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    board: BoardOptions,
    /// Play this many games a pairing, instead of working out the odds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Play each opening in this file with both marks, once or --games times; a line has its moves
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// A setting for each Gomocup engine, such as max_node=300000
    #[arg(long, value_name = "KEY=VALUE")]
    info: Vec<Setting>,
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
    let mut bots = args.options.names(&typed, rules, Mark::X)?;
    if !args.info.is_empty() && !bots.iter().any(BotName::is_engine) {
        return Err("--info is for bots that are named gomocup:COMMAND, and there is none".into());
    }
    for bot in &mut bots {
        bot.settings.clone_from(&args.info);
    }
    let (openings, games) = match &args.openings {
        None => (Vec::new(), args.games.map(u64::from)),
        Some(path) => {
            let cannot_use = |error| format!("cannot use {}: {error}", path.display());
            let openings = read_openings(path, &args.board).map_err(cannot_use)?;
            let games = openings.len() as u64 * u64::from(args.games.unwrap_or(1));
            (openings, Some(games))
        }
    };
    let tournament = Arc::new(Tournament {
        bots,
        rules,
        games,
        openings,
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        on_failure: if args.forfeit { OnFailure::Forfeit } else { OnFailure::Stop },
    });
    let things = if games.is_some() { "games" } else { "pairings" };
    let steps = tournament.pairings() as u64 * games.unwrap_or(1);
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

/// One from each line that is not blank.
fn read_openings(path: &Path, board: &BoardOptions) -> Result<Vec<Game>> {
    let mut lines = Lines::new(BufReader::new(DecodeReaderBytes::new(File::open(path)?)));
    let mut openings = Vec::new();
    for number in 1_u64.. {
        let Some(line) = lines.read()? else { break };
        let opening = boards::game(board, Mark::X, &line?)
            .map_err(|error| format!("line {number}: {error}"))?;
        if opening.board().outcome().is_some() {
            return Err(format!("line {number}: that game is already over").into());
        }
        if !opening.moves().is_empty() {
            openings.push(opening);
        }
    }
    if openings.is_empty() {
        return Err("it has no opening; write one on each line, such as h8 h9 i8".into());
    }
    Ok(openings)
}
