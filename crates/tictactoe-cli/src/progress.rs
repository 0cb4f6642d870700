//! Progress on standard error. indicatif draws only on a terminal, and clears up when dropped.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Counts `things`, out of `total` if that is known.
pub fn counter(things: &'static str, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{bar:30} {human_pos}/{human_len} {msg}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg} in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    let bar = bar.with_style(style).with_message(things);
    if !bar.is_hidden() {
        // Not `enable_steady_tick`, which panics if its thread cannot start.
        let weak = bar.downgrade();
        _ = thread::Builder::new().spawn(move || {
            while weak.upgrade().filter(|bar| !bar.is_finished()).map(|bar| bar.tick()).is_some() {
                thread::sleep(Duration::from_millis(200));
            }
        });
    }
    bar
}
