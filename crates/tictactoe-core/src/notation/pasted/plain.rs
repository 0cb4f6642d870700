//! Rows on lines or between slashes, with their squares side by side or apart.

use alloc::{vec, vec::Vec};

use super::signs::{self, is_several, shows_empty};
use super::{QUOTES, Reading, Rows, SEPARATORS, characters, is_blank, is_drawn, is_square};
use super::{settle, width};
use crate::notation::ParseBoardError::{AmbiguousSpaces, SeveralBoards};

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    if lines.iter().filter(|line| line.split_terminator('/').count() > 1).count() > 1 {
        return vec![Err(SeveralBoards)];
    }
    let as_written = cut(lines);

    // Rules run between every two rows, or around them all. Dashes may also be empty squares.
    let is_rule = |line: &&str| !is_blank(line) && is_drawn(line);
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let is_framed = matches!(lines, [top, .., bottom] if is_rule(top) && is_rule(bottom));
    let is_ruled = is_framed && bands.len() == 1 || bands.iter().all(|band| band.len() == 1);
    let rows = bands.concat();
    let are_rows = as_written.is_ok() && rows.iter().any(|row| row.contains(['-', '_']));
    let has_rules = is_ruled && rows.len() > 2 && !are_rows;
    if has_rules { vec![as_written, cut(&rows)] } else { vec![as_written] }
}

/// The rows inside a frame: `| X   O |`. Spaces inside the bars show that spaces part the squares.
pub(super) fn framed(lines: &[&str]) -> Reading {
    let unpadded = lines.iter().map(|line| line.strip_prefix(' ')?.strip_suffix(' '));
    match unpadded.collect::<Option<Vec<_>>>() {
        Some(rows) if rows.iter().any(|row| shows_empty(row)) => cut(&rows),
        Some(rows) => signs::read(&spaced(&rows).ok_or(AmbiguousSpaces)?),
        None => settle(&[Err(AmbiguousSpaces), cut(lines)]),
    }
}

pub(super) fn cut(lines: &[&str]) -> Reading {
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    if lines.iter().any(|line| shows_empty(line)) {
        return by_row(&filled.iter().map(|line| line.trim()).collect::<Vec<_>>(), words);
    }
    if lines.iter().any(|line| line.contains(SEPARATORS)) {
        return separated(lines);
    }
    // Lone marks among spaces are what is left of a wider board, unless they stand in a column
    // that could not be one of a square board with its lines trimmed.
    let is_sparse = lines.concat().contains(' ') && filled.iter().all(|l| width(l.trim()) == 1);
    let indents: Vec<usize> = lines.iter().filter_map(|line| line.find(|c| c != ' ')).collect();
    let is_column = indents.len() > 1
        && indents.iter().all(|&indent| indent == indents[0])
        && (indents[0] >= indents.len() || lines.iter().all(|line| line.ends_with(' ')));
    match with_blanks(lines) {
        Some(square) => square,
        None if is_sparse && !is_column && !filled.is_empty() => Err(AmbiguousSpaces),
        None => by_row(&filled, words),
    }
}

/// Fields, of which blank ones are empty squares: `X,,O`.
fn separated(lines: &[&str]) -> Reading {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_blank(line) || line.contains('\t'));
    // If every other field has a character, the last separator may merely end the row.
    let is_full = |row: &str| !row.split(SEPARATORS).any(str::is_empty);
    if lines.len() == 2
        || !rows(&lines).all(|row| row.strip_suffix(SEPARATORS).is_some_and(is_full))
    {
        return by_row(&lines, fields);
    }
    let ended = by_row(&lines, |row| fields(row.strip_suffix(SEPARATORS).unwrap_or(row)));
    settle(&[by_row(&lines, fields), ended])
}

/// Spaces are empty squares, if that makes the board square.
fn with_blanks(lines: &[&str]) -> Option<Reading> {
    let first = lines.iter().find(|line| !is_blank(line)).map(|line| width(line));
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_blank(line) || first.is_none_or(|first| first == width(line)));
    let packed = by_row(&lines, characters).ok().filter(signs::Squares::is_square);
    packed.map(Ok).or_else(|| spaced(&lines).map(|rows| signs::read(&rows)))
}

/// A square board with a space between its squares, any of which may be blank: `X   O`.
pub(super) fn spaced<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let row = |row: &'a str| {
        let signs = characters(row);
        let is_spaced = signs.iter().skip(1).step_by(2).all(|&gap| gap == " ");
        is_spaced.then(|| signs.into_iter().step_by(2).collect())
    };
    rows(lines).map(row).collect::<Option<Rows>>().filter(is_square)
}

fn rows<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().flat_map(|line| line.split_terminator('/'))
}

/// Cuts each row with `signs`. A lone line without a slash holds the whole board.
fn by_row(lines: &[&str], signs: fn(&str) -> Vec<&str>) -> Reading {
    match lines {
        [line] if !line.contains('/') => match signs(line) {
            rows if rows.iter().all(|word| is_several(word)) => {
                signs::read(&rows.into_iter().map(characters).collect())
            }
            run => signs::fold(&run),
        },
        _ => signs::read(&rows(lines).map(signs).collect()),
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
    match row.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if is_several(word) => characters(word),
        ref words => words.to_vec(),
    }
}
