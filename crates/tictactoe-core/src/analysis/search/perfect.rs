//! Perfect play on a small board.

use crate::analysis::tablebase::Tablebase;
use crate::game::{Board, SquareSet};
use crate::strategies::{Strategy, win_or_block};

/// Takes the fastest wins, or else the draws, or else the slowest losses. It blocks even in a lost
/// game, since the opponent may yet go wrong.
#[derive(Clone, Default)]
pub(super) struct Perfect {
    /// For the last rules that it was asked about.
    tablebase: Option<Tablebase>,
}

impl Strategy for Perfect {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        if board.outcome().is_some() {
            return SquareSet::new();
        }
        win_or_block(board).or_else(|| {
            self.tablebase.take_if(|table| table.rules() != board.rules());
            let table = self.tablebase.get_or_insert_with(|| Tablebase::new(board.rules()));
            table.best_moves(board)
        })
    }
}
