//! Arrays as programs print them, of rows, of strings or of all the squares; and rows of boxes.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::rows::is_drawn;
use super::signs::{self, are_marks, is_several};
use super::{
    CLOSING, Cells, OPENING, QUOTES, Reading, blanks, characters, is_blank, is_bracket, plain,
};
use crate::notation::ParseBoardError::MalformedList;

pub(super) fn opens(text: &str) -> bool {
    text.trim_start().trim_start_matches("array").starts_with(OPENING)
}

pub(super) fn readings(text: &str) -> Vec<Reading> {
    let readings = match boxes(text).as_deref() {
        Some([run]) => Some(vec![Reading::even(signs::fold(run))]),
        Some(rows) => Some(vec![Reading::even(signs::read(rows))]),
        None => array(&unwrapped(text)),
    };
    readings.unwrap_or(vec![Reading::even(Err(MalformedList))])
}

/// `None` if the brackets or quotes do not pair up.
fn array(text: &str) -> Option<Vec<Reading>> {
    let lists = innermost(text)?;
    let is_flat = text.matches(OPENING).count() == 1;
    if !text.contains(QUOTES) {
        // Java and Go print a blank item as it is, which leaves plain rows.
        return Some(if is_flat { plain::readings(&lists) } else { plain::cut(&lists) });
    }
    let rows: Cells = lists.into_iter().map(items).collect::<Option<_>>()?;
    Some(match &rows[..] {
        [list] if is_flat && list.iter().all(|item| is_several(item)) => strings(list),
        [run] if is_flat => vec![Reading::even(signs::fold(run))],
        _ => vec![Reading::even(signs::read(&rows))],
    })
}

/// A pair of brackets for each square: `[X][O][ ]`.
fn boxes(text: &str) -> Option<Cells<'_>> {
    let mut rows = Cells::new();
    for line in text.lines().filter(|line| !is_drawn(line)) {
        rows.push(line.trim().split_terminator(CLOSING).map(boxed_sign).collect::<Option<_>>()?);
    }
    rows.iter().any(|row| row.len() > 1).then_some(rows)
}

/// The sign in a box that has lost its closing bracket.
fn boxed_sign(piece: &str) -> Option<&str> {
    let inside = piece.trim_start_matches([' ', ',', '\t']).strip_prefix(OPENING)?;
    let sign = inside.trim_matches(|c| c == ' ' || QUOTES.contains(&c));
    (!sign.contains(|c| " ,".contains(c) || is_bracket(c))).then_some(sign)
}

/// Without NumPy's `array(…)` around the list, and Rust's `Some(…)` around an item.
fn unwrapped(text: &str) -> String {
    let array = text.trim().strip_prefix("array(").and_then(|list| list.strip_suffix(')'));
    let text = array.map_or(text, |list| list.split_once("dtype=").map_or(list, |(list, _)| list));
    let mut pieces = text.split("Some(");
    let start = String::from(pieces.next().unwrap_or_default());
    pieces.fold(start, |text, piece| text + &piece.replacen(')', "", 1))
}

/// What each pair of brackets holds, if it holds no others.
fn innermost(text: &str) -> Option<Vec<&str>> {
    let (mut lists, mut depth, mut has_just_opened) = (Vec::new(), 0_usize, false);
    for piece in text.split_inclusive(is_bracket) {
        let before = piece.strip_suffix(is_bracket).unwrap_or(piece);
        let (opens, closes) = (piece.ends_with(OPENING), piece.ends_with(CLOSING));
        if closes && has_just_opened {
            // With an item a line, the last one may have a comma too.
            let is_tall = before.contains('\n');
            lists.push(if is_tall { before.trim().trim_end_matches(',') } else { before });
        } else if !before.split([',', ';']).all(is_blank) {
            return None;
        }
        depth = (depth + usize::from(opens)).checked_sub(usize::from(closes))?;
        has_just_opened = opens;
    }
    (depth == 0).then_some(lists)
}

fn items(list: &str) -> Option<Vec<&str>> {
    let (mut items, mut rest) = (Vec::new(), list.trim());
    while let Some(first) = rest.chars().next() {
        let ends_word = |c: char| c == ',' || c.is_whitespace();
        let (item, after) = if QUOTES.contains(&first) {
            rest[1..].split_once(first)?
        } else {
            rest.split_at(rest.find(ends_word).unwrap_or(rest.len()))
        };
        items.push(item);
        rest = after.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    Some(items)
}

/// A string for each row. Its quotes show where a row ends, so blanks may fill any shape.
fn strings(rows: &[&str]) -> Vec<Reading> {
    if !are_marks(&rows.concat()) {
        return plain::cut(rows);
    }
    let packed: Cells = rows.iter().copied().map(characters).collect();
    let mut readings = blanks::readings(rows);
    readings.retain(|spaced| spaced.is_even && rows.len() > 2);
    readings.push(Reading::even(signs::read(&packed)));
    readings
}
