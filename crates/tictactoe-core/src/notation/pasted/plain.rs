//! Rows with no bars: on lines, between slashes, or all in one run.

use alloc::vec;
use alloc::vec::Vec;

use super::fields::{self, COMMAS};
use super::rows::{self, is_drawn};
use super::signs::{self, Squares, are_marks, is_mark, is_several};
use super::{Cells, QUOTES, Reading, SEPARATORS, blanks, characters, is_blank, width};
use crate::notation::ParseBoardError::{AmbiguousSpaces, Empty, SeveralBoards};

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    let Some(drawing) = without_spacers(lines) else {
        return vec![Reading::even(Err(AmbiguousSpaces))];
    };
    if drawing.is_empty() {
        return vec![Reading::even(Err(Empty))];
    }
    if is_one_ruled_column(&drawing) {
        return vec![Reading::even(Err(AmbiguousSpaces))];
    }
    let mut readings = by_layout(&drawing);
    // A blank line beside the others may be a row that an editor has trimmed.
    if drawing.len() < lines.len() {
        readings.retain(|reading| survives_trimming(reading, &drawing));
    }
    if is_empty_and_ruled(lines.join("\n").trim()) {
        let is_unlikely = |squares: &Squares| squares.is_oblong() || !squares.has_one_empty_sign;
        readings.retain(|reading| !reading.squares.as_ref().is_ok_and(is_unlikely));
    }
    readings
}

/// With no mark, nothing but the board's shape tells a rule from a row of empty squares.
fn is_empty_and_ruled(text: &str) -> bool {
    let has_marks = characters(text).into_iter().any(is_mark);
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let are_alike = lines.windows(2).all(|pair| pair[0] == pair[1]);
    !has_marks && !are_alike && lines.into_iter().any(is_drawn)
}

/// Some printers give a blank column no width, so a rule one stroke long hides how many there were.
fn is_one_ruled_column(lines: &[&str]) -> bool {
    let [top, _, .., bottom] = lines else { return false };
    top == bottom && top.starts_with([' ', '\t']) && ["-", "="].contains(&top.trim())
}

/// Trimming can take whole rows and columns from a board of nothing but marks and blanks. If that may
/// have happened, blanks count only on a square board with a mark at its left edge.
fn survives_trimming(reading: &Reading, rows: &[&str]) -> bool {
    let Ok(squares) = &reading.squares else { return true };
    let may_be_trimmed = rows.iter().all(|row| are_marks(row) && !row.ends_with([' ', '\t']));
    let shows_left_edge = rows.iter().any(|row| !row.starts_with([' ', '\t']));
    let is_whole = !squares.is_oblong() && rows.len() > 2 && shows_left_edge;
    !may_be_trimmed || !squares.rows.concat().contains(&None) || is_whole
}

fn by_layout(lines: &[&str]) -> Vec<Reading> {
    if lines.iter().filter(|line| line.split_terminator('/').count() > 1).count() > 1 {
        vec![Reading::even(Err(SeveralBoards))]
    } else if lines.iter().any(|line| line.contains('/')) {
        cut(&Vec::from_iter(lines.iter().flat_map(|line| slashed_rows(line))))
    } else if let [line] = lines[..] {
        run(line)
    } else {
        rows::readings(lines, between_rules)
    }
}

fn between_rules(rows: &[&str], rules: &[&str]) -> Vec<Reading> {
    let mut readings = cut(rows);
    // A rule that is wider than every row suggests that the rows were trimmed.
    if rules.iter().any(|rule| rows.iter().all(|row| width(row) < width(rule))) {
        readings.retain(|reading| survives_trimming(reading, rows));
    }
    readings
}

fn slashed_rows(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end().strip_suffix('/').unwrap_or(line).split('/')
}

