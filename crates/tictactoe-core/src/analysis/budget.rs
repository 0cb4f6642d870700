//! Limits on a search, and the meter that enforces them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::clock::{self, Instant};

/// How much work a [`Solver`](crate::Solver) or a [`Search`](crate::Search) may spend on a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// No limit.
    Unlimited,
    /// This many nodes, which gives the same result on every run and every machine, as long as one
    /// thread spends them. A node is about a microsecond: a position counts as one, or as several
    /// if it has many open lines.
    Nodes(u64),
    /// This much time on the clock.
    ///
    /// On `wasm32-unknown-unknown` there is a clock only with the feature `js`, which a program for
    /// browsers should turn on. Without it, each microsecond counts as one node.
    Time(Duration),
}

/// A switch that stops a search from another thread. Its clones share it, and it stays thrown.
///
/// ```
/// use tictactoe_core::{Board, Cancel, SolveError, Solver};
///
/// let cancel = Cancel::new();
/// let mut solver = Solver::new().with_cancel(cancel.clone());
/// cancel.cancel();
/// assert_eq!(solver.solve(&Board::new()), Err(SolveError::Cancelled));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops every search that holds this switch, now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The nodes spent in this call, as [`Budget::Nodes`] counts them.
    pub nodes: u64,
}

/// Why the solver gave no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Its [`Budget`] ran out.
    #[error("the budget ran out before the position was solved")]
    OutOfBudget,
    /// Its [`Cancel`] was thrown.
    #[error("the search was cancelled")]
    Cancelled,
}

/// The nodes between two looks at the clock and the switch.
const CHECK_EVERY: u64 = 128;
/// The nodes between two reports of progress.
const REPORT_EVERY: u64 = 1 << 14;

/// Counts the nodes of one call, and says when to stop.
pub(crate) struct Meter<'a> {
    nodes: u64,
    most_nodes: u64,
    next_check: u64,
    /// When it started, and how long it may take.
    timer: Option<(Instant, Duration)>,
    cancel: &'a Cancel,
    progress: Option<&'a mut (dyn FnMut(Progress) + Send)>,
}

impl<'a> Meter<'a> {
    pub fn new(
        budget: Budget,
        cancel: &'a Cancel,
        progress: Option<&'a mut (dyn FnMut(Progress) + Send)>,
    ) -> Meter<'a> {
        let (most_nodes, timer) = match budget {
            Budget::Unlimited => (u64::MAX, None),
            Budget::Nodes(nodes) => (nodes, None),
            Budget::Time(time) if clock::EXISTS => (u64::MAX, Some((Instant::now(), time))),
            Budget::Time(time) => (time.as_micros().try_into().unwrap_or(u64::MAX), None),
        };
        Meter { nodes: 0, most_nodes, next_check: 0, timer, cancel, progress }
    }

    /// The nodes spent so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes)
    }

    /// How much of the budget has gone, from 0 to 1.
    pub fn share_spent(&self) -> f64 {
        match self.timer {
            Some((start, time)) => start.elapsed().div_duration_f64(time),
            None => self.nodes as f64 / self.most_nodes as f64,
        }
    }

    /// Runs `work` on no more than this many nodes.
    pub fn at_most<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let most_nodes = self.most_nodes;
        self.most_nodes = most_nodes.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.most_nodes = most_nodes;
        result
    }

    /// Charges for work that is about to be done, or fails if it is time to stop.
    #[inline]
    pub fn charge(&mut self, nodes: u64) -> Result<(), SolveError> {
        if self.nodes >= self.next_check.min(self.most_nodes) {
            self.check()?;
            self.next_check = self.nodes + CHECK_EVERY;
        }
        self.record(nodes);
        Ok(())
    }

    /// Counts work that is already done.
    #[inline]
    pub fn record(&mut self, nodes: u64) {
        let next_report = self.nodes.next_multiple_of(REPORT_EVERY);
        self.nodes += nodes;
        if self.nodes > next_report
            && let Some(progress) = &mut self.progress
        {
            progress(Progress { nodes: self.nodes });
        }
    }

    /// Fails if it is time to stop.
    pub fn check(&self) -> Result<(), SolveError> {
        let is_late = self.timer.is_some_and(|(start, time)| start.elapsed() >= time);
        if self.cancel.is_cancelled() {
            Err(SolveError::Cancelled)
        } else if is_late || self.nodes >= self.most_nodes {
            Err(SolveError::OutOfBudget)
        } else {
            Ok(())
        }
    }
}
