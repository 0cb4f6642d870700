//! Hints and reviews.

mod hint;
mod review;
mod threats;

use tictactoe_core::Budget;

pub use hint::{Hint, hint};
pub use review::{Mistake, review};

/// About half a second, for a search whose proofs matter, and which so does not stop early.
const THOROUGHLY: Budget = Budget::Nodes(500_000);
