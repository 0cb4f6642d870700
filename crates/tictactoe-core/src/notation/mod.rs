//! Marks, squares and boards as text.

mod board;
mod pasted;
mod reachable;
mod square;

use std::str::FromStr;

use crate::Mark;
pub use board::ParseBoardError;
pub use square::ParseSquareError;

/// The text is neither `X` nor `O`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a mark; choose X or O")]
pub struct ParseMarkError(String);

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Mark, ParseMarkError> {
        match text.trim() {
            "X" | "x" => Ok(Mark::X),
            "O" | "o" => Ok(Mark::O),
            other => Err(ParseMarkError(excerpt(other))),
        }
    }
}

/// As much of refused text as a message should repeat. Messages print it with `{:?}`, which
/// escapes control characters.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
