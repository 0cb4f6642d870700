//! Long work on every core, whose results so far survive Ctrl-C.

use std::sync::mpsc;

use crate::Result;

/// Runs `work` in a rayon pool, and yields what it sends until it ends or Ctrl-C is pressed.
pub fn results<T: Send + 'static>(
    work: impl FnOnce(&(dyn Fn(T) + Sync)) + Send + 'static,
) -> Result<impl Iterator<Item = T>> {
    // Rayon's own pool would panic if its threads could not start.
    let pool = rayon_core::ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|error| format!("cannot start a thread for each core: {error}"))?;
    // `None` marks the end.
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    {
        let sender = sender.clone();
        crate::signals::warn_if_interrupted(move || _ = sender.send(None));
    }
    pool.spawn(move || {
        work(&|result| _ = sender.send(Some(result)));
        _ = sender.send(None);
    });
    Ok(receiver.into_iter().map_while(|result| result))
}
