//! A board to and from text. Every form is reduced to the same squares, which are validated once.

use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{excerpt, pasted, reachable};
use crate::game::{Board, Mark, Outcome, Rules, RulesError, Square, SquareSet};

const MAX_BYTES: usize = 64 * 1024;

/// Why text is not a board.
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
    /// Spaces seem to stand for empty squares, on a board that is not square.
    #[error("spaces stand for empty squares only where that makes the board square; write dots")]
    AmbiguousSpaces,
    /// The squares hold numbers such as 1, -1 and 0.
    #[error("nothing says which number is X and which is O; write X, O, and a dot for empty")]
    NumbersForMarks,
    /// One run of squares would make a square board, but for this word.
    #[error("{0:?} is not a square, and the board is whole without it; leave it out")]
    ExtraWord(String),
    /// The text could be either of two boards.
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
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Board, ParseBoardError> {
        if text.len() > MAX_BYTES {
            return Err(ParseBoardError::TooLong);
        }
        let (text, line, first) = split_settings(text.trim_start_matches('\u{feff}'))?;
        let squares = pasted::read(text)?;
        let ((width, height), marks) = (squares.size(), &squares.marks);
        let rules = match line {
            Some(line) => Rules::new(width, height, line)?,
            None => Rules::sized(width, height)?,
        };
        let held = |mark| -> SquareSet {
            rules.squares().iter().filter(|&s| marks[rules.index(s)] == Some(mark)).collect()
        };
        let reach = |first| reachable::board(rules, first, held(Mark::X), held(Mark::O));
        match first {
            Some(first) => reach(first),
            None => reach(Mark::X).or_else(|reason| reach(Mark::O).or(Err(reason))),
        }
    }
}

/// Takes `line=` and `first=` off the end. Spaces before them may be squares, so only one goes.
/// A word that closes a bracket, as NumPy's `dtype=object)` does, belongs to the rows.
fn split_settings(mut text: &str) -> Result<(&str, Option<usize>, Option<Mark>), ParseBoardError> {
    let (mut line, mut first) = (None, None);
    while let Some((rest, word)) = text.trim_end().rsplit_once(char::is_whitespace)
        && let Some((key, value)) = word.split_once('=')
        && key.starts_with(char::is_alphabetic)
        && !word.ends_with(')')
    {
        let refuse = || ParseBoardError::UnknownSetting(excerpt(word));
        match key.to_ascii_lowercase().as_str() {
            "line" if line.is_none() => line = Some(value.parse().map_err(|_| refuse())?),
            "first" if first.is_none() => first = Some(value.parse().map_err(|_| refuse())?),
            _ => return Err(refuse()),
        }
        text = rest;
    }
    Ok((text, line, first))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let mut text = String::new();
        for row in 0..rules.height() {
            text.extend((0..rules.width()).map(|column| match self.get(Square::at(column, row)) {
                Some(Mark::X) => 'X',
                Some(Mark::O) => 'O',
                None => '.',
            }));
            if row == 0 || row + 1 < rules.height() {
                text.push('/');
            }
        }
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

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
