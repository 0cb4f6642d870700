//! The moves that some thread is searching now, so that the others can take different ones.
//!
//! A claim only changes the order of the moves. One that is lost or mistaken costs time, and can
//! never change an answer.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::position::Key;

pub struct Claims(Vec<AtomicU32>);

impl Claims {
    /// A single thread needs none.
    pub fn for_threads(threads: usize) -> Claims {
        Claims((0..threads.saturating_sub(1) * 1024).map(|_| AtomicU32::new(0)).collect())
    }

    pub fn has(&self, position: Key, square: usize) -> bool {
        self.slot(position, square).is_some_and(|slot| slot.load(Relaxed) == position[1])
    }

    /// Claims a move while `work` runs.
    pub fn during<T>(&self, position: Key, square: usize, work: impl FnOnce() -> T) -> T {
        let slot = self.slot(position, square);
        slot.inspect(|slot| slot.store(position[1], Relaxed));
        let result = work();
        slot.inspect(|slot| slot.store(0, Relaxed));
        result
    }

    fn slot(&self, position: Key, square: usize) -> Option<&AtomicU32> {
        self.0.get((position[0] as usize ^ square).checked_rem(self.0.len())?)
    }
}
