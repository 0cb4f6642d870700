//! Pairs each bot with each other one, and gives a row of results for each pairing.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::ProgressBar;
use rayon_core::ThreadPool;
use tictactoe_core::{
    ArenaError, Dice, Game, Mark, Odds, Outcome, Rules, Tally, odds_with_forfeits, play_on,
};

use super::entrant::Entrant;

pub struct Tournament<'a> {
    pub entrants: Vec<Entrant<'a>>,
    pub rules: Rules,
    pub method: Method,
    pub on_failure: OnFailure,
}

pub enum Method {
    Exact,
    Sample { games: u64, seed: u64, cores: ThreadPool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum OnFailure {
    Stop,
    Forfeit,
}

/// The places in the list of entrants of the bots that play X and O.
pub type Pairing = [usize; 2];

#[derive(Default)]
pub struct Row {
    pub pairing: Pairing,
    pub odds: Odds,
    /// `None` when the odds are exact.
    pub tally: Option<Tally>,
    /// The share of games that ended by a forfeit.
    pub forfeits: f64,
    /// For X and O: the first sampled game that it lost on the board.
    pub losses: [Option<Game>; 2],
    /// For X and O: the cause of its first forfeit.
    pub failures: [Option<ArenaError>; 2],
    /// For X and O: whether exact odds assume that it always plays the same.
    pub assumed: [bool; 2],
}

/// One thread's part of a pairing. Each example comes with the number of its game.
#[derive(Default)]
struct Sample {
    tally: Tally,
    forfeits: usize,
    losses: [Option<(u64, Game)>; 2],
    failures: [Option<(u64, ArenaError)>; 2],
}

impl Tournament<'_> {
    /// How far [`rows`](Tournament::rows) moves its bar: by one for each game or exact pairing.
    pub fn steps(&self) -> u64 {
        let each = if let Method::Sample { games, .. } = self.method { games } else { 1 };
        self.pairings().count() as u64 * each
    }

    /// Each row is worked out when it is asked for.
    pub fn rows(&self, bar: &ProgressBar) -> impl Iterator<Item = Result<Row, String>> {
        (0..).zip(self.pairings()).map(move |(number, pairing): (u64, _)| {
            let row = match &self.method {
                Method::Exact => self.exact(pairing).inspect(|_| bar.inc(1)),
                Method::Sample { games, seed, cores } => {
                    // Any odd multiplier keeps nearby seeds from sharing games.
                    let seed = seed.wrapping_mul(0xd6e8_feb8_6659_fd93).wrapping_add(number << 32);
                    cores.install(|| self.sample(pairing, *games, seed, bar))
                }
            };
            row.map_err(|error| match culprit(&error) {
                Some(mark) => {
                    let name = self.entrants[pairing[mark as usize]].name;
                    format!("{name} as {error}\nWith --forfeit that only loses the game.")
                }
                None => format!("{error}; add --games N to play games instead"),
            })
        })
    }

    fn pairings(&self) -> impl Iterator<Item = Pairing> {
        let count = self.entrants.len();
        (0..count).flat_map(move |x| (0..count).map(move |o| [x, o])).filter(|[x, o]| x != o)
    }

    /// The side that forfeits the game by `error`, unless that stops the tournament.
    fn forfeiter(&self, error: &ArenaError) -> Result<Mark, ArenaError> {
        culprit(error)
            .filter(|_| self.on_failure == OnFailure::Forfeit)
            .ok_or_else(|| error.clone())
    }

    fn exact(&self, pairing: Pairing) -> Result<Row, ArenaError> {
        let [mut x, mut o] = pairing.map(|place| self.entrants[place].seat());
        let mut failures = [None, None];
        let (odds, forfeits) = odds_with_forfeits(&mut x, &mut o, self.rules, Mark::X, |error| {
            failures[self.forfeiter(&error)? as usize].get_or_insert(error);
            Ok(())
        })?;
        let assumed = [x.gave_single_squares(), o.gave_single_squares()];
        x.leave();
        o.leave();
        Ok(Row { pairing, odds, forfeits, failures, assumed, ..Row::default() })
    }

    /// Each thread seats its own bots and takes the next game. A game's dice depend only on its
    /// number, so it does not matter which thread that is.
    fn sample(
        &self,
        pairing: Pairing,
        games: u64,
        seed: u64,
        bar: &ProgressBar,
    ) -> Result<Row, ArenaError> {
        let next = AtomicU64::new(0);
        let samples = rayon_core::broadcast(|_| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let numbers = numbers.take_while(|&number| number < games).inspect(|_| bar.inc(1));
            self.play(pairing, numbers, seed).inspect_err(|_| next.store(games, Ordering::Relaxed))
        });
        let samples = samples.into_iter().collect::<Result<Vec<_>, _>>()?;
        let tally: Tally = samples.iter().map(|sample| sample.tally).sum();
        let forfeits: usize = samples.iter().map(|sample| sample.forfeits).sum();
        Ok(Row {
            pairing,
            odds: tally.odds(),
            tally: Some(tally),
            forfeits: forfeits as f64 / games as f64,
            losses: [0, 1].map(|side| earliest(samples.iter().map(|sample| &sample.losses[side]))),
            failures: [0, 1]
                .map(|side| earliest(samples.iter().map(|sample| &sample.failures[side]))),
            assumed: [false; 2],
        })
    }

    fn play(
        &self,
        pairing: Pairing,
        numbers: impl Iterator<Item = u64>,
        seed: u64,
    ) -> Result<Sample, ArenaError> {
        let [mut x, mut o] = pairing.map(|place| self.entrants[place].seat());
        let mut sample = Sample::default();
        for number in numbers {
            let mut game = Game::new(self.rules, Mark::X);
            let mut dice = Dice::seeded(seed.wrapping_add(number));
            let outcome = match play_on(&mut x, &mut o, &mut game, &mut dice) {
                Ok(Outcome::Draw) => Outcome::Draw,
                Ok(Outcome::Win(winner)) => {
                    sample.losses[winner.opponent() as usize].get_or_insert((number, game));
                    Outcome::Win(winner)
                }
                Err(error) => {
                    let loser = self.forfeiter(&error)?;
                    sample.failures[loser as usize].get_or_insert((number, error));
                    sample.forfeits += 1;
                    Outcome::Win(loser.opponent())
                }
            };
            sample.tally = sample.tally + outcome.into();
        }
        x.leave();
        o.leave();
        Ok(sample)
    }
}

fn culprit(error: &ArenaError) -> Option<Mark> {
    if let ArenaError::Bot { board, .. } = error { Some(board.turn()) } else { None }
}

fn earliest<'a, T: Clone + 'a>(examples: impl Iterator<Item = &'a Option<(u64, T)>>) -> Option<T> {
    examples.flatten().min_by_key(|(number, _)| number).map(|(_, example)| example.clone())
}
