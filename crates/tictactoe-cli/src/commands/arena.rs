//! `tictactoe arena`: each bot against each other one, exactly or by playing.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::ProgressBar;
use serde_json::json;
use tictactoe_core::{ArenaError, Dice, Mark, Odds, Outcome, Rules, Tally, odds, play_out};
use tictactoe_match::{BoardOptions, Level};

use crate::bots::{ASSUMPTION, BotName, Timeout};
use crate::console::Console;
use crate::{Result, Status, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Levels or run:COMMAND; list one twice to have it play itself [default: every level]
    #[arg(value_name = "BOT")]
    bots: Vec<BotName>,
    #[command(flatten)]
    board: BoardOptions,
    /// Play this many games a pairing, instead of working out exact odds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Makes the games repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    timeout: Timeout,
    /// Print a JSON object for each pairing
    #[arg(long)]
    json: bool,
}

/// The bots that play X and O.
type Pairing<'a> = [&'a BotName; 2];

struct Row<'a> {
    pairing: Pairing<'a>,
    odds: Odds,
    /// `None` when the odds are exact.
    tally: Option<Tally>,
    /// For each side, whether exact odds rest on [`ASSUMPTION`].
    assumed: [bool; 2],
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let rules = args.board.rules()?;
    let bots = match args.bots.len() {
        0 => Level::ALL.iter().copied().map(BotName::from).collect(),
        1 => return Err("an arena needs two bots; list one twice to have it play itself".into()),
        _ => args.bots.clone(),
    };
    let places = (0..bots.len()).flat_map(|x| (0..bots.len()).map(move |o| [x, o]));
    let pairings: Vec<Pairing> =
        places.filter(|[x, o]| x != o).map(|pair| pair.map(|i| &bots[i])).collect();

    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let things = if args.games.is_some() { "games" } else { "pairings" };
    let bar =
        progress::counter(things, Some(pairings.len() as u64 * u64::from(args.games.unwrap_or(1))));
    let width = bots.iter().map(|bot| bot.to_string().chars().count()).max().unwrap_or(0);
    let mut assumed = BTreeSet::new();

    for (number, pairing) in (0..).zip(pairings) {
        let row = match args.games {
            // Any odd multiplier keeps nearby seeds from sharing games.
            Some(games) => {
                let seed = seed.wrapping_mul(0xd6e8_feb8_6659_fd93).wrapping_add(number << 32);
                sample(pairing, rules, &args.timeout, games.into(), seed, &bar)?
            }
            None => exact(pairing, rules, &args.timeout).inspect(|_| bar.inc(1))?,
        };
        assumed
            .extend((0..2).filter(|&side| row.assumed[side]).map(|side| pairing[side].to_string()));
        let text = match number {
            _ if args.json => row.json().to_string(),
            0 => format!("{}\n{}", heading(rules, args.games, width), row.line(width)),
            _ => row.line(width),
        };
        bar.suspend(|| writeln!(console, "{text}"))?;
    }
    bar.finish_and_clear();
    for bot in assumed.iter().filter(|_| !args.json) {
        writeln!(console, "\n{bot} {ASSUMPTION}")?;
    }
    Ok(Status::Done)
}

fn exact<'a>(pairing: Pairing<'a>, rules: Rules, timeout: &Timeout) -> Result<Row<'a>> {
    let (mut x, mut o) = (pairing[0].start(timeout)?, pairing[1].start(timeout)?);
    let odds = odds(&mut x, &mut o, rules, Mark::X).map_err(|error| explain(&error, pairing))?;
    Ok(Row { pairing, odds, tally: None, assumed: [x, o].map(|bot| bot.gave_single_squares()) })
}

/// Each thread starts its own bots and takes the next game. A game's dice depend only on its
/// number, so it does not matter which thread that is.
fn sample<'a>(
    pairing: Pairing<'a>,
    rules: Rules,
    timeout: &Timeout,
    games: u64,
    seed: u64,
    bar: &ProgressBar,
) -> Result<Row<'a>> {
    let next = AtomicU64::new(0);
    let tallies = rayon::broadcast(|_| -> Result<Tally> {
        let (mut x, mut o) = (pairing[0].start(timeout)?, pairing[1].start(timeout)?);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let outcomes = numbers.take_while(|&number| number < games).map(|number| {
            let mut dice = Dice::seeded(seed.wrapping_add(number));
            play_out(&mut x, &mut o, rules, Mark::X, &mut dice).inspect(|_| bar.inc(1))
        });
        outcomes.collect::<std::result::Result<_, _>>().map_err(|error| {
            next.store(games, Ordering::Relaxed);
            explain(&error, pairing).into()
        })
    });
    let tally = tallies.into_iter().sum::<Result<Tally>>()?;
    Ok(Row { pairing, odds: tally.odds(), tally: Some(tally), assumed: [false; 2] })
}

fn explain(error: &ArenaError, pairing: Pairing) -> String {
    match error {
        ArenaError::Bot { board, .. } => format!("{} as {error}", pairing[board.turn() as usize]),
        _ => format!("{error}; add --games N to play games instead"),
    }
}

fn heading(rules: Rules, games: Option<u32>, width: usize) -> String {
    let (method, cell) = match games {
        Some(games) => (format!("{games} games a pairing, with 95% intervals"), 21),
        None => ("exact odds".to_owned(), 7),
    };
    let [x_wins, draws, o_wins] =
        ["X wins", "Draws", "O wins"].map(|title| format!("{:<cell$}", format!("{title:>7}")));
    format!(
        "{rules}: {method}\n\n{:width$}  {:width$}  {x_wins} {draws} {}",
        "X",
        "O",
        o_wins.trim_end()
    )
}

impl Row<'_> {
    fn shares(&self) -> [(f64, Option<RangeInclusive<f64>>); 3] {
        let interval = |outcome| self.tally.map(|tally| tally.interval(outcome));
        [
            (self.odds.x_wins, interval(Outcome::Win(Mark::X))),
            (self.odds.draws, interval(Outcome::Draw)),
            (self.odds.o_wins, interval(Outcome::Win(Mark::O))),
        ]
    }

    fn line(&self, width: usize) -> String {
        let cells = self.shares().map(|(share, interval)| {
            let interval =
                interval.map(|i| format!(" ({:.1}-{:.1})", 100.0 * i.start(), 100.0 * i.end()));
            format!(
                "{:>6.1}%{}",
                100.0 * share,
                interval.map(|text| format!("{text:<14}")).unwrap_or_default()
            )
        });
        let [x, o] = self.pairing;
        format!("{x:width$}  {o:width$}  {}", cells.join(" ").trim_end())
    }

    fn json(&self) -> serde_json::Value {
        let [x_wins, draws, o_wins] =
            self.shares().map(|(_, interval)| interval.map(RangeInclusive::into_inner));
        json!({
            "x": self.pairing[0].typed,
            "o": self.pairing[1].typed,
            "x_wins": self.odds.x_wins,
            "draws": self.odds.draws,
            "o_wins": self.odds.o_wins,
            "games": self.tally.map(Tally::games),
            "intervals": self.tally.map(|_| json!({ "x_wins": x_wins, "draws": draws, "o_wins": o_wins })),
            "assumes_same_play": self.assumed.contains(&true),
        })
    }
}
