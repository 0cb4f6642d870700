//! Clocks and medians.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// How long `job` takes.
pub fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(job());
    start.elapsed()
}

/// The median of each of the times that `round` gives. Peers share a round, and so its noise.
pub fn medians<const N: usize>(
    rounds: usize,
    mut round: impl FnMut() -> [Duration; N],
) -> [Duration; N] {
    let mut times: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|i| times.select_nth_unstable_by_key(rounds / 2, |round| round[i]).1[i])
}

/// The least of many times for a short job. What else a machine does only ever adds to them.
pub fn fastest<T>(rounds: usize, mut job: impl FnMut() -> T) -> Duration {
    (0..rounds).map(|_| time(&mut job)).min().unwrap_or_default()
}
