//! A board to and from text. Every form is reduced to the same squares, which are validated once.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{excerpt, pasted};
use crate::game::{Board, Mark, Outcome, Rules, RulesError};

const MAX_BYTES: usize = 64 * 1024;

/// Why text, or a list of marks, is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text holds no squares.
    #[error("there is no board here; write one like XO./.X./...")]
    Empty,
    /// The text is over 64 KiB.
    #[error("a board may take up to 64 KiB, and this is longer")]
    TooLong,
    /// The text is one run of this many squares, which is not a square number.
    #[error("{0} squares in one run do not make a square board; end each row with /")]
    NotSquare(usize),
    /// A row differs in length from the first.
    #[error(
        "the rows differ in length: row {row} has {found}, but row 1 has {expected}; \
         write a dot for each empty square"
    )]
    #[non_exhaustive]
    UnequalRows {
        /// Which row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A square holds `0`.
    #[error("row {row}: 0 could mean O or an empty square; write the letter O, or a dot for empty")]
    #[non_exhaustive]
    AmbiguousZero {
        /// Which row, from 1.
        row: usize,
    },
    /// A square holds neither a mark nor a sign for empty.
    #[error("row {row}: {sign:?} is not a mark; write X, O, or a dot for empty")]
    #[non_exhaustive]
    UnknownSign {
        /// Which row, from 1.
        row: usize,
        /// What the square holds.
        sign: String,
    },
    /// The text does not show where the squares are: say, its blanks make no square board.
    #[error(
        "spaces stand for empty squares only where that makes the board square and leaves no \
         doubt; write it with dots, like XO./.X./..O"
    )]
    AmbiguousSpaces,
    /// The squares hold numbers such as 1, -1 and 0.
    #[error("nothing says which number is X and which is O; write X, O, and a dot for empty")]
    NumbersForMarks,
    /// One run of squares would make a square board, but for this word.
    #[error("{0:?} is not a square, and the board is whole without it; leave it out")]
    ExtraWord(String),
    /// The text could be any of these boards, each given as its rows joined by `/`.
    #[error("this could be {}; write the one that you mean", with_sizes(.0))]
    SeveralReadings(Vec<String>),
    /// Never returned: [`SeveralReadings`](ParseBoardError::SeveralReadings) names the boards.
    #[error("this could be either of two boards; write its rows like XO./.X./...")]
    TwoReadings,
    /// There are more or fewer labels than rows or columns.
    #[error("the labels do not match the squares; write the rows alone, like XO./.X./...")]
    UnevenLabels,
    /// More than one line holds rows joined by `/`.
    #[error("these lines look like several boards; give one at a time")]
    SeveralBoards,
    /// A list is malformed.
    #[error("the list's brackets or quotes do not pair up; write one like [[X, O], [_, _]]")]
    MalformedList,
    /// This word after the rows is not understood.
    #[error("cannot use {0:?}; after the rows may come one line=NUMBER and one first=X or first=O")]
    UnknownSetting(String),
    /// The size or the line is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The players cannot have taken turns.
    #[error("the counts are off: taking turns from {first} never gives X {x} marks and O {o}")]
    #[non_exhaustive]
    Counts {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
        /// The mark taken to have moved first.
        first: Mark,
    },
    /// Each mark has a line.
    #[error("both X and O have a line, but a game ends at the first")]
    BothWon,
    /// This mark has a line, and the other has moved since.
    #[error("the loser moved last: {loser} played after {0} had won", loser = .0.opponent())]
    LoserMovedLast(Mark),
    /// This mark has lines that no single move completed.
    #[error("the lines of {0} do not all pass through one last move, so the game ended earlier")]
    WonTwice(Mark),
    /// [`Board::from_marks`] was given fewer squares than the board has.
    #[error("the board has {expected} squares, but only {found} were given")]
    #[non_exhaustive]
    TooFewSquares {
        /// How many were given.
        found: usize,
        /// How many the board has.
        expected: usize,
    },
    /// [`Board::from_marks`] was given more squares than the board has.
    #[error("the board has {expected} squares, but more were given")]
    #[non_exhaustive]
    TooManySquares {
        /// How many the board has.
        expected: usize,
    },
}

/// `2×2 (X./..) or 2×1 (X./)`
fn with_sizes(boards: &[String]) -> String {
    let with_size = |board: &String| {
        let width = board.find('/').unwrap_or(0);
        format!("{width}×{} ({board})", board.split_terminator('/').count())
    };
    Vec::from_iter(boards.iter().map(with_size)).join(" or ")
}

impl Board {
    /// Whether the board that `text` draws has labels by which its squares have other names than
    /// here, as when its rows count up from the bottom.
    ///
    /// Parsing takes a board as it is drawn, with `a1` at the top left. A program that answers
    /// such a text with the name of a square should say so.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert!(Board::has_other_labels("  a b\n2 X .\n1 . ."));
    /// assert!(!Board::has_other_labels("  a b\n1 X .\n2 . ."));
    /// ```
    pub fn has_other_labels(text: &str) -> bool {
        rows_and_settings(text).is_ok_and(|(rows, _)| pasted::has_other_labels(rows))
    }
}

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
        let started_by = |first| Board::from_marks(rules, first, squares.marks.iter().copied());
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
    let mut text = text.trim_start_matches('\u{feff}');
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

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let mut text = slashed(rules.width(), self.marks());
        if Rules::sized(rules.width(), rules.height()) != Ok(rules) {
            write!(text, " line={}", rules.line())?;
        }
        // That O started shows in the rows if it has a mark more, or if X won with none more.
        let x_won = self.outcome() == Some(Outcome::Win(Mark::X));
        if self.first() == Mark::O && self.turn() == Mark::O && !x_won {
            text.push_str(" first=O");
        }
        f.pad(&text)
    }
}

/// The rows, joined by slashes.
pub(super) fn slashed(width: usize, marks: impl Iterator<Item = Option<Mark>>) -> String {
    let mut text = String::new();
    for (index, mark) in marks.enumerate() {
        if index > 0 && index % width == 0 {
            text.push('/');
        }
        text.push(match mark {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        });
    }
    // Without a slash, a single row of nine would read as 3×3.
    if text.len() == width {
        text.push('/');
    }
    text
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
