//! Each reason to refuse a board, with what would work instead.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::game::{Mark, RulesError};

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
    /// One run of squares would make a square board, but for this word.
    #[error("{0:?} is not a square, and the board is whole without it; leave it out")]
    ExtraWord(String),
    /// The text could be any of these boards, each given as its rows joined by `/`.
    #[error("this could be {}; write the one that you mean", with_sizes(.0))]
    SeveralReadings(Vec<String>),
    /// There are more or fewer labels than rows or columns.
    #[error("the labels do not match the squares; write the rows alone, like XO./.X./...")]
    UnevenLabels,
    /// These labels skip the letter `i`, or count from 0 beside letters. By them, the name of a
    /// square would mean another.
    #[error(
        "the labels {0} give squares other names; label with a, b, c and 1, 2, 3, skipping none"
    )]
    OtherLabels(String),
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
    /// [`Board::from_marks`](crate::Board::from_marks) was given fewer squares than the board has.
    #[error("the board has {expected} squares, but only {found} were given")]
    #[non_exhaustive]
    TooFewSquares {
        /// How many were given.
        found: usize,
        /// How many the board has.
        expected: usize,
    },
    /// [`Board::from_marks`](crate::Board::from_marks) was given more squares than the board has.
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
