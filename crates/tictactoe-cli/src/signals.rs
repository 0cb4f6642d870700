//! Ending by Ctrl-C or SIGTERM, with the terminal as it was found.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpid, kill_process};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::Status;

/// Of the two ways to handle these signals, the one that is asked for first holds.
static REGISTERED: Once = Once::new();

/// Ends as Ctrl-C ends any command, unless that signal is handled or ignored.
pub fn interrupt() {
    _ = kill_process(getpid(), Signal::INT);
}

/// That status is promised once a program runs. SIGHUP is left alone, or `nohup` would not work.
///
/// At a prompt, the line editor takes SIGINT for itself, mends the terminal and returns. It knows
/// no other signal, so SIGTERM is turned into that one. It is sent again and again, since the
/// editor misses one that comes while it is busy with a key.
pub fn exit_with_130_if_interrupted() {
    REGISTERED.call_once(|| {
        let always = Arc::new(AtomicBool::new(true));
        let status = Status::Interrupted as i32;
        _ = signal_hook::flag::register_conditional_shutdown(SIGINT, status, always);
        let Ok(mut terminations) = Signals::new([SIGTERM]) else { return };
        _ = thread::Builder::new().spawn(move || {
            terminations.forever().next();
            loop {
                interrupt();
                thread::sleep(Duration::from_millis(100));
            }
        });
    });
}

/// Calls `warn` at Ctrl-C or SIGTERM, so that the command can print what it has and return. If it
/// is stuck, say on a full pipe, it is ended two seconds later.
pub fn warn_if_interrupted(warn: impl FnOnce() + Send + 'static) {
    REGISTERED.call_once(|| {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        _ = thread::Builder::new().spawn(move || {
            signals.forever().next();
            warn();
            thread::sleep(Duration::from_secs(2));
            signal_hook::low_level::exit(Status::Interrupted as i32);
        });
    });
}
