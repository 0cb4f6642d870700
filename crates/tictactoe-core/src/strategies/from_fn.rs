use crate::game::{Board, SquareSet};
use crate::strategies::Strategy;

/// The strategy whose [candidates](Strategy::candidates) a function gives.
///
/// ```
/// use tictactoe_core::{Board, Strategy, from_fn};
///
/// let mut tidy = from_fn(|board| board.legal_moves().iter().take(1).collect());
/// assert_eq!(tidy.candidates(&Board::new()).to_string(), "a1");
/// ```
#[must_use]
pub fn from_fn(candidates: impl FnMut(&Board) -> SquareSet) -> impl Strategy {
    FromFn(candidates)
}

struct FromFn<F>(F);

impl<F: FnMut(&Board) -> SquareSet> Strategy for FromFn<F> {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        (self.0)(board)
    }
}
