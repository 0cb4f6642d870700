//! The transposition table: what has been found about positions that other orders of moves may
//! reach again.

use super::depth::Depth;
use super::score::{INFINITY, Score, WON, Window};
use crate::game::Square;

/// What one search of a position showed.
#[derive(Clone, Copy)]
pub struct Entry {
    at_least: Score,
    at_most: Score,
    depth: Depth,
    pub best: Option<Square>,
}

impl Entry {
    /// For a search with this depth and window. A score outside the window is only a bound.
    pub fn new(score: Score, best: Option<Square>, depth: Depth, window: Window) -> Entry {
        let at_least = if score > window.alpha { score } else { -INFINITY };
        let at_most = if score < window.beta { score } else { INFINITY };
        Entry { at_least, at_most, depth, best }
    }

    /// The score, if this is enough for a search with that depth and window. A guess has to have
    /// looked as deep, but a proof holds at any depth.
    pub fn settles(&self, depth: Depth, window: Window) -> Option<Score> {
        let is_deep_enough = self.depth >= depth;
        if self.at_least >= window.beta && (is_deep_enough || self.at_least > WON) {
            Some(self.at_least)
        } else if self.at_most <= window.alpha && (is_deep_enough || self.at_most < -WON) {
            Some(self.at_most)
        } else {
            None
        }
    }
}

/// Values by a position's hash. A new one pushes out whatever was in its slot.
pub struct Table<T>(Vec<Option<(u64, T)>>);

impl<T: Copy> Table<T> {
    pub fn new(slots: usize) -> Table<T> {
        Table(vec![None; slots.next_power_of_two()])
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (stored_hash, value) = self.0[self.slot(hash)]?;
        (stored_hash == hash).then_some(value)
    }

    pub fn insert(&mut self, hash: u64, value: T) {
        let slot = self.slot(hash);
        self.0[slot] = Some((hash, value));
    }

    /// The length is a power of two, so this is the remainder.
    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
