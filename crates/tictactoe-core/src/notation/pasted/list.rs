//! Arrays as programs print them, of rows, of strings or of all the squares; and rows of boxes.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::plain::{characters, spaced, words};
use super::reading::Reading;
use super::reading::Support::{Likely, Possible};
use super::signs::{is_several, shows_empty};
use super::{BRACKETS, QUOTES, Rows, SEPARATORS, is_blank};
use crate::notation::ParseBoardError;

const OPENING: [char; 3] = [BRACKETS[0], BRACKETS[1], BRACKETS[2]];

pub(super) fn opens(line: &str) -> bool {
    line.trim_start().trim_start_matches("array").starts_with(OPENING)
}

pub(super) fn readings(text: &str) -> Vec<Reading> {
    cut(&unwrapped(text)).unwrap_or_else(|| vec![Reading::refused(ParseBoardError::MalformedList)])
}

/// Without NumPy's `array(…)` around the list, and Rust's `Some(…)` around an item.
fn unwrapped(text: &str) -> String {
    let array = text.trim().strip_prefix("array(").and_then(|list| list.strip_suffix(')'));
    let text = array.map_or(text, |list| list.split_once("dtype=").map_or(list, |(list, _)| list));
    let mut pieces = text.split("Some(");
    let start = String::from(pieces.next().unwrap_or_default());
    pieces.fold(start, |text, piece| text + &piece.replacen(')', "", 1))
}

/// `None` if the brackets or quotes do not pair up.
fn cut(text: &str) -> Option<Vec<Reading>> {
    let lists = innermost(text)?;
    let rows: Rows = lists.iter().copied().map(items).collect::<Option<_>>()?;
    let openings = text.matches(OPENING).count();
    let is_bare = !lists.iter().any(|list| list.contains(QUOTES) || list.contains(','));
    let are_boxes = openings == lists.len()
        && rows.iter().all(|items| items.len() < 2)
        && text.lines().any(|line| line.matches(OPENING).count() > 1);

    let board = |rows: &Rows| match &rows[..] {
        [run] if openings == 1 || are_boxes => Reading::folded(Likely, run),
        _ => Reading::new(Likely, rows),
    };
    Some(match &rows[..] {
        _ if are_boxes => {
            let mut signs = rows.iter().map(|items| items.first().copied().unwrap_or_default());
            let counts = text.lines().map(|line| line.matches(OPENING).count()).filter(|&n| n > 0);
            vec![board(&counts.map(|count| signs.by_ref().take(count).collect()).collect())]
        }
        [row] if openings == 1 && row.iter().all(|item| is_several(item)) => strings(row),
        // Go parts items by spaces alone, even blank items.
        [_, _, ..] if is_bare => {
            let blanks = [spaced(&lists), Some(lists.iter().copied().map(characters).collect())];
            let mut readings = vec![board(&rows.iter().map(|items| apart(items)).collect())];
            readings.extend(blanks.iter().flatten().map(|rows| Reading::new(Possible, rows)));
            readings
        }
        _ if text.contains(QUOTES) => vec![board(&rows)],
        // Java prints a blank item as it is, so a last comma may have one after it.
        _ => {
            let mut longer = rows.clone();
            let ended = longer.iter_mut().zip(&lists).filter(|(_, l)| l.trim_end().ends_with(','));
            ended.for_each(|(row, _)| row.push(""));
            let has_blank_items = rows.iter().flatten().any(|item| is_blank(item));
            if has_blank_items { vec![board(&longer)] } else { vec![board(&rows), board(&longer)] }
        }
    })
}

/// The signs of a row, which may have been printed as one word: `[XO.]`.
fn apart<'a>(items: &[&'a str]) -> Vec<&'a str> {
    match items {
        [word] if is_several(word) => characters(word),
        _ => items.to_vec(),
    }
}

/// A string for each row. Its quotes show where a row ends, so blanks may fill any shape.
fn strings(rows: &[&str]) -> Vec<Reading> {
    let cut = |signs: fn(&str) -> Vec<&str>| rows.iter().copied().map(signs).collect();
    if rows.iter().any(|row| shows_empty(row) || row.contains(SEPARATORS)) {
        return vec![Reading::new(Likely, &cut(words))];
    }
    let spaced = spaced(rows).filter(|rows| rows.len() > 2);
    vec![Reading::new(Likely, &spaced.unwrap_or_else(|| cut(characters)))]
}

/// What each pair of brackets holds, if it holds no others.
fn innermost(text: &str) -> Option<Vec<&str>> {
    let (mut lists, mut depth, mut has_just_opened) = (Vec::new(), 0_usize, false);
    for piece in text.split_inclusive(BRACKETS) {
        let before = piece.strip_suffix(BRACKETS).unwrap_or(piece);
        let opens = piece.ends_with(OPENING);
        let closes = piece.ends_with(BRACKETS) && !opens;
        if closes && has_just_opened {
            lists.push(before);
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
