use crate::game::{Board, SquareSet};
use crate::strategies::Strategy;

/// Wins if it can, blocks if it must, and otherwise plays anywhere.
///
/// ```
/// use tictactoe_core::{Board, Strategy, WinBlock};
///
/// // O could block at c1, but c2 ends the game.
/// let board: Board = "XX./OO./..X".parse()?;
/// assert_eq!(WinBlock.candidates(&board).to_string(), "c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WinBlock;

impl Strategy for WinBlock {
    #[inline]
    fn candidates(&mut self, board: &Board) -> SquareSet {
        win_or_block(board).or_else(|| board.legal_moves())
    }
}

/// The moves that win at once, or failing those the moves that stop the opponent from doing so.
#[inline]
pub(crate) fn win_or_block(board: &Board) -> SquareSet {
    let me = board.turn();
    board.winning_moves(me).or_else(|| board.winning_moves(me.opponent()))
}
