//! Work on another thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use tictactoe_core::Cancel;

use crate::desktop::Desktop;

/// An answer on its way. Dropping it cancels the work and closes the only channel that the answer
/// could come by, so a stale one never arrives.
pub struct Task<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

/// The work ended without an answer, as when the system has no thread to spare.
pub struct Lost;

impl<T: Send + 'static> Task<T> {
    pub fn start(
        desktop: &dyn Desktop,
        delay: Duration,
        work: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, answer) = mpsc::channel();
        let task = Task { answer, cancel: Cancel::new() };
        let cancel = task.cancel.clone();
        desktop.spawn(delay, Box::new(move || _ = sender.send(work(cancel))));
        task
    }

    /// Empties `slot` if its task has ended, and says how.
    pub fn finish(slot: &mut Option<Task<T>>) -> Option<Result<T, Lost>> {
        let answer = match slot.as_ref()?.answer.try_recv() {
            Err(TryRecvError::Empty) => return None,
            answer => answer.map_err(|_| Lost),
        };
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
