//! Which of several perfect moves is the most likely to be answered by a mistake.

use std::collections::HashMap;

use super::Search;
use crate::game::{Board, Mark, Outcome, Rules, Square};
use crate::strategies::{Chances, Fallible, Strategy, WinBlock};

/// The opponent is taken to win or block when it can, but to look away this often.
const SLIPS: f64 = 0.3;
/// A move is played `e` times less often for each this much chance of winning that it gives up.
/// None is ruled out, and moves that are about as good share the games.
const TOLERANCE: f64 = 0.005;

/// For positions with the opponent to move, the chance of beating it.
pub(super) type WinChances = HashMap<(Rules, Mark, Option<u64>), f64>;

impl Search {
    /// The candidates, weighted by the chance of winning after each.
    pub(super) fn traps(&mut self, board: &Board) -> Chances {
        let wins = self.win_chances(board);
        let best = wins.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
        wins.into_iter()
            .map(|(square, chance)| (square, ((chance - best) / TOLERANCE).exp()))
            .collect()
    }

    fn win_chances(&mut self, board: &Board) -> Vec<(Square, f64)> {
        let candidates = self.candidates(board).iter();
        candidates.map(|square| (square, self.win_chance(&board.after_legal(square)))).collect()
    }

    /// The opponent is to move, and every move of ours from then on is the best trap.
    fn win_chance(&mut self, board: &Board) -> f64 {
        if let Some(outcome) = board.outcome() {
            return f64::from(outcome != Outcome::Draw);
        }
        let key = (board.rules(), board.first(), board.canonical().0.key());
        if let Some(&chance) = self.known_chances.get(&key) {
            return chance;
        }
        // The switch stays thrown, so what is known from here on no longer matters.
        if self.cancel.is_cancelled() {
            return 0.0;
        }
        let mut chance = 0.0;
        for (reply, share) in Fallible::new(WinBlock, SLIPS).chances(board).iter() {
            let wins = self.win_chances(&board.after_legal(reply));
            chance += share * wins.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
        }
        self.known_chances.insert(key, chance);
        chance
    }
}
