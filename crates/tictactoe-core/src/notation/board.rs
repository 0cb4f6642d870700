//! A board from text. Every form is reduced to the same squares, which are validated once.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::{excerpt, pasted, without_byte_order_mark};
use crate::game::{Board, Mark, Rules};

const MAX_BYTES: usize = 64 * 1024;

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Board, ParseBoardError> {
        let (rows, settings) = rows_and_settings(text)?;
        let squares = pasted::read(rows)?;
        let (width, height) = squares.size();
        let rules = match settings.line {
            Some(line) => Rules::new(width, height, line)?,
            None => Rules::sized(width, height)?,
        };
        let started_by = |first| Board::from_marks(rules, first, squares.rows.concat());
        match settings.first {
            Some(first) => started_by(first),
            // If neither mark can have started, the reason for X is the one that people expect.
            None => started_by(Mark::X).or_else(|reason| started_by(Mark::O).map_err(|_| reason)),
        }
    }
}

/// What may follow the rows.
#[derive(Default)]
struct Settings {
    line: Option<usize>,
    first: Option<Mark>,
}

/// Takes `line=` and `first=` off the end, each with just one space before it. Any more spaces may
/// be empty squares of the last row.
///
/// A word that closes a bracket, as NumPy's `dtype=object)` does, belongs to the rows.
fn rows_and_settings(text: &str) -> Result<(&str, Settings), ParseBoardError> {
    if text.len() > MAX_BYTES {
        return Err(ParseBoardError::TooLong);
    }
    let mut text = without_byte_order_mark(text);
    let mut settings = Settings::default();
    while let Some((rest, word)) = text.trim_end().rsplit_once(char::is_whitespace)
        && let Some((key, value)) = word.split_once('=')
        && key.starts_with(char::is_alphabetic)
        && !word.ends_with(')')
    {
        let refuse = || ParseBoardError::UnknownSetting(excerpt(word));
        if key.eq_ignore_ascii_case("line") && settings.line.is_none() {
            settings.line = Some(value.parse().map_err(|_| refuse())?);
        } else if key.eq_ignore_ascii_case("first") && settings.first.is_none() {
            settings.first = Some(value.parse().map_err(|_| refuse())?);
        } else {
            return Err(refuse());
        }
        text = rest;
    }
    Ok((text, settings))
}
