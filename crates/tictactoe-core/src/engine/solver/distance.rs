//! How long the game lasts, which a proof does not say but the tablebase does.

use crate::engine::tablebase::{Packed, Tablebase};
use crate::engine::{Solution, Value};
use crate::game::{Board, Square};

/// Up to this many squares, looking at every position takes a few milliseconds.
const MOST_SQUARES: usize = 12;

/// On a small board, adds the number of moves left, and makes `best` a move that keeps to it.
pub fn measure(board: &Board, solution: Solution) -> Solution {
    let (rules, moves) = (board.rules(), board.legal_moves());
    if rules.area() > MOST_SQUARES {
        return solution;
    }
    // A draw fills the board.
    if solution.value == Value::Draw || moves.is_empty() {
        return Solution { plies: Some(moves.len()), ..solution };
    }
    let (mut table, position) = (Tablebase::new(rules), Packed::of(board));
    let score = table.score(position);
    let keeps_score = |&square: &Square| -table.score(position.after(rules, square)) == score;
    let best = solution.best.into_iter().chain(moves).find(keeps_score);
    // The size of a score is one more than the number of squares that stay empty.
    let plies = moves.len() + 1 - usize::from(score.unsigned_abs());
    Solution { best, plies: Some(plies), ..solution }
}
