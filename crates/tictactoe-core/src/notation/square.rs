//! A square as people type it.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::{excerpt, without_byte_order_mark};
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
        let text = without_byte_order_mark(text).trim();
        let square = match parts(text).unwrap_or_default()[..] {
            [Number(number)] => number.checked_sub(1).and_then(|index| self.square_at(index)),
            [Number(0), Number(_)] | [Number(_), Number(0)] => {
                return Err(ParseSquareError::CountsFromZero(excerpt(text)));
            }
            [Letter(column), Number(row)]
            | [Number(row), Letter(column)]
            | [Number(row), Number(column)] => from_one(column, row),
            _ => return Err(ParseSquareError::Unreadable(excerpt(text))),
        };
        let square = square.filter(|&square| self.contains(square));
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
/// punctuation.
fn parts(text: &str) -> Option<Vec<Part>> {
    let text: String = text.chars().map(narrow).collect();
    let mut rest = unwrapped(&text);
    let mut parts = Vec::new();
    while let Some(first) = rest.bytes().next() {
        // Only the first part may be negative: in `b-2` the dash is no minus.
        let sign = usize::from(first == b'-' && parts.is_empty());
        let digits = rest.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
        if first.is_ascii_alphabetic() {
            parts.push(Part::Letter(usize::from(first.to_ascii_lowercase() - b'a') + 1));
            rest = &rest[1..];
        } else if digits > 0 {
            let (number, after) = rest.split_at(sign + digits);
            // A negative or huge number comes out as one that is off every board.
            parts.push(Part::Number(number.parse().unwrap_or(usize::MAX)));
            rest = after;
        } else {
            return None;
        }
        rest = rest.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    Some(parts)
}

/// `2, 3` from `(2, 3).`
fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_suffix('.').unwrap_or(text);
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    between('(', ')').or(between('[', ']')).unwrap_or(text).trim()
}

/// Turns the full-width forms of East Asian keyboards into ASCII. Both come in the same order.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => {
            let place = c as u32 - '！' as u32;
            char::from(b'!' + place as u8)
        }
        _ => c,
    }
}
