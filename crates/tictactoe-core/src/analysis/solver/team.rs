//! One search on several threads.
//!
//! Each thread runs the same search, and the first to finish stops the others. They share the work
//! through the prover's table and claims, much as in the method ABDADA. The caller's thread only
//! keeps the meter.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::analysis::{Budget, Cancel, Meter, Progress, SolveError};

/// More threads than this would only wait for each other.
pub const MOST_THREADS: usize = 256;
/// A thread is worth starting for this many nodes.
const LEAST_SHARE: u64 = 2048;
/// The deepest search fits in an eighth of this, which leaves room for an unoptimised build.
const STACK: usize = 4 << 20;
/// How long the caller's thread may go without a look at the clock and the switch.
const PATIENCE: Duration = Duration::from_millis(5);

/// A search, which fails if its meter stops it. It is behind a pointer, so that the code for threads
/// is compiled once.
type Work<'a> = &'a (dyn Fn(&mut Meter) -> Result<(), SolveError> + Sync);

enum Report {
    Spent(u64),
    Finished,
}

/// Runs `work` on up to this many threads, which divide the meter's nodes among them. If there is
/// too little to divide, or no thread can start, it runs on the caller's.
pub fn run(threads: usize, meter: &mut Meter, work: Work) -> Result<(), SolveError> {
    let threads = (threads as u64).min(meter.nodes_left() / LEAST_SHARE);
    if threads < 2 {
        return work(meter);
    }
    let share = meter.nodes_left() / threads;
    let stop = &Cancel::new();
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        let mut started = 0;
        while started < threads {
            let sender = sender.clone();
            let builder = thread::Builder::new().stack_size(STACK);
            if builder.spawn_scoped(scope, move || take_part(work, share, stop, sender)).is_err() {
                break;
            }
            started += 1;
        }
        drop(sender);
        if started == 0 { work(meter) } else { oversee(reports, meter, stop) }
    })
}

/// Keeps the meter until every thread has ended.
fn oversee(reports: Receiver<Report>, meter: &mut Meter, stop: &Cancel) -> Result<(), SolveError> {
    let mut is_finished = false;
    loop {
        match reports.recv_timeout(PATIENCE) {
            Ok(Report::Spent(nodes)) => meter.record(nodes),
            Ok(Report::Finished) => is_finished = true,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if is_finished || meter.check().is_err() {
            stop.cancel();
        }
    }
    if is_finished {
        return Ok(());
    }
    meter.check()?;
    Err(SolveError::OutOfBudget)
}

/// What each thread does, with its `share` of the nodes.
fn take_part(work: Work, share: u64, stop: &Cancel, sender: Sender<Report>) {
    let send = |report| {
        // Nobody listens once the caller's own progress function has panicked.
        if sender.send(report).is_err() {
            stop.cancel();
        }
    };
    let mut reported = 0;
    let mut report = |Progress { nodes }| {
        send(Report::Spent(nodes - reported));
        reported = nodes;
    };
    let mut meter = Meter::new(Budget::Nodes(share), stop, Some(&mut report));
    if work(&mut meter).is_ok() {
        send(Report::Finished);
    }
    let nodes = meter.nodes();
    report(Progress { nodes });
}
