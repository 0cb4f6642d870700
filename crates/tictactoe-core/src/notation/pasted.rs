//! Reads the squares of a board in the forms that people paste.
//!
//! 1. [`clean`] and [`labels`] take off what surrounds the squares.
//! 2. [`grid`], [`list`] or [`plain`] cuts the rest into rows of signs. A blank may be a square or
//!    a margin, and a line of dashes a row or a rule, so each may offer several readings.
//! 3. [`signs`] turns each sign into a mark or an empty square, by one table.
//! 4. [`settle`] picks a reading.

mod grid;
mod labels;
mod list;
mod plain;
mod signs;

use alloc::{string::String, vec, vec::Vec};

use super::{ParseBoardError, square::narrow};
use signs::Squares;

/// The sign in each square, row by row.
type Rows<'a> = Vec<Vec<&'a str>>;
type Reading = Result<Squares, ParseBoardError>;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn read(text: &str) -> Reading {
    let text = clean(text);
    let is_content = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("```");
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_content).collect();
    // Numbers along an edge may also be empty squares that show their own numbers.
    match (settle(&cut(&lines)), labels::read(&lines)) {
        (Err(_), Some(labelled)) => labelled,
        (whole, Some(labelled)) => settle(&[whole, labelled]),
        (whole, None) => whole,
    }
}

/// Evens out what differs only in looks.
fn clean(text: &str) -> String {
    let styles_an_emoji = |c: &char| ['\u{fe0e}', '\u{fe0f}', '\u{20e3}'].contains(c);
    let plain = |c| if ['\u{a0}', '\u{3000}'].contains(&c) { ' ' } else { narrow(c) };
    let text: String = text.chars().filter(|c| !styles_an_emoji(c)).map(plain).collect();
    // Brackets set off the last move and the winning line, unless they enclose more than marks.
    let highlights = [("(X)", " X "), ("[X]", " X "), ("(O)", " O "), ("[O]", " O ")];
    let bare = highlights.iter().fold(text.clone(), |text, (from, to)| text.replace(from, to));
    if list::opens(&text) || bare.contains(OPENING) { text } else { bare }
}

/// The readings of the lines' form, with the one that takes them at face value first.
fn cut(lines: &[&str]) -> Vec<Reading> {
    let text = lines.join("\n");
    if text.contains(BARS) {
        grid::readings(lines)
    } else if list::opens(&text) {
        vec![list::read(&text).unwrap_or(Err(ParseBoardError::MalformedList))]
    } else {
        plain::readings(lines)
    }
}

/// The first reading stands unless another is better. People keep to one sign for an empty square,
/// so that counts most, and then that the board is square. Only both overturn a refusal.
fn settle(readings: &[Reading]) -> Reading {
    let (first, others) = readings.split_first().ok_or(ParseBoardError::Empty)?;
    let rank = |board: &&Squares| (board.is_uniform, board.is_uniform && board.is_square());
    let to_beat = first.as_ref().map_or((true, false), |board| rank(&board));
    let better = || others.iter().flatten().filter(|board| rank(board) > to_beat);
    let Some(best) = better().max_by_key(rank) else { return first.clone() };
    let is_tied = better().any(|other| rank(&other) == rank(&best) && other != best);
    if is_tied { Err(ParseBoardError::TwoReadings) } else { Ok(best.clone()) }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

fn is_bare(line: &str) -> bool {
    line.split(BARS).all(is_blank)
}

fn is_bracket(c: char) -> bool {
    OPENING.contains(&c) || CLOSING.contains(&c)
}

/// Whether the text has nothing but what rules and frames are drawn with.
fn is_drawn(text: &str) -> bool {
    text.chars().all(|c| "-_=+:| \t".contains(c) || ('─'..='╿').contains(&c))
}

fn is_square(rows: &Rows) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

fn characters(row: &str) -> Vec<&str> {
    row.split_inclusive(|_| true).collect()
}

fn width(text: &str) -> usize {
    text.chars().count()
}
