//! Hints and reviews.

mod hint;
mod review;
mod threats;

pub use hint::{Hint, hint};
pub use review::{Mistake, review};
