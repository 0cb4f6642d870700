//! What the sign in a square means.

use alloc::vec::Vec;

use super::{Cells, characters, is_blank};
use crate::game::Mark;
use crate::notation::{ParseBoardError, excerpt};

/// Letters match in either case. The third and fourth sign of each mark are Cyrillic.
const SIGNS: [(Meaning, &[&str]); 6] = [
    (Meaning::Mark(Mark::X), &["x", ":x", "х", "Х", "×", "✕", "✖", "✗", "✘", "❌", "❎"]),
    (Meaning::Mark(Mark::O), &["o", ":o", "о", "О", "○", "◯", "〇", "⭕", "🅾"]),
    (Meaning::Empty, &[".", "", "_", "-", "·", "•", "□", "▫", "◻", "◽", "⬜", "⬛"]),
    (Meaning::Empty, &["▪", "◼", "◾", "🔲", "🔳", "➖"]),
    (Meaning::Empty, &["none", "null", "nil", "empty", "blank", "undefined"]),
    (Meaning::EmptyThroughout, &["b", "e", "n"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Mark(Mark),
    Empty,
    /// Empty if no other sign is, since a stray letter is more likely a slip.
    EmptyThroughout,
    /// Empty if it is the square's own number.
    Number(usize),
}

/// A rectangle of marks, not yet checked against any rules.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::notation) struct Squares {
    /// At least one, and all of the same length.
    pub rows: Vec<Vec<Option<Mark>>>,
    /// Whether all the empty squares are written in one way.
    pub has_one_empty_sign: bool,
}

impl Squares {
    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    pub fn is_oblong(&self) -> bool {
        self.rows[0].len() != self.rows.len()
    }

    pub fn turned(mut self, is_upside_down: bool, is_sideways: bool) -> Squares {
        if is_upside_down {
            self.rows.reverse();
        }
        if is_sideways {
            let column = |index| self.rows.iter().map(|row| row[index]).collect();
            self.rows = (0..self.rows[0].len()).map(column).collect();
        }
        self
    }
}

fn meaning(sign: &str) -> Option<Meaning> {
    let listed = SIGNS.iter().find(|(_, signs)| signs.iter().any(|s| s.eq_ignore_ascii_case(sign)));
    listed.map(|&(meaning, _)| meaning).or_else(|| sign.parse().ok().map(Meaning::Number))
}

pub(super) fn read(rows: &[Vec<&str>]) -> Result<Squares, ParseBoardError> {
    let signs: Vec<_> = rows.iter().flatten().map(|s| (s.trim(), meaning(s.trim()))).collect();
    let mut empties = signs.iter().filter_map(|&(sign, meaning)| match meaning? {
        Meaning::Mark(_) => None,
        Meaning::Number(_) => Some("any number"),
        Meaning::Empty | Meaning::EmptyThroughout => Some(sign),
    });
    let first = empties.next().unwrap_or_default();
    let has_one_empty_sign = empties.all(|sign| sign.eq_ignore_ascii_case(first));

    // A lone 0 may be the letter O. It takes an O or another number to show that it is not.
    let counts_from_zero = signs.iter().enumerate().any(|(index, &(_, meaning))| {
        index > 0 && meaning == Some(Meaning::Number(index))
            || signs[0].0 == "0" && meaning == Some(Meaning::Mark(Mark::O))
    });
    let first_number = if has_one_empty_sign && counts_from_zero { 0 } else { 1 };

    let (mut marks, width) = (Vec::new(), rows.first().map_or(0, Vec::len));
    for (row, found) in (1..).zip(rows.iter().map(Vec::len)) {
        for &(sign, meaning) in &signs[marks.len()..][..found] {
            marks.push(match meaning {
                Some(Meaning::Mark(mark)) => Some(mark),
                Some(Meaning::Empty) => None,
                Some(Meaning::EmptyThroughout) if has_one_empty_sign => None,
                Some(Meaning::Number(number)) if number == first_number + marks.len() => None,
                _ if sign == "0" => return Err(ParseBoardError::AmbiguousZero { row }),
                _ => return Err(ParseBoardError::UnknownSign { row, sign: excerpt(sign) }),
            });
        }
        if found != width {
            return Err(ParseBoardError::UnequalRows { row, found, expected: width });
        }
    }
    if width == 0 {
        return Err(ParseBoardError::Empty);
    }
    Ok(Squares { rows: marks.chunks(width).map(<[_]>::to_vec).collect(), has_one_empty_sign })
}

pub(super) fn is_mark(sign: &str) -> bool {
    matches!(meaning(sign), Some(Meaning::Mark(_)))
}

/// Whether the text has nothing but marks and blanks.
pub(super) fn are_marks(text: &str) -> bool {
    characters(text).into_iter().all(|sign| is_blank(sign) || is_mark(sign))
}

/// Whether a word is several signs, as `XO.` is and `null` is not.
pub(super) fn is_several(word: &str) -> bool {
    word.chars().nth(1).is_some() && matches!(meaning(word), None | Some(Meaning::Number(_)))
}

/// Folds one run of signs into a square board. A run of whole rows may have any shape.
pub(super) fn fold(run: &[&str]) -> Result<Squares, ParseBoardError> {
    if run.iter().all(|word| is_several(word)) {
        return read(&run.iter().copied().map(characters).collect::<Cells>());
    }
    let side = run.len().isqrt();
    let stray_word = run.iter().map(|sign| sign.trim()).find(|sign| meaning(sign).is_none());
    if let Some(word) = stray_word.filter(|_| side > 1 && run.len() == side * side + 1) {
        return Err(ParseBoardError::ExtraWord(excerpt(word)));
    } else if run.len() != side * side {
        return Err(ParseBoardError::NotSquare(run.len()));
    }
    // A lone `none` or `-` is more likely a slip than the empty 1×1 board.
    if side == 1 && !matches!(meaning(run[0]), None | Some(Meaning::Mark(_))) && run != ["."] {
        return Err(ParseBoardError::Empty);
    }
    read(&run.chunks(side.max(1)).map(<[_]>::to_vec).collect::<Cells>())
}
