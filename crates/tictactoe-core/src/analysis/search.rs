mod large;
mod perfect;
mod traps;

use std::fmt;

use crate::analysis::alpha_beta::Aim;
use crate::analysis::tablebase::SMALL;
use crate::analysis::{Budget, Cancel, Meter, Value, alpha_beta};
use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Strategy, win_or_block};
pub(super) use large::DEFAULT_NODES;
use perfect::Perfect;
use traps::{Traps, WinChances};

/// Wins or blocks, and otherwise plays the best moves that looking ahead finds.
///
/// - On boards of up to 12 squares it is perfect, and takes the fastest win or the slowest loss.
/// - On any other it takes the fastest win, if that is at most three of its own moves off.
/// - Wherever the [`Solver`](crate::Solver) finishes within its share of the budget, it keeps the
///   value. That share is half with up to 64 squares empty, and a thirty-second with more.
/// - Elsewhere it follows the threats deeply by alpha-beta, and a small neural network judges
///   the positions that result.
///
/// ```
/// use tictactoe_core::{Board, Search, Strategy};
///
/// // A corner here would lose to a fork.
/// let board: Board = "X../.O./..X".parse()?;
/// assert_eq!(Search::new().candidates(&board).to_string(), "b1 a2 c2 b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search {
    budget: Budget,
    cancel: Cancel,
    sets_traps: bool,
    perfect: Perfect,
    win_chances: WinChances,
}

impl Search {
    /// A search whose budget counts nodes, so that it always answers a position in the same way.
    ///
    /// The budget is a million nodes, which take up to about a second. A debug build is ten times
    /// slower, [unless it optimises this crate](crate#set-up).
    pub fn new() -> Search {
        Search {
            budget: Budget::Nodes(DEFAULT_NODES),
            cancel: Cancel::new(),
            sets_traps: false,
            perfect: Perfect::default(),
            win_chances: WinChances::new(),
        }
    }

    /// Sets the most that a move may take. It takes less where the best move is clear.
    ///
    /// With [`Budget::Unlimited`] it looks ever further ahead, until it has proved the position's
    /// value. On a large board that may never happen, so give it a [`Cancel`](Search::with_cancel).
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Search {
        Search { budget, ..self }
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

    /// The best of `moves` that alpha-beta finds within the budget, with the value of that choice if
    /// it is a proved win or loss. `None` if none of them is legal.
    ///
    /// Use it to ask what else could have been played. Unlike [`candidates`](Strategy::candidates)
    /// it does not ask the [`Solver`](crate::Solver), so it never proves a draw.
    ///
    /// ```
    /// use tictactoe_core::{Board, Search, Value};
    ///
    /// // O has to block at c1, and any other move loses.
    /// let board: Board = "XX./.O./...".parse()?;
    /// let others = board.legal_moves() - board.winning_moves(board.turn().opponent());
    /// let (_, value) = Search::new().best_of(&board, others).ok_or("no move")?;
    /// assert_eq!(value, Some(Value::Loss));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_of(&self, board: &Board, moves: SquareSet) -> Option<(Square, Option<Value>)> {
        let moves = moves & board.legal_moves();
        match (moves & board.winning_moves(board.turn())).iter().next() {
            Some(win) => Some((win, Some(Value::Win))),
            None => {
                let mut meter = Meter::new(self.budget, &self.cancel, None);
                alpha_beta::best(board, moves, Aim::Score, &mut meter)
            }
        }
    }
}

impl Strategy for Search {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        if board.rules().area() <= SMALL {
            self.perfect.candidates(board)
        } else if board.outcome().is_some() {
            SquareSet::new()
        } else {
            win_or_block(board).or_else(|| large::candidates(board, self.budget, &self.cancel))
        }
    }

    fn chances(&mut self, board: &Board) -> Chances {
        if self.sets_traps && board.rules().area() <= SMALL {
            let Search { perfect, win_chances, cancel, .. } = self;
            let mut traps = Traps { perfect, known: win_chances, cancel };
            if let Some(chances) = traps.chances(board) {
                return chances;
            }
        }
        self.candidates(board).into()
    }
}

impl Default for Search {
    fn default() -> Search {
        Search::new()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("budget", &self.budget)
            .field("sets_traps", &self.sets_traps)
            .finish_non_exhaustive()
    }
}
