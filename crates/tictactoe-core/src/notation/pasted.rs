//! Reads the squares of a board in the forms that people paste.
//!
//! A blank may be a square or a margin, and a line of dashes a row or a rule. So no step guesses:
//! each passes on every [`Reading`] that makes sense, and the last one chooses.
//!
//! 1. [`clean`] and [`labels`] take off what surrounds the squares.
//! 2. [`grid`], [`list`] or [`plain`] cuts the rest into rows of signs. A grid asks [`columns`]
//!    which of its cells are squares.
//! 3. [`signs`] turns each sign into a mark or an empty square, by one table.
//! 4. [`settle`] picks a reading, or refuses the text.

mod columns;
mod grid;
mod labels;
mod list;
mod plain;
mod reading;
mod signs;

use alloc::string::String;
use alloc::vec::Vec;

use super::square::narrow;
use crate::notation::ParseBoardError;
use reading::{Reading, settle};
use signs::Squares;

/// The sign in each square, row by row.
type Rows<'a> = Vec<Vec<&'a str>>;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn read(text: &str) -> Result<Squares, ParseBoardError> {
    let text = clean(text);
    let is_content = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("```");
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_content).collect();
    let mut readings = labels::readings(&lines);
    readings.extend(cut(&lines));
    settle(readings)
}

/// Evens out what differs only in looks.
fn clean(text: &str) -> String {
    let styles_an_emoji = |c: &char| ['\u{fe0e}', '\u{fe0f}', '\u{20e3}'].contains(c);
    let plain = |c| if ['\u{a0}', '\u{3000}'].contains(&c) { ' ' } else { narrow(c) };
    let text: String = text.chars().filter(|c| !styles_an_emoji(c)).map(plain).collect();
    if list::opens(&text) {
        return text;
    }
    // Brackets set off the last move and the winning line, unless they enclose more than marks.
    let highlights = [("(X)", " X "), ("[X]", " X "), ("(O)", " O "), ("[O]", " O ")];
    let bare = highlights.iter().fold(text.clone(), |text, (from, to)| text.replace(from, to));
    if bare.contains(BRACKETS) { text } else { bare }
}

/// Hands the lines to the reader of their form.
fn cut(lines: &[&str]) -> Vec<Reading> {
    if lines.iter().any(|line| line.contains(BARS)) {
        grid::readings(lines)
    } else if lines.iter().find(|line| !is_blank(line)).is_some_and(|line| list::opens(line)) {
        list::readings(&lines.join("\n"))
    } else {
        plain::readings(lines)
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// Whether the text has nothing but what rules and frames are drawn with.
fn is_drawn(text: &str) -> bool {
    text.chars().all(|c| "-_=+:| \t".contains(c) || ('─'..='╿').contains(&c))
}

fn is_square(rows: &Rows) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}
