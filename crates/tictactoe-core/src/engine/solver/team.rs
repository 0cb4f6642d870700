//! One search on several threads.
//!
//! Each thread searches the same position in full, so the first answer is the answer. They share
//! the work through the prover's table and claims. The caller's thread only keeps the meter.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::engine::{Budget, Cancel, Meter, Progress, SolveError};

/// More threads than this would only wait for each other.
pub const MOST_THREADS: usize = 256;
/// A thread is worth starting for this many nodes.
const LEAST_SHARE: u64 = 2048;
/// The deepest search fits in an eighth of this, which leaves room for an unoptimised build.
const STACK: usize = 4 << 20;
/// How long the caller's thread may go without a look at the clock and the switch.
const PATIENCE: Duration = Duration::from_millis(5);

enum Report<T> {
    Spent(u64),
    Found(T),
}

/// Runs `search` on up to this many threads, which divide the meter's nodes among them. If there is
/// too little to divide, or no thread can start, it runs on the caller's.
pub fn run<T: Send>(
    threads: usize,
    meter: &mut Meter,
    search: impl Fn(&mut Meter) -> Result<T, SolveError> + Sync,
) -> Result<T, SolveError> {
    let threads = (threads as u64).min(meter.nodes_left() / LEAST_SHARE);
    if threads < 2 {
        return search(meter);
    }
    let (share, stop, search) = (meter.nodes_left() / threads, &Cancel::new(), &search);
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        let start = move |_| {
            let sender = sender.clone();
            let builder = thread::Builder::new().stack_size(STACK);
            builder.spawn_scoped(scope, move || work(search, share, stop, &sender)).ok()
        };
        if (0..threads).map_while(start).count() == 0 {
            return search(meter);
        }
        let mut found = None;
        loop {
            match reports.recv_timeout(PATIENCE) {
                Ok(Report::Spent(nodes)) => meter.record(nodes),
                Ok(Report::Found(answer)) => found = Some(answer),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if found.is_some() || meter.check().is_err() {
                stop.cancel();
            }
        }
        found.ok_or_else(|| meter.check().err().unwrap_or(SolveError::OutOfBudget))
    })
}

fn work<T: Send>(
    search: impl Fn(&mut Meter) -> Result<T, SolveError>,
    share: u64,
    stop: &Cancel,
    sender: &Sender<Report<T>>,
) {
    // Nobody listens once the caller's own progress function has panicked.
    let send = |report| sender.send(report).unwrap_or_else(|_| stop.cancel());
    let mut reported = 0;
    let mut report = |Progress { nodes }| {
        send(Report::Spent(nodes - reported));
        reported = nodes;
    };
    let mut meter = Meter::new(Budget::Nodes(share), stop, Some(&mut report));
    if let Ok(answer) = search(&mut meter) {
        send(Report::Found(answer));
    }
    let nodes = meter.nodes();
    report(Progress { nodes });
}
