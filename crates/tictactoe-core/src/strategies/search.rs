mod traps;

use std::fmt;

use super::win_block::win_or_block;
use crate::engine::tablebase::{SMALL, Tablebase};
use crate::engine::{Budget, Cancel, Solution, Solver, Value, alpha_beta};
use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Strategy};

/// With more squares empty than this, the solver seldom finishes, so it gets one part and not half.
const SOLVABLE: usize = 64;
const DEFAULT_BUDGET: Budget = Budget::Nodes(800_000);
const SOLVER_MEMORY: usize = 256 << 20;
/// How many moves are tried for a draw, before the solver's own is taken.
const TRIES: u32 = 4;
/// A move's budget is shared out in this many parts.
const PARTS: u32 = 32;

/// Wins or blocks, and otherwise plays the best moves that looking ahead finds.
///
/// - On boards of up to 12 squares it is perfect, and takes the fastest win or the slowest loss.
/// - Wherever the [`Solver`] finishes within its share of the budget, it keeps the value. That share
///   is half with up to 64 squares empty, and a thirty-second with more.
/// - Elsewhere it searches the threats deeply, and weighs the open lines of what follows.
///
/// ```
/// use tictactoe_core::{Board, Search, Strategy};
///
/// // A corner here would lose to a fork.
/// let board: Board = "X../.O./..X".parse()?;
/// assert_eq!(Search::new().candidates(&board).to_string(), "b1 a2 c2 b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Search {
    budget: Option<Budget>,
    cancel: Cancel,
    sets_traps: bool,
    tablebase: Option<Tablebase>,
    known_chances: traps::WinChances,
}

impl Search {
    /// A search whose budget counts nodes, so that it always answers a position in the same way.
    /// It comes to about a second a move at most.
    pub fn new() -> Search {
        Search::default()
    }

    /// Sets the budget for each move.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Search {
        Search { budget: Some(budget), ..self }
    }

    /// Lets another thread stop it. It then answers at once with the best that it has found.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Search {
        Search { cancel, ..self }
    }

    /// Makes it play for a win against an opponent who can go wrong, on boards of up to 12 squares.
    ///
    /// Its [`candidates`](Strategy::candidates) stay the same, so it is no easier to beat. Its
    /// [`chances`](Strategy::chances) favour those after which a mistake is the most likely.
    ///
    /// ```
    /// use tictactoe_core::{Mark, Rules, Search, WinBlock, odds};
    ///
    /// let odds = odds(&mut Search::new().with_traps(), &mut WinBlock, Rules::CLASSIC, Mark::X)?;
    /// assert!(odds.x_wins > 0.9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_traps(self) -> Search {
        Search { sets_traps: true, ..self }
    }

    /// The best of `moves` that looking ahead finds, with the value of that choice if it is a
    /// proved win or loss. `None` if none of them is legal. It is for hints and reviews.
    #[doc(hidden)]
    pub fn best_of(&self, board: &Board, moves: SquareSet) -> Option<(Square, Option<Value>)> {
        let moves = moves & board.legal_moves();
        match (moves & board.winning_moves(board.turn())).iter().next() {
            Some(win) => Some((win, Some(Value::Win))),
            None => alpha_beta::best(board, moves, self.share(PARTS), &self.cancel),
        }
    }

    fn perfect(&mut self, board: &Board) -> SquareSet {
        self.tablebase.take_if(|table| table.rules() != board.rules());
        self.tablebase.get_or_insert_with(|| Tablebase::new(board.rules())).best_moves(board)
    }

    /// The solver's choice, if it finds a win or a draw.
    fn solved(&self, board: &Board, parts: u32) -> Option<SquareSet> {
        match self.solve(board, parts)? {
            Solution { value: Value::Win, best, .. } => best.map(SquareSet::from),
            Solution { value: Value::Draw, best, .. } => {
                Some(self.drawing(board).or_else(|| best.into_iter().collect()))
            }
            _ => None,
        }
    }

    /// The most urgent moves that are proved to hold a draw.
    fn drawing(&self, board: &Board) -> SquareSet {
        let mut tries = 0..TRIES;
        let mut draws = |&square: &Square| {
            let reply = || self.solve(&board.after_legal(square), PARTS / 2 / TRIES);
            tries.next().and_then(|_| reply()).is_some_and(|reply| reply.value == Value::Draw)
        };
        alpha_beta::ranks(board).iter().fold(SquareSet::new(), |found, rank| {
            found.or_else(|| rank.iter().filter(&mut draws).collect())
        })
    }

    fn look_ahead(&self, board: &Board) -> SquareSet {
        let moves = board.legal_moves();
        let parts = if moves.len() <= SOLVABLE { PARTS / 2 } else { 1 };
        let best = self.solved(board, parts).unwrap_or_else(|| {
            let best = alpha_beta::best(board, moves, self.share(PARTS - parts), &self.cancel);
            best.map(|(square, _)| square).into_iter().collect()
        });
        board.mirror_images(best).into_iter().flatten().collect()
    }

    fn solve(&self, board: &Board, parts: u32) -> Option<Solution> {
        let solver = Solver::new().with_budget(self.share(parts)).with_memory(SOLVER_MEMORY);
        solver.with_cancel(self.cancel.clone()).solve(board).ok()
    }

    /// So many of the [`PARTS`] of a move's budget.
    fn share(&self, parts: u32) -> Budget {
        match self.budget.unwrap_or(DEFAULT_BUDGET) {
            Budget::Nodes(nodes) => Budget::Nodes(nodes / u64::from(PARTS) * u64::from(parts)),
            Budget::Time(time) => Budget::Time(time / PARTS * parts),
            Budget::Unlimited => Budget::Unlimited,
        }
    }
}

impl Strategy for Search {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        win_or_block(board).or_else(|| match board.outcome() {
            Some(_) => SquareSet::new(),
            None if board.rules().area() <= SMALL => self.perfect(board),
            None => self.look_ahead(board),
        })
    }

    fn chances(&mut self, board: &Board) -> Chances {
        match self.sets_traps && board.rules().area() <= SMALL {
            true => self.traps(board),
            false => self.candidates(board).into(),
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Search");
        fields
            .field("budget", &self.budget)
            .field("sets_traps", &self.sets_traps)
            .finish_non_exhaustive()
    }
}
