//! Pairs each bot with each other one, and gives a row of results for each pairing.

mod entrant;
mod table;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tictactoe_core::{
    ArenaError, Dice, Game, Mark, Odds, Outcome, Rules, Tally, odds_with_forfeits, play_on,
};

use crate::BotName;
use crate::program::room_for_programs;
use entrant::Entrant;

/// In place of odds, a program that varies plays this many games a pairing, as time allows.
const GAMES_FOR_ODDS: RangeInclusive<u64> = 20..=2000;
const TIME_FOR_ODDS: Duration = Duration::from_secs(3);

/// Each bot against each other one, as X and as O.
#[derive(Debug)]
pub struct Tournament {
    /// Who takes part.
    pub bots: Vec<BotName>,
    /// The board and the line. X starts.
    pub rules: Rules,
    /// How many games each pairing plays. `None` asks for odds, which take games only where a
    /// program varies.
    pub games: Option<u64>,
    /// The games start from each of these in turn, or from the empty board if there are none.
    pub openings: Vec<Game>,
    /// The same seed gives the same games.
    pub seed: u64,
    /// What a failure or an illegal move leads to.
    pub on_failure: OnFailure,
}

/// See [`Tournament::on_failure`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OnFailure {
    /// It ends the tournament.
    Stop,
    /// It loses the game.
    Forfeit,
}

/// The results of one pairing.
#[derive(Debug, Default, Clone)]
pub struct Row {
    /// The places in the list of the bots that play X and O.
    pairing: [usize; 2],
    odds: Odds,
    /// It is empty unless games were played.
    tally: Tally,
    /// The share of games that ended by a forfeit.
    forfeits: f64,
    /// For X and O: the first game that it lost on the board.
    losses: [Earliest<Game>; 2],
    /// For X and O: the cause of its first forfeit.
    failures: [Earliest<ArenaError>; 2],
    /// Whether the odds assume that a program always plays as it did when it was asked.
    assumes_same_play: bool,
}

/// An example, with the number of its game.
type Earliest<T> = Option<(u64, T)>;

fn keep_earliest<T>(kept: &mut Earliest<T>, number: u64, example: T) {
    if kept.as_ref().is_none_or(|(kept_number, _)| number < *kept_number) {
        *kept = Some((number, example));
    }
}

impl Tournament {
    /// How many rows it has.
    pub fn pairings(&self) -> usize {
        self.bots.len() * self.bots.len().saturating_sub(1)
    }

    /// Hands each row to `finished`, and calls `step` for each game, or for each pairing of odds.
    /// Games are played on every thread of the current rayon pool.
    pub fn play(&self, step: &(dyn Fn() + Sync), finished: impl Fn(Row)) -> Result<(), String> {
        let copies = if self.games.is_some() { rayon_core::current_num_threads() } else { 1 };
        let room = room_for_programs() / copies;
        let entrant = |(place, name)| Entrant::new(name, if place < room { copies } else { 0 });
        let entrants = Vec::from_iter(self.bots.iter().enumerate().map(entrant));
        let places = 0..entrants.len();
        let pairings = places.clone().flat_map(|x| places.clone().map(move |o| [x, o]));

        for (number, pairing) in (0_u64..).zip(pairings.filter(|[x, o]| x != o)) {
            let pair = pairing.map(|place| &entrants[place]);
            // Any odd multiplier keeps nearby seeds from sharing games.
            let seed = self.seed.wrapping_mul(0xd6e8_feb8_6659_fd93).wrapping_add(number << 32);
            let row = match self.games {
                None => self.odds(pair, seed).inspect(|_| step()),
                Some(games) => self.sample(pair, games..=games, seed, step),
            };
            let row = row.map_err(|error| match culprit(&error) {
                Some(mark) => {
                    let name = pair[mark as usize].name;
                    format!("{name} as {error}\nWith --forfeit that only loses the game.")
                }
                None => format!("{error}; add --games N to play games instead"),
            })?;
            finished(Row { pairing, ..row });
        }
        Ok(())
    }

