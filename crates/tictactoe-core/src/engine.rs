//! Looking ahead, within a budget.
//!
//! `tablebase` knows every position of a small board. `solver` proves the value of a position on
//! any board, if it can finish. `lookahead` finds a strong move where it cannot.

mod budget;
pub(crate) mod lookahead;
mod solver;
pub(crate) mod tablebase;
mod value;

pub(crate) use budget::Meter;
pub use budget::{Budget, Cancel, Progress, SolveError};
pub use solver::{Solution, Solver};
pub use value::Value;
