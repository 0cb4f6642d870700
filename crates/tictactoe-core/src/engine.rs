//! Looking ahead, within a budget.
//!
//! `tablebase` knows every position of a small board. `solver` proves the value of a position on
//! any board, if it can finish. `alpha_beta` finds a strong move where it cannot.

pub(crate) mod alpha_beta;
mod budget;
mod clock;
mod solver;
pub(crate) mod tablebase;
mod value;

pub(crate) use budget::Meter;
pub use budget::{Budget, Cancel, Progress, SolveError};
pub use solver::{ForcedWin, ProofError, Solution, Solver};
pub use value::Value;
