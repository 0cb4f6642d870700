//! Reads the squares of a board in the forms that people paste.
//!
//! A text seldom says which of its blanks, dashes and digits are squares, and which are decoration.
//! So each part lists the ways to cut the text, and [`decide`] picks the likeliest, or refuses a tie.
//!
//! | Part | Its doubt |
//! | --- | --- |
//! | [`labels`] | Is a number at the edge a label, or an empty square's own? |
//! | [`rows`] | Is a line of dashes, or of bare bars, a row? |
//! | [`grid`] | Is a cell outside the bars a square? Is a thin column a gap? |
//! | [`plain`] | Is a blank line a row, or a spacer? |
//! | [`blanks`] | Is a blank a square, or a spacer? |
//! | [`fields`] | Does a tab part two squares, or indent them? |
//! | [`list`] | None: brackets and quotes show the squares. |

mod blanks;
mod colours;
mod fields;
mod grid;
mod labels;
mod list;
mod plain;
mod rows;
mod signs;

use alloc::string::String;
use alloc::vec::Vec;

use super::ParseBoardError;
use super::printed::slashed;
use super::square::narrow;
use labels::Labelled;
use signs::Squares;

/// The text of each square, row by row.
type Cells<'a> = Vec<Vec<&'a str>>;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// One way to cut a text into squares.
struct Reading {
    squares: Result<Squares, ParseBoardError>,
    /// Whether the text is just how this board would be drawn. An uneven reading has to suppose
    /// something, such as that the lines were indented or trimmed.
    is_even: bool,
}

impl Reading {
    fn even(squares: Result<Squares, ParseBoardError>) -> Reading {
        Reading { squares, is_even: true }
    }
}

pub(super) fn read(text: &str) -> Result<Squares, ParseBoardError> {
    let text = clean(text);
    let lines = lines(&text);
    let mut readings = Labelled::find(&lines).map(|board| board.readings()).unwrap_or_default();
    readings.extend(unlabelled(&lines));
    decide(&readings)
}

/// The one rule. People keep to one sign for an empty square, and mostly play on square boards. So
/// the best reading has one sign for empty; after that it is square; and after that it is even.
/// An uneven reading counts only with both of the other merits, from 3×3 up. A tie is refused.
fn decide(readings: &[Reading]) -> Result<Squares, ParseBoardError> {
    let mut ranked = Vec::new();
    for Reading { squares, is_even } in readings {
        let Ok(squares) = squares else { continue };
        let (width, height) = squares.size();
        // A lone square is not called square, as almost any scrap of text can be read as one.
        let is_square = width == height && width > 1;
        if *is_even || (squares.has_one_empty_sign && is_square && width > 2) {
            ranked.push(((squares.has_one_empty_sign, is_square, *is_even), squares));
        }
    }
    let Some(best_rank) = ranked.iter().map(|&(rank, _)| rank).max() else {
        let first_even = readings.iter().find(|reading| reading.is_even);
        return first_even.ok_or(ParseBoardError::AmbiguousSpaces)?.squares.clone();
    };

    let mut best: Vec<&Squares> = Vec::new();
    for (rank, squares) in ranked {
        if rank == best_rank && !best.contains(&squares) {
            best.push(squares);
        }
    }
    let as_text = |squares: &Squares| slashed(squares.size().0, squares.rows.concat());
    match best[..] {
        [only] => Ok(only.clone()),
        _ => Err(ParseBoardError::SeveralReadings(best.into_iter().map(as_text).collect())),
    }
}

fn unlabelled(lines: &[&str]) -> Vec<Reading> {
    let text = colours::as_marks(lines.join("\n"));
    let lines: Vec<&str> = text.split('\n').collect();
    if text.contains(BARS) {
        grid::readings(&lines)
    } else if list::opens(&text) {
        list::readings(&text)
    } else {
        plain::readings(&lines)
    }
}

/// Evens out what differs only in looks.
fn clean(text: &str) -> String {
    let mut clean = String::new();
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {} // These only style an emoji.
            '\u{a0}' | '\u{3000}' => clean.push(' '),
            '\r' => clean.push('\n'),
            _ => clean.push(narrow(c)),
        }
    }
    // Brackets set off the last move and the winning line, unless they enclose more than marks.
    let mut bare = clean.clone();
    for (set_off, mark) in [("(X)", " X "), ("[X]", " X "), ("(O)", " O "), ("[O]", " O ")] {
        bare = bare.replace(set_off, mark);
    }
    if list::opens(&clean) || bare.contains(OPENING) { clean } else { bare }
}

/// It leaves out a code fence.
fn lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim_start().starts_with("```")).collect()
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

fn is_bracket(c: char) -> bool {
    OPENING.contains(&c) || CLOSING.contains(&c)
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// The cells that are neither first nor last in their row.
fn inner<'a>(cells: &Cells<'a>) -> impl Iterator<Item = &'a str> {
    cells.iter().flat_map(|row| row.get(1..row.len() - 1).unwrap_or_default()).copied()
}
