//! Which of several perfect moves is the most likely to be answered by a mistake.
//!
//! It pictures an opponent who sometimes slips, and works out the exact chance of beating it by
//! expectimax: the best of our own moves, and the mean of the opponent's. After `X../.O./...`:
//!
//! ```text
//! X . .      Every move here holds the draw. But c3 leaves O two replies that lose,
//! . O .      c1 and a3, and nothing to block that would steer it away from them.
//! . . #
//! ```

use std::collections::HashMap;

use super::perfect::Perfect;
use crate::analysis::Cancel;
use crate::game::{Board, Mark, Outcome, Rules};
use crate::strategies::{Chances, Fallible, Strategy, WinBlock};

/// The opponent is taken to win or block when it can, but to look away this often.
const SLIPS: f64 = 0.3;

/// The moves are weighted by a softmax: the weight is exp(−lost chance / T), and this is T. So none
/// is ruled out, and moves that are about as good share the games.
const TEMPERATURE: f64 = 0.005;

/// For positions with the opponent to move, the chance of beating it. Mirror images share an entry.
pub(super) type WinChances = HashMap<(Rules, Mark, Option<u64>), f64>;

/// Each of its methods gives `None` if it is cancelled, so that no unfinished sum is remembered.
pub(super) struct Traps<'a> {
    pub perfect: &'a mut Perfect,
    pub known: &'a mut WinChances,
    pub cancel: &'a Cancel,
}

impl Traps<'_> {
    /// The perfect moves, weighted by the chance of winning after each.
    pub fn chances(&mut self, board: &Board) -> Option<Chances> {
        let best = self.on_our_turn(board)?;
        let mut weights = Vec::new();
        for square in self.perfect.candidates(board) {
            let lost_chance = best - self.on_their_turn(&board.after_legal(square))?;
            weights.push((square, (-lost_chance / TEMPERATURE).exp()));
        }
        Some(Chances::from_iter(weights))
    }

    /// The chance of winning by the best trap. A game that is over here was not won by us.
    fn on_our_turn(&mut self, board: &Board) -> Option<f64> {
        let mut best: f64 = 0.0;
        for square in self.perfect.candidates(board) {
            best = best.max(self.on_their_turn(&board.after_legal(square))?);
        }
        Some(best)
    }

    /// The chance of winning, over all the opponent's replies.
    fn on_their_turn(&mut self, board: &Board) -> Option<f64> {
        match board.outcome() {
            Some(Outcome::Win(_)) => return Some(1.0),
            Some(Outcome::Draw) => return Some(0.0),
            None => {}
        }
        let (canonical, _) = board.canonical();
        let key = (board.rules(), board.first(), canonical.key());
        if let Some(&chance) = self.known.get(&key) {
            return Some(chance);
        }
        if self.cancel.is_cancelled() {
            return None;
        }

        let mut chance = 0.0;
        for (reply, likelihood) in Fallible::new(WinBlock, SLIPS).chances(board).iter() {
            chance += likelihood * self.on_our_turn(&board.after_legal(reply))?;
        }
        self.known.insert(key, chance);
        Some(chance)
    }
}
