//! How long the game lasts, which a proof does not say but the tablebase does.

use crate::analysis::tablebase::{Packed, SMALL, Tablebase};
use crate::analysis::{Solution, Value};
use crate::game::Board;

/// On a small board, adds the number of moves left, and makes `best` a move that keeps to it.
pub fn measure(board: &Board, solution: Solution) -> Solution {
    let (rules, moves) = (board.rules(), board.legal_moves());
    if rules.area() > SMALL {
        return solution;
    }
    // A draw fills the board.
    if solution.value == Value::Draw || moves.is_empty() {
        return Solution { plies: Some(moves.len()), ..solution };
    }
    let mut table = Tablebase::new(rules);
    let fastest = table.best_moves(board);
    let best = match solution.best {
        Some(square) if fastest.contains(square) => Some(square),
        _ => fastest.iter().next(),
    };
    Solution { best, plies: Some(table.plies_left(Packed::of(board))), ..solution }
}
