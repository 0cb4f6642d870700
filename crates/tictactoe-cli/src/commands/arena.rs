//! `tictactoe arena`: each bot against each other one, exactly or by playing.

mod entrant;
mod table;
mod tournament;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::mem;
use std::sync::{Arc, Mutex};

use tictactoe_core::Mark;
use tictactoe_match::{BoardOptions, Level};

use crate::bots::{BotName, BotOptions, lock, room_for_programs};
use crate::console::Console;
use crate::{Result, Status, cores, progress};
use entrant::Entrant;
use table::Table;
use tournament::{Method, OnFailure, Tournament};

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
    let bots = match args.bots.len() {
        0 => Level::ALL.iter().copied().map(BotName::from).collect(),
        1 => return Err("an arena needs two bots; list one twice to have it play itself".into()),
        _ => args.options.names(&args.bots, rules, Mark::X)?,
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let cores = args.games.map(|_| cores()).transpose()?;
    let room = room_for_programs() / cores.as_ref().map_or(1, |cores| cores.current_num_threads());
    let entrant = |(place, name)| Entrant::new(name, args.options.timeout, place < room);
    let tournament = Tournament {
        entrants: bots.iter().enumerate().map(entrant).collect(),
        rules,
        method: match args.games.zip(cores) {
            Some((games, cores)) => Method::Sample { games: games.into(), seed, cores },
            None => Method::Exact,
        },
        on_failure: if args.forfeit { OnFailure::Forfeit } else { OnFailure::Stop },
    };

    let things = if args.games.is_some() { "games" } else { "pairings" };
    let bar = progress::counter(things, Some(tournament.steps()));
    let mut table = Table::new(&bots, rules);
    // A ranking comes first, so the lines of its pairings have to wait for it.
    let is_ranked = bots.len() > 2 && !args.json;
    let waiting = Arc::new(Mutex::new(String::new()));
    #[cfg(unix)]
    if is_ranked {
        print_if_interrupted(waiting.clone(), bar.clone());
    }
    let played = tournament.rows(&bar).try_for_each(|row| -> Result<()> {
        let line = if args.json { table.json(&row?) } else { table.add(row?) } + "\n";
        if is_ranked {
            lock(&waiting).push_str(&line);
        } else {
            bar.suspend(|| write!(console, "{line}"))?;
        }
        Ok(())
    });
    bar.finish_and_clear();
    if is_ranked && played.is_ok() {
        writeln!(console, "{}\n", table.ranking())?;
    }
    write!(console, "{}", mem::take(&mut *lock(&waiting)))?;
    played?;
    if !args.json {
        for note in table.notes() {
            writeln!(console, "\n{note}")?;
        }
    }
    Ok(Status::Done)
}

/// A pairing cannot be cut short, so the command ends from the signal's own thread.
#[cfg(unix)]
fn print_if_interrupted(lines: Arc<Mutex<String>>, bar: indicatif::ProgressBar) {
    crate::signals::warn_if_interrupted(move || {
        bar.finish_and_clear();
        _ = write!(std::io::stdout(), "{}", lock(&lines));
        std::process::exit(Status::Interrupted as i32);
    });
}
