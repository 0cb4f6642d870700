//! The jobs that the benchmarks time, and the peers that they are timed beside.

pub mod jobs;
pub mod peer_solver;
pub mod timing;
