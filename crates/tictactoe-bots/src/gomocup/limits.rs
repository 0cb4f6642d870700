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
const UNTIMED_NODES: u64 = 800_000;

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
        let (start, cancel) = (Instant::now(), Cancel::new());
        let time =
            [self.turn, self.left.map(|left| left / MOVES_TO_GO)].into_iter().flatten().min();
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
            (Level::Impossible, Some(budget)) => {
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
        let spare = self.memory.map(|memory| memory - LEAST_MEMORY);
        let nodes_that_fit =
            spare.filter(|&spare| spare < SEARCH_MEMORY).map(|spare| spare / BYTES_PER_NODE);
        let Some(nodes) = [self.nodes, nodes_that_fit].into_iter().flatten().min() else {
            return time.map(Budget::Time);
        };
        // A node is about a microsecond. A search shares out its budget, so that has to fit the time.
        let untimed = self.nodes.unwrap_or(UNTIMED_NODES);
        let nodes_in_time = time.map_or(untimed, |time| time.as_micros() as u64);
        Some(Budget::Nodes(nodes.min(nodes_in_time)))
    }
}