    /// The side that forfeits the game by `error`, unless that stops the tournament.
    fn forfeiter(&self, error: &ArenaError) -> Result<Mark, ArenaError> {
        culprit(error)
            .filter(|_| self.on_failure == OnFailure::Forfeit)
            .ok_or_else(|| error.clone())
    }

    fn odds(&self, pair: [&Entrant; 2], seed: u64) -> Result<Row, ArenaError> {
        let either_varies = || pair.into_iter().any(Entrant::varies);
        if !either_varies() {
            // Its questions may yet show that one does.
            let row = self.exact(pair);
            if !either_varies() {
                return row;
            }
        }
        self.sample(pair, GAMES_FOR_ODDS, seed, &|| {})
    }

    fn exact(&self, pair: [&Entrant; 2]) -> Result<Row, ArenaError> {
        let [mut x, mut o] = pair.map(Entrant::seat);
        let mut failures = [None, None];
        let (odds, forfeits) = odds_with_forfeits(&mut x, &mut o, self.rules, Mark::X, |error| {
            failures[self.forfeiter(&error)? as usize].get_or_insert((0, error));
            Ok(())
        })?;
        let assumes_same_play = pair.into_iter().any(Entrant::seems_steady);
        Ok(Row { odds, forfeits, failures, assumes_same_play, ..Row::default() })
    }

    /// Each thread seats its own bots and takes the next game. A game's dice depend only on its
    /// number, so it does not matter which thread that is.
    fn sample(
        &self,
        pair: [&Entrant; 2],
        games: RangeInclusive<u64>,
        seed: u64,
        step: &(dyn Fn() + Sync),
    ) -> Result<Row, ArenaError> {
        let next = AtomicU64::new(0);
        let row = Mutex::new(Row::default());
        let start = Instant::now();
        let (least, most) = games.into_inner();
        let is_due =
            |&number: &u64| number < least || (number < most && start.elapsed() < TIME_FOR_ODDS);
        let take_number = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(is_due);
        let threads = rayon_core::broadcast(|_| {
            let [mut x, mut o] = pair.map(Entrant::seat);
            while let Some(number) = take_number() {
                let mut game = self.opening(number);
                let mut dice = Dice::seeded(seed.wrapping_add(number));
                let ending = play_on(&mut x, &mut o, &mut game, &mut dice);
                self.enter(&mut lock(&row), number, game, ending)
                    .inspect_err(|_| next.store(most, Ordering::Relaxed))?;
                step();
            }
            Ok(())
        });
        threads.into_iter().collect::<Result<(), _>>()?;
        let row = lock(&row).clone();
        Ok(Row { odds: row.tally.odds(), forfeits: row.forfeits / row.tally.games() as f64, ..row })
    }

    fn opening(&self, number: u64) -> Game {
        match number.checked_rem(self.openings.len() as u64) {
            Some(place) => self.openings[place as usize].clone(),
            None => Game::new(self.rules, Mark::X),
        }
    }

    /// Counts a game. Its forfeit adds 1, so the sum has yet to be divided by the games.
    fn enter(
        &self,
        row: &mut Row,
        number: u64,
        game: Game,
        ending: Result<Outcome, ArenaError>,
    ) -> Result<(), ArenaError> {
        let outcome = match ending {
            Ok(Outcome::Draw) => Outcome::Draw,
            Ok(Outcome::Win(winner)) => {
                keep_earliest(&mut row.losses[winner.opponent() as usize], number, game);
                Outcome::Win(winner)
            }
            Err(error) => {
                let loser = self.forfeiter(&error)?;
                keep_earliest(&mut row.failures[loser as usize], number, error);
                row.forfeits += 1.0;
                Outcome::Win(loser.opponent())
            }
        };
        row.tally = row.tally + outcome.into();
        Ok(())
    }
}

fn culprit(error: &ArenaError) -> Option<Mark> {
    if let ArenaError::Bot { board, .. } = error { Some(board.turn()) } else { None }
}

/// Locks it even if another thread panicked.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
