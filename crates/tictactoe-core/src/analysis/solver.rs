//! The exact solver. `docs/solver.md` describes the method as a whole.
//!
//! `root` turns a board into a `position`, and `inquiry` asks who can force a win there. `prover`
//! searches for the `proof`, `pruning` holds the rules that spare it work, and on large boards a
//! `proposer` names moves to try. `fastest` finds the shortest win, as a `race` against a number of
//! moves. `certificate` writes a proof out for the checker.
//!
//! Most of them take a number `N`, which is how many words a set of squares has.

mod bits;
mod certificate;
mod claims;
mod distance;
mod fastest;
mod inquiry;
mod key;
mod line;
mod moves;
mod numbering;
mod position;
mod proof;
mod proposer;
mod prover;
mod pruning;
mod race;
mod reach;
mod root;
mod shares;
mod table;
mod team;

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::sync::Mutex;

use crate::analysis::{Budget, Cancel, Meter, Progress, SolveError, Value};
use crate::game::{Board, Square};
pub use certificate::ProofError;
pub use fastest::ForcedWin;
use root::{Question, Scope};

/// A solved position.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value for the side to move.
    pub value: Value,
    /// A move that keeps the value, and `plies` where that is given. `None` only when the game is
    /// over.
    pub best: Option<Square>,
    /// How many moves are left, of both sides, when the winner hurries and the loser delays. It is
    /// given on boards of up to 12 squares.
    pub plies: Option<usize>,
    /// From [`Solver::solve_each`], the value of each move for the side that makes it. A move
    /// that the budget did not reach is left out.
    pub each: BTreeMap<Square, Value>,
}

/// Finds the exact value of a position on any board, or says that it could not. It never guesses.
///
/// The calling thread needs 512 KiB of stack for the deepest searches, on 20×20. Rust gives a new
/// thread four times that.
///
/// ```
/// use tictactoe_core::{Board, Budget, Solver, Value};
///
/// let board: Board = "X../.O./..X".parse()?;
/// let solution = Solver::new().with_budget(Budget::Nodes(10_000)).solve_each(&board)?;
/// assert_eq!(solution.value, Value::Draw);
/// assert_eq!(solution.each[&"c1".parse()?], Value::Loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    budget: Budget,
    memory: usize,
    threads: usize,
    cancel: Cancel,
    progress: Option<Box<Watcher>>,
}

/// The mutex is never locked: it makes the solver `Sync` without asking that of the closure.
type Watcher = Mutex<dyn FnMut(Progress) + Send>;

impl Solver {
    /// A solver with an unlimited budget, one thread and up to 1 GiB of memory. Large boards need a
    /// limit: many of their positions would never finish.
    pub fn new() -> Solver {
        Solver {
            budget: Budget::Unlimited,
            memory: 1 << 30,
            threads: 1,
            cancel: Cancel::new(),
            progress: None,
        }
    }

    /// Limits the work of each call.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Solver {
        Solver { budget, ..self }
    }

    /// Caps what it remembers during a call. Less memory costs time, never correctness.
    ///
    /// With over 64 squares empty, each thread may take about 10 MiB more.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Solver {
        Solver { memory: bytes, ..self }
    }

    /// Lets a call that outlasts a few milliseconds use up to this many threads.
    ///
    /// They share the budget and the memory, and progress is still reported on the caller's thread.
    /// A value never depends on them, but `best` and the nodes spent may differ from run to run.
    /// With 0 or 1, or where no thread can start, the caller's thread does the work.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Solver {
        Solver { threads, ..self }
    }

    /// Lets another thread stop it.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Solver {
        Solver { cancel, ..self }
    }

    /// Calls `progress` every few hundredths of a second of work.
    #[must_use]
    pub fn with_progress(self, progress: impl FnMut(Progress) + Send + 'static) -> Solver {
        Solver { progress: Some(Box::new(Mutex::new(progress))), ..self }
    }

    /// The position's value, and a move that keeps it.
    ///
    /// # Errors
    ///
    /// If the budget runs out or the search is cancelled first.
    pub fn solve(&mut self, board: &Board) -> Result<Solution, SolveError> {
        self.run(board, Scope::Position)
    }

    /// As [`solve`](Solver::solve), and then the value of every move while the budget lasts.
    ///
    /// # Errors
    ///
    /// If the search is cancelled, or the budget runs out before the position itself is solved.
    pub fn solve_each(&mut self, board: &Board) -> Result<Solution, SolveError> {
        self.run(board, Scope::EachMove)
    }

    /// The fastest forced win of the side to move, if it takes at most `within` of its own moves.
    ///
    /// `None` is a proof that there is no such win, as in a game that is over. It runs on the
    /// caller's thread alone.
    ///
    /// ```
    /// use tictactoe_core::{Board, Solver};
    ///
    /// let board: Board = ".XO./..XX/O.OX/..O.".parse()?;
    /// assert_eq!(Solver::new().fastest_win(&board, 2)?, None);
    ///
    /// let win = Solver::new().fastest_win(&board, 4)?.ok_or("no win")?;
    /// assert_eq!(win.first_moves.to_string(), "b3");
    /// assert_eq!(win.play.len(), 5); // three moves of the winner's, and two replies
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget runs out or the search is cancelled first.
    pub fn fastest_win(
        &mut self,
        board: &Board,
        within: usize,
    ) -> Result<Option<ForcedWin>, SolveError> {
        fastest::find(board, within, self.memory, &mut self.meter())
    }

    /// As [`solve`](Solver::solve), and then writes a proof of the value, which the program
    /// `tictactoe-check` confirms without this crate.
    ///
    /// The budget covers the writing too. That takes memory beyond the cap, up to about twice the
    /// size of the proof.
    ///
    /// # Errors
    ///
    /// At once if the board has over 128 squares. After any other error, `out` may hold the start
    /// of a proof.
    pub fn write_proof(
        &mut self,
        board: &Board,
        mut out: impl Write,
    ) -> Result<Solution, ProofError> {
        let question = self.question(board, Scope::Position);
        certificate::solve_and_write(&question, &mut out, &mut self.meter())
    }

    fn run(&mut self, board: &Board, scope: Scope) -> Result<Solution, SolveError> {
        let solution = root::solve(&self.question(board, scope), &mut self.meter())?;
        Ok(distance::measure(board, solution))
    }

    fn question<'a>(&self, board: &'a Board, scope: Scope) -> Question<'a> {
        Question { board, scope, memory: self.memory, threads: self.threads }
    }

    /// A fresh meter, for one call.
    fn meter(&mut self) -> Meter<'_> {
        let progress = match self.progress.as_mut().map(|watcher| watcher.get_mut()) {
            Some(Ok(watcher)) => Some(watcher as &mut (dyn FnMut(Progress) + Send)),
            _ => None,
        };
        Meter::new(self.budget, &self.cancel, progress)
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("budget", &self.budget)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
