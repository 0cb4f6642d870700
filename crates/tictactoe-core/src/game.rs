//! The game itself: marks, squares, rules, symmetry, the board, and a game's history.
//!
//! Everything else builds on this, and it builds on nothing. Start with `board.rs`, the one place
//! that judges a move.
//!
//! `core` and `alloc` stand in for `std` here. They are the parts of it that need no operating system.

mod board;
mod history;
mod lines;
mod mark;
mod rules;
mod square;
mod square_set;
mod symmetry;

pub use board::{Board, PlayError};
pub use history::Game;
pub(crate) use lines::Lane;
pub use mark::{Mark, Outcome};
pub use rules::{Rules, RulesError};
pub(crate) use square::MAX_SIDE;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
