//! Progress on standard error. indicatif draws only on a terminal, and clears up when dropped.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Counts `things`, out of `total` if that is known.
pub fn counter(things: &'static str, total: Option<u64>) -> ProgressBar {
    match total {
        Some(total) => show(
            ProgressBar::new(total),
            "{bar:30} {human_pos}/{human_len} {msg}, {eta} left",
            things,
        ),
        None => show(ProgressBar::no_length(), "{spinner} {human_pos} {msg} in {elapsed}", things),
    }
}

/// Shows that something is going on, once it has taken a moment.
pub fn waiting(activity: &'static str) -> ProgressBar {
    show(ProgressBar::no_length(), "{spinner} {msg} for {elapsed}", activity)
}

fn show(bar: ProgressBar, template: &str, message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    let bar = bar.with_style(style).with_message(message);
    if !bar.is_hidden() {
        // Not `enable_steady_tick`, which panics if its thread cannot start.
        let bar = bar.downgrade();
        _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(Duration::from_millis(200));
                let Some(bar) = bar.upgrade().filter(|bar| !bar.is_finished()) else { break };
                bar.tick();
            }
        });
    }
    bar
}
