//! How long the game lasts, which a proof does not say but the tablebase does.

use crate::engine::tablebase::{Packed, SMALL, Tablebase};
use crate::engine::{Solution, Value};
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
    let (score, fastest) = (table.score(Packed::of(board)), table.best_moves(board));
    let best = solution.best.into_iter().chain(fastest).find(|&square| fastest.contains(square));
    // The size of a score is one more than the number of squares that stay empty.
    let plies = moves.len() + 1 - usize::from(score.unsigned_abs());
    Solution { best, plies: Some(plies), ..solution }
}
