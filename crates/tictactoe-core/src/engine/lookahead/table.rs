//! What the search has found about positions that it may meet again.

use super::score::{INFINITY, Score, WON};
use super::tree::{Depth, Window};
use crate::game::Square;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The score is at least this, and at most that.
    bounds: (Score, Score),
    depth: Depth,
    pub best: Option<Square>,
}

impl Entry {
    /// What a search with this depth and window has shown by returning `score`.
    pub fn new(score: Score, best: Option<Square>, depth: Depth, window: Window) -> Entry {
        let least = if score > window.alpha { score } else { -INFINITY };
        let most = if score < window.beta { score } else { INFINITY };
        Entry { bounds: (least, most), depth, best }
    }

    /// The score, if this is enough for a search with that depth and window. A proof always is.
    pub fn settles(&self, depth: Depth, window: Window) -> Option<Score> {
        let ((least, most), is_deep) = (self.bounds, self.depth >= depth);
        if least >= window.beta && (is_deep || least > WON) {
            Some(least)
        } else {
            (most <= window.alpha && (is_deep || most < -WON)).then_some(most)
        }
    }
}

/// Values by a position's hash. A new one pushes out whatever was in its slot.
pub(super) struct Table<T>(Vec<Option<(u64, T)>>);

impl<T: Copy> Table<T> {
    pub fn new(slots: usize) -> Table<T> {
        Table(vec![None; slots.next_power_of_two()])
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        self.0[self.slot(hash)].filter(|&(key, _)| key == hash).map(|(_, value)| value)
    }

    pub fn insert(&mut self, hash: u64, value: T) {
        let slot = self.slot(hash);
        self.0[slot] = Some((hash, value));
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
