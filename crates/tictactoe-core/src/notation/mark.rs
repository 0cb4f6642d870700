//! A mark as people type it.

use alloc::string::String;
use core::str::FromStr;

use super::excerpt;
use crate::game::Mark;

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
