//! How our engine keeps to a manager's limits on time and memory.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_core::{Board, Budget, Cancel, Dice, Search, Square, Strategy};
use tictactoe_match::Level;

/// A move may take this part of what is left of the match's time.
const MOVES_TO_GO: u32 = 20;
/// What is kept back from a move's time, beside a tenth of it, for a busy machine and the pipes.
const MARGIN: Duration = Duration::from_millis(50);
/// The memory that the process takes whatever it searches, and the most that a search adds.
const LEAST_MEMORY: u64 = 24 << 20;
const SEARCH_MEMORY: u64 = 256 << 20;
/// Up to that, a node adds less than this: about 3 on 8×8, where the solver keeps the most.
const BYTES_PER_NODE: u64 = 8;
/// What a move may take if only its memory is limited.
const UNTIMED_NODES: u64 = 1_000_000;

/// `None` stands for no limit.
#[derive(Debug, Default)]
pub struct Limits {
    turn: Option<Duration>,
    game: Option<Duration>,
    left: Option<Duration>,
    memory: Option<u64>,
    nodes: Option<u64>,
}

impl Limits {
    /// Takes in a setting, if it is one of these.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i128>() else { return };
        // The time that is left is negative once it has run out.
        let number = number.clamp(0, u64::MAX.into()) as u64;
        let unless_0 = Some(number).filter(|&number| number > 0);
        match key {
            "TIMEOUT_TURN" => self.turn = Some(Duration::from_millis(number)),
            "TIMEOUT_MATCH" => {
                self.game = unless_0.map(Duration::from_millis);
                self.left = self.game;
            }
            "TIME_LEFT" if number == i32::MAX as u64 => self.left = None,
            "TIME_LEFT" => self.left = Some(Duration::from_millis(number)),
            "MAX_MEMORY" => self.memory = unless_0,
            "MAX_NODE" => self.nodes = unless_0,
            _ => {}
        }
    }

    pub fn new_game(&mut self) {
        self.left = self.game.or(self.left);
    }

    /// The move of `level`, within the limits.
    pub fn choose(&mut self, level: Level, board: &Board) -> Result<Square, String> {
        if self.memory.is_some_and(|memory| memory < LEAST_MEMORY) {
            return Err(format!("it needs {LEAST_MEMORY} bytes of memory"));
        }
        let start = Instant::now();
        let cancel = Cancel::new();
        let time = tighter(self.turn, self.left.map(|left| left / MOVES_TO_GO));
        let time = time.map(|time| (time - time / 10).saturating_sub(MARGIN));

        // The alarm also wakes when this is dropped, so it does not outlive the move.
        let (_thinking, finished) = mpsc::channel::<()>();
        if let Some(time) = time {
            let cancel = cancel.clone();
            let alarm = move || {
                _ = finished.recv_timeout(time);
                cancel.cancel();
            };
            thread::Builder::new().spawn(alarm).map_err(|error| error.to_string())?;
        }
        let mut strategy: Box<dyn Strategy> = match (level, self.budget(time)) {
            (Level::Impossible | Level::Search, Some(budget)) => {
                Box::new(Search::new().with_budget(budget).with_cancel(cancel))
            }
            _ => level.strategy(cancel),
        };
        let square = strategy.choose(board, &mut Dice::new());
        self.left = self.left.map(|left| left.saturating_sub(start.elapsed()));
        square.ok_or_else(|| "the game is over".into())
    }

    /// What the top level may spend. `None` leaves it to the level.
    fn budget(&self, time: Option<Duration>) -> Option<Budget> {
        let memory_allows = self.nodes_that_fit();
        if self.nodes.is_none() && memory_allows.is_none() {
            return time.map(Budget::Time);
        }
        // A search shares out its nodes, so they have to fit the time. One takes a microsecond.
        let time_allows = time.map(|time| time.as_micros() as u64);
        let wanted = tighter(self.nodes, time_allows).unwrap_or(UNTIMED_NODES);
        tighter(Some(wanted), memory_allows).map(Budget::Nodes)
    }

    /// `None` if there is memory for any search.
    fn nodes_that_fit(&self) -> Option<u64> {
        let spare = self.memory?.saturating_sub(LEAST_MEMORY);
        (spare < SEARCH_MEMORY).then_some(spare / BYTES_PER_NODE)
    }
}

/// The lower of two limits, of which either may be missing.
fn tighter<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
