//! The moves that some thread is searching now, so that the others can take different ones.
//!
//! A claim only changes the order of the moves. One that is lost or mistaken costs time, and can
//! never change an answer.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::key::Key;

const SLOTS_PER_THREAD: usize = 1024;
const UNCLAIMED: u32 = 0;

/// A slot is picked by a position and a move, and holds another part of the position's key.
pub struct Claims(Vec<AtomicU32>);

impl Claims {
    /// A single thread needs none.
    pub fn for_threads(threads: usize) -> Claims {
        let slots = threads.saturating_sub(1) * SLOTS_PER_THREAD;
        Claims((0..slots).map(|_| AtomicU32::new(UNCLAIMED)).collect())
    }

    pub fn has(&self, position: Key, square: usize) -> bool {
        self.slot(position, square).is_some_and(|slot| slot.load(Relaxed) == position.shard)
    }

    pub fn claim(&self, position: Key, square: usize) {
        if let Some(slot) = self.slot(position, square) {
            slot.store(position.shard, Relaxed);
        }
    }

    pub fn release(&self, position: Key, square: usize) {
        if let Some(slot) = self.slot(position, square) {
            slot.store(UNCLAIMED, Relaxed);
        }
    }

    /// `None` for a single thread.
    fn slot(&self, position: Key, square: usize) -> Option<&AtomicU32> {
        let index = (position.bucket as usize ^ square).checked_rem(self.0.len())?;
        self.0.get(index)
    }
}
