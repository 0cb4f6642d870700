//! A board as text: on one line, or drawn with its labels.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::game::{Board, Mark, Outcome, Rules, Square};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, before_settings) = if f.alternate() {
            (drawn(self), '\n')
        } else {
            (slashed(self.rules().width(), self.marks()), ' ')
        };
        let settings = settings(self);
        if !settings.is_empty() {
            text.push(before_settings);
            text.push_str(&settings.join(" "));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// `line=` and `first=`, each only if the rows do not imply it.
fn settings(board: &Board) -> Vec<String> {
    let rules = board.rules();
    let mut settings = Vec::new();
    if Rules::sized(rules.width(), rules.height()) != Ok(rules) {
        settings.push(format!("line={}", rules.line()));
    }
    // That O started shows in the rows if it has a mark more, or if X won with none more.
    let x_won = board.outcome() == Some(Outcome::Win(Mark::X));
    if board.first() == Mark::O && board.turn() == Mark::O && !x_won {
        settings.push("first=O".into());
    }
    settings
}

/// The rows, joined by slashes.
pub(super) fn slashed(width: usize, marks: impl IntoIterator<Item = Option<Mark>>) -> String {
    let mut text = String::new();
    for (index, mark) in marks.into_iter().enumerate() {
        if index > 0 && index % width == 0 {
            text.push('/');
        }
        text.push(sign(mark));
    }
    // Without a slash, a single row of nine would read as 3×3.
    if text.len() == width {
        text.push('/');
    }
    text
}

/// A line of letters, and then each row after its number.
fn drawn(board: &Board) -> String {
    let rules = board.rules();
    let digits = if rules.height() < 10 { 1 } else { 2 };
    let mut text = " ".repeat(digits);
    for letter in ('a'..).take(rules.width()) {
        text.extend([' ', letter]);
    }
    for row in 0..rules.height() {
        text.push_str(&format!("\n{:digits$}", row + 1));
        for column in 0..rules.width() {
            text.extend([' ', sign(board.get(Square::at(column, row)))]);
        }
    }
    text
}

fn sign(mark: Option<Mark>) -> char {
    match mark {
        Some(Mark::X) => 'X',
        Some(Mark::O) => 'O',
        None => '.',
    }
}
