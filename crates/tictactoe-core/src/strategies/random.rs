use crate::game::{Board, SquareSet};
use crate::strategies::Strategy;

/// Plays any empty square.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Random;

impl Strategy for Random {
    #[inline]
    fn candidates(&mut self, board: &Board) -> SquareSet {
        board.legal_moves()
    }
}