/// Without the blank lines that are not shaped like a row. `None` if one of those may be a row of
/// blanks that an editor has trimmed.
fn without_spacers<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let model = lines.iter().find(|line| !is_drawn(line));
    let model = model.or(lines.iter().max_by_key(|line| line.len())).copied().unwrap_or_default();
    let has_only_marks = lines.iter().all(|line| is_drawn(line) || are_marks(line));
    let tabs = |line: &str| line.matches('\t').count();
    let is_like_a_row = |line: &str| {
        let has_its_fields = fields::are_tabbed(&[model]) && tabs(line) == tabs(model);
        has_only_marks && (width(line) == width(model) || has_its_fields)
    };
    let is_spacer = |line: &&str| is_blank(line) && !is_like_a_row(line);

    let groups: Vec<&[&str]> = lines.split(is_spacer).filter(|group| !group.is_empty()).collect();
    let is_one_row = |group: &&[&str]| matches!(group, [line] if is_like_a_row(line));
    let is_double_spaced = groups.len() > 2 && groups.iter().all(is_one_row);
    (groups.len() <= 1 || is_double_spaced || !has_only_marks).then(|| groups.concat())
}

/// Cuts rows into squares.
pub(super) fn cut(rows: &[&str]) -> Vec<Reading> {
    let text = rows.concat();
    if !are_marks(&text.replace(COMMAS, "").replace(QUOTES, "")) {
        return with_visible_empties(&Vec::from_iter(rows.iter().map(|row| row.trim())));
    }
    if text.contains(COMMAS) {
        return fields::readings(rows);
    }

    let mut readings = Vec::new();
    if fields::are_tabbed(rows) {
        readings.extend(fields::between_tabs(rows));
    }
    if !rows.iter().any(|row| row.trim_start().contains('\t')) {
        let full = full_rows(rows).ok_or(AmbiguousSpaces);
        readings.push(Reading::even(full.and_then(|cells| signs::read(&cells))));
        readings.extend(blanks::readings(rows));
    }
    readings
}

/// Where something visible stands for an empty square, a blank does not.
fn with_visible_empties(rows: &[&str]) -> Vec<Reading> {
    let text = rows.concat();
    if text.contains(SEPARATORS) {
        return fields::readings(rows);
    }
    let cells: Cells = rows.iter().copied().map(words).collect();
    let is_tight_beside_wide = text.contains("  ") && rows.iter().any(|row| !row.contains(' '));
    vec![Reading { squares: signs::read(&cells), is_even: !is_tight_beside_wide }]
}

/// The squares of a full board, if its marks stand in columns. A lone column among blanks is more
/// likely what is left of a wider board.
fn full_rows<'a>(rows: &[&'a str]) -> Option<Cells<'a>> {
    let shape = |row: &str| Vec::from_iter(row.trim().chars().map(|c| c == ' '));
    let indent = |row: &str| width(row) - width(row.trim_start());
    // The first line of a paste often loses its indentation.
    let last = rows.last()?;
    let are_aligned = rows.iter().all(|row| shape(row) == shape(last))
        && rows[1..].iter().all(|row| indent(row) == indent(last));
    let has_blanks = rows.concat().contains(char::is_whitespace);
    let is_full = !has_blanks || (are_aligned && words(last).len() > 1);
    is_full.then(|| rows.iter().copied().map(words).collect())
}

/// The signs of a row in which no blank is a square: `XO.` or `X O .`.
fn words(row: &str) -> Vec<&str> {
    match row.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if is_several(word) => characters(word),
        ref words => words.to_vec(),
    }
}

/// A whole board on one line, with no slash to end a row.
fn run(line: &str) -> Vec<Reading> {
    let side = width(line).isqrt();
    let row = if are_marks(line) { line } else { line.trim() };
    if row.contains(SEPARATORS) {
        fields::split(&[row]).iter().map(|cells| Reading::even(signs::fold(&cells[0]))).collect()
    } else if are_marks(line) && side * side == width(line) {
        vec![Reading::even(signs::fold(&characters(line)))]
    } else if are_marks(line) && width(line.trim()) == 1 {
        vec![Reading::even(Err(AmbiguousSpaces))]
    } else {
        vec![Reading::even(signs::fold(&words(line)))]
    }
}
