//! Minimax with a memo and nothing else.

use std::collections::HashMap;

use tictactoe_core::{Board, Mark, Outcome, SquareSet, Value};

/// For positions of one game only.
#[derive(Default)]
pub struct Minimax(HashMap<[SquareSet; 2], i32>);

impl Minimax {
    /// For the side to move: 1000 less the moves to a win, the negative for a loss, or 0.
    pub fn score(&mut self, board: &Board) -> i32 {
        let key = [Mark::X, Mark::O].map(|mark| board.squares_of(mark));
        match (board.outcome(), self.0.get(&key)) {
            (Some(Outcome::Win(_)), _) => -1000,
            (Some(Outcome::Draw), _) => 0,
            (None, Some(&score)) => score,
            (None, None) => {
                let scores =
                    board.legal_moves().iter().map(|s| -self.score(&super::after(board, s)));
                let best = scores.max().unwrap();
                *self.0.entry(key).or_insert(best - best.signum())
            }
        }
    }

    pub fn value(&mut self, board: &Board) -> Value {
        [Value::Loss, Value::Draw, Value::Win][(self.score(board).signum() + 1) as usize]
    }
}
