use crate::game::{Board, SquareSet};
use crate::strategies::Strategy;

/// Blocks the opponent's line, and otherwise plays anywhere. It wins only by luck.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Block;

impl Strategy for Block {
    #[inline]
    fn candidates(&mut self, board: &Board) -> SquareSet {
        board.winning_moves(board.turn().opponent()).or_else(|| board.legal_moves())
    }
}
