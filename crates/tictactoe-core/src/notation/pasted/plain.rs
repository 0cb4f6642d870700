//! Rows on lines or between slashes, with their squares side by side or apart.

use alloc::vec;
use alloc::vec::Vec;

use super::reading::Reading;
use super::reading::Support::{Likely, Possible};
use super::signs::{is_several, shows_empty};
use super::{QUOTES, Rows, SEPARATORS, is_blank, is_drawn, is_square};
use crate::notation::ParseBoardError;

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    if lines.iter().filter(|line| line.split_terminator('/').count() > 1).count() > 1 {
        return vec![Reading::refused(ParseBoardError::SeveralBoards)];
    }
    let mut readings = cut(lines);
    if let Some(lines) = without_rules(lines) {
        readings.extend(cut(&lines).into_iter().map(|reading| reading.at_most(Possible)));
    }
    readings
}

/// The other lines, if rules run between every two of them or around them all.
fn without_rules<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_rule = |line: &&str| !is_blank(line) && is_drawn(line);
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let is_framed = bands.len() == 1 && is_rule(lines.first()?) && is_rule(lines.last()?);
    let is_ruled = is_framed || bands.iter().all(|band| band.len() == 1);

    // Where dashes stand for empty squares, a line of them as long as a row is one.
    let rows = bands.concat();
    let are_rows = rows.iter().any(|row| row.contains(['-', '_']))
        && lines.iter().map(|line| words(line).len()).is_sorted_by(|a, b| a == b);
    (is_ruled && rows.len() > 2 && !are_rows).then_some(rows)
}

fn cut(lines: &[&str]) -> Vec<Reading> {
    if lines.iter().any(|line| shows_empty(line)) {
        let lines = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
        by_row(&lines.collect::<Vec<_>>(), words)
    } else if lines.iter().any(|line| line.contains(SEPARATORS)) {
        separated(lines)
    } else {
        with_blanks(lines)
    }
}

/// Fields, of which blank ones are empty squares: `X,,O`.
fn separated(lines: &[&str]) -> Vec<Reading> {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_blank(line) || line.contains('\t'));
    let mut readings = by_row(&lines, fields);

    // If every other square has a character, the last separator may merely end the row.
    let ended: Option<Vec<_>> = lines.iter().map(|line| line.strip_suffix(SEPARATORS)).collect();
    let is_full = |line: &&str| !line.split(SEPARATORS).any(str::is_empty);
    if let Some(lines) = ended.filter(|lines| lines.len() > 2 && lines.iter().all(is_full)) {
        readings.extend(by_row(&lines, fields).into_iter().map(|r| r.at_most(Possible)));
    }
    readings
}

/// Spaces are empty squares if that makes the board square, and otherwise part a full board's.
fn with_blanks(lines: &[&str]) -> Vec<Reading> {
    let length = |line: &&str| line.chars().count();
    let width = lines.iter().copied().find(|line| !is_blank(line)).as_ref().map(length);
    let (mut rows, mut filled) = (lines.to_vec(), lines.to_vec());
    rows.retain(|line| !is_blank(line) || width.is_none_or(|width| width == length(line)));
    filled.retain(|line| !is_blank(line));

    let mut squares = by_row(&rows, characters);
    squares.extend(spaced(&rows).map(|rows| Reading::new(Likely, &rows)));
    squares.retain(|r| r.support == Likely && r.squares.as_ref().is_ok_and(|s| s.is_square()));
    if !squares.is_empty() {
        return squares;
    }
    // Lone marks among spaces are what is left of a wider board.
    let is_sparse = lines.iter().any(|line| line.contains(' '))
        && !filled.is_empty()
        && filled.iter().all(|line| line.trim().chars().count() == 1);
    let support = if is_sparse { Possible } else { Likely };
    by_row(&filled, words).into_iter().map(|reading| reading.at_most(support)).collect()
}

/// Cuts each row with `signs`. A lone line without a slash holds the whole board.
fn by_row(lines: &[&str], signs: fn(&str) -> Vec<&str>) -> Vec<Reading> {
    let rows: Rows = lines.iter().flat_map(|line| line.split_terminator('/')).map(signs).collect();
    match (lines, &rows[..]) {
        ([line], [run]) if !line.contains('/') && run.iter().all(|word| is_several(word)) => {
            vec![Reading::new(Likely, &run.iter().copied().map(characters).collect())]
        }
        ([line], [run]) if !line.contains('/') => {
            vec![Reading::folded(Likely, run), Reading::new(Possible, &rows)]
        }
        _ => vec![Reading::new(Likely, &rows)],
    }
}

/// The signs of a row in which no blank is a square: `XO.`, `X O .` or `X, O, .,`.
pub(super) fn words(row: &str) -> Vec<&str> {
    fields(row.trim().trim_end_matches(SEPARATORS))
}

fn fields(row: &str) -> Vec<&str> {
    if row.contains(SEPARATORS) {
        return row.split(SEPARATORS).map(|field| field.trim().trim_matches(QUOTES)).collect();
    }
    match row.split_whitespace().collect::<Vec<_>>() {
        words if words.len() == 1 => characters(words[0]),
        words => words,
    }
}

pub(super) fn characters(row: &str) -> Vec<&str> {
    row.split_inclusive(|_| true).collect()
}

/// A square board with a space between its squares, any of which may be blank: `X   O`.
pub(super) fn spaced<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let row = |row: &'a str| {
        let signs = characters(row);
        let is_spaced = signs.iter().skip(1).step_by(2).all(|&gap| gap == " ");
        is_spaced.then(|| signs.into_iter().step_by(2).collect())
    };
    let rows = lines.iter().flat_map(|line| line.split_terminator('/'));
    rows.map(row).collect::<Option<Rows>>().filter(is_square)
}
