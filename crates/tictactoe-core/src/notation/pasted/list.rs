//! Arrays as programs print them, of rows, of strings or of all the squares; and rows of boxes.

use alloc::{string::String, vec::Vec};

use super::signs::{self, is_several, shows_empty};
use super::{CLOSING, OPENING, QUOTES, Reading, Rows, SEPARATORS};
use super::{characters, is_blank, is_bracket, is_drawn, plain};

pub(super) fn opens(text: &str) -> bool {
    text.trim_start().trim_start_matches("array").starts_with(OPENING)
}

/// `None` if the brackets or quotes do not pair up.
pub(super) fn read(text: &str) -> Option<Reading> {
    if let Some(rows) = boxes(text) {
        return Some(if let [run] = &rows[..] { signs::fold(run) } else { signs::read(&rows) });
    }
    let text = unwrapped(text);
    let (lists, is_flat) = (innermost(&text)?, text.matches(OPENING).count() == 1);
    if !text.contains(QUOTES) {
        // Java and Go print a blank item as it is, which leaves plain rows.
        return Some(plain::cut(&[&(lists.join("/") + if is_flat { "" } else { "/" })]));
    }
    let rows: Rows = lists.into_iter().map(items).collect::<Option<_>>()?;
    Some(match &rows[..] {
        [row] if is_flat && row.iter().all(|item| is_several(item)) => signs::read(&strings(row)),
        [run] if is_flat => signs::fold(run),
        _ => signs::read(&rows),
    })
}

/// A pair of brackets for each square: `[X][O][ ]`.
fn boxes<'a>(text: &'a str) -> Option<Rows<'a>> {
    let sign = |piece: &'a str| {
        let sign = piece.trim_start_matches([' ', ',', '\t']).strip_prefix(OPENING)?;
        let sign = sign.trim_matches(|c| c == ' ' || QUOTES.contains(&c));
        (!sign.contains(|c| " ,".contains(c) || is_bracket(c))).then_some(sign)
    };
    let row = |line: &'a str| line.trim().split_terminator(CLOSING).map(sign).collect();
    let rows: Rows = text.lines().filter(|line| !is_drawn(line)).map(row).collect::<Option<_>>()?;
    rows.iter().any(|row| row.len() > 1).then_some(rows)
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
        let (item, after) = match QUOTES.contains(&first) {
            true => rest[1..].split_once(first)?,
            false => rest.split_at(rest.find(ends_word).unwrap_or(rest.len())),
        };
        items.push(item);
        rest = after.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    Some(items)
}

/// A string for each row. Its quotes show where a row ends, so blanks may fill any shape.
fn strings<'a>(rows: &[&'a str]) -> Rows<'a> {
    let cut = |signs: fn(&str) -> Vec<&str>| rows.iter().copied().map(signs).collect();
    if rows.iter().any(|row| shows_empty(row) || row.contains(SEPARATORS)) {
        return cut(plain::words);
    }
    plain::spaced(rows).filter(|rows| rows.len() > 2).unwrap_or_else(|| cut(characters))
}
