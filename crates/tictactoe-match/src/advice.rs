//! Hints and reviews.

mod hint;
mod review;

pub use hint::{Hint, hint};
pub use review::{Mistake, review};
