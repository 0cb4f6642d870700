//! The game as text: marks, squares, boards and lists of moves, and their forms for serde.
//!
//! Reading takes the forms that people type and paste, and refuses whatever could be read two ways.
//! Every board that is read passes `reachable.rs`, so no text yields one that a game could not.

mod board;
mod board_error;
mod mark;
mod moves;
mod pasted;
mod printed;
mod reachable;
mod square;
#[cfg(feature = "serde")]
mod stored;

use alloc::borrow::ToOwned;
use alloc::format;
use alloc::string::String;

pub use board_error::ParseBoardError;
pub use mark::ParseMarkError;
pub use moves::ParseMovesError;
pub use square::ParseSquareError;

/// As much of refused text as a message should repeat. Messages print it with `{:?}`, which
/// escapes control characters.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Editors on Windows start a file with one, and `fs::read_to_string` keeps it.
fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
