//! A square as people type it.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::excerpt;
use crate::game::{Rules, Square};

/// Why text names no square. Each variant holds the start of that text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// It has none of the forms of a square.
    #[error("{0:?} is not a square; a move looks like b2, 5, or a row and column such as 2 3")]
    Unreadable(String),
    /// It is not a letter and a number, the only form that needs no board.
    #[error("{0:?} is not a square; write a column letter and a row number, from a1 to t20")]
    NotAName(String),
    /// It lies beyond the board's edge.
    #[error(
        "{text:?} is off the board; choose 1 to {}, or a1 to {}",
        rules.area(),
        rules.square(rules.area() - 1)
    )]
    #[non_exhaustive]
    OffBoard {
        /// What was typed.
        text: String,
        /// The rules that give the board's size.
        rules: Rules,
    },
    /// It is a row and a column, and one of them is 0.
    #[error("{0:?} is off the board; rows and columns count from 1")]
    CountsFromZero(String),
}

/// A coordinate as typed, from 1.
#[derive(Clone, Copy)]
enum Part {
    Letter(usize),
    Number(usize),
}

impl Rules {
    /// Reads a square of this board in any way that people type one: by name (`c2`, `2C`), by
    /// number (`6`), or as a row and then a column, from 1 (`2 3`, `(2, 3)`).
    ///
    /// ```
    /// use tictactoe_core::Rules;
    ///
    /// for text in ["6", "c2", "2C", "(2, 3)"] {
    ///     assert_eq!(Rules::CLASSIC.parse_square(text)?.to_string(), "c2");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has none of these forms, or names a square off the board.
    pub fn parse_square(self, text: &str) -> Result<Square, ParseSquareError> {
        use Part::{Letter, Number};
        let text = text.trim_start_matches('\u{feff}').trim();
        let square = match parts(text).as_deref() {
            Some(&[Number(n)]) => (1..=self.area()).contains(&n).then(|| self.square(n - 1)),
            Some([Number(0), Number(_)] | [Number(_), Number(0)]) => {
                return Err(ParseSquareError::CountsFromZero(excerpt(text)));
            }
            Some(
                &[Letter(column), Number(row)] | &[Number(row), Letter(column) | Number(column)],
            ) => from_one(column, row).filter(|&square| self.contains(square)),
            _ => return Err(ParseSquareError::Unreadable(excerpt(text))),
        };
        square.ok_or_else(|| ParseSquareError::OffBoard { text: excerpt(text), rules: self })
    }
}

/// Reads a name such as `b2`. For the forms that depend on the board, see [`Rules::parse_square`].
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let square = match parts(text).as_deref() {
            Some(&[Part::Letter(column), Part::Number(row)]) => from_one(column, row),
            _ => None,
        };
        square.ok_or_else(|| ParseSquareError::NotAName(excerpt(text)))
    }
}

fn from_one(column: usize, row: usize) -> Option<Square> {
    Square::new(column.checked_sub(1)?, row.checked_sub(1)?)
}

/// The letters and numbers in `text`, or `None` if it holds anything but those and their
/// punctuation. A negative or huge number comes out as one that is off every board.
fn parts(text: &str) -> Option<Vec<Part>> {
    let text: String = text.chars().map(narrow).collect();
    let text = text.trim();
    let text = text.strip_suffix('.').unwrap_or(text);
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let mut rest = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(text).trim();

    let mut parts = Vec::new();
    while let Some(first) = rest.bytes().next() {
        if first.is_ascii_alphabetic() {
            parts.push(Part::Letter(usize::from(first.to_ascii_lowercase() - b'a') + 1));
            rest = &rest[1..];
        } else {
            let after = rest.strip_prefix('-').filter(|_| parts.is_empty()).unwrap_or(rest);
            let after = after.strip_prefix(|c: char| c.is_ascii_digit())?;
            let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = &rest[..rest.len() - after.len()];
            parts.push(Part::Number(number.parse().unwrap_or(usize::MAX)));
            rest = after;
        }
        rest = rest.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    Some(parts)
}

/// Turns the full-width forms of East Asian keyboards into ASCII.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}
