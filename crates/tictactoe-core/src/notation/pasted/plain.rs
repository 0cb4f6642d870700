//! Rows with no bars: on lines, between slashes, or all in one run.

use alloc::vec;
use alloc::vec::Vec;

use super::rows::{self, is_drawn};
use super::signs::{self, are_marks, is_several};
use super::{Cells, QUOTES, Reading, SEPARATORS, characters, inner, is_blank, width};
use crate::notation::ParseBoardError::{AmbiguousSpaces, Empty, SeveralBoards};

const COMMAS: [char; 2] = [',', ';'];
/// The furthest that squares stand apart where blanks are empty squares, in characters.
const WIDEST_STEP: usize = 4;
/// More blanks than this before such a board are more likely its own, in wider columns.
const WIDEST_INDENT: usize = 12;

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
    let may_be_trimmed = drawing.iter().all(|line| !line.ends_with([' ', '\t']));
    if may_be_trimmed && lines.contains(&"") && are_marks(&drawing.concat()) {
        readings.retain(|reading| is_sure(reading, &drawing));
    }
    readings
}

/// Some printers give a blank column no width, so a rule one stroke long hides how many there were.
fn is_one_ruled_column(lines: &[&str]) -> bool {
    let [top, _, .., bottom] = lines else { return false };
    top == bottom && top.starts_with([' ', '\t']) && ["-", "="].contains(&top.trim())
}

/// An empty line beside nothing but marks may be a row that an editor has trimmed. Then blanks count
/// only on a square board with a mark at its left edge.
fn is_sure(reading: &Reading, lines: &[&str]) -> bool {
    let Ok(squares) = &reading.squares else { return true };
    let (width, height) = squares.size();
    let shows_left_edge = lines.iter().any(|line| !line.starts_with([' ', '\t']));
    !squares.marks.contains(&None) || (width == height && width > 2 && shows_left_edge)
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

/// Spaced dashes with nothing between them are an empty board's squares, and no rules.
fn between_rules(rows: &[&str], rules: &[&str]) -> Vec<Reading> {
    let are_spaced = rules.iter().any(|rule| rule.trim().contains(' '));
    if are_spaced && is_blank(&rows.concat()) { Vec::new() } else { cut(rows) }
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
        let has_its_fields = has_fields(&[model]) && tabs(line) == tabs(model);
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
        return fields(rows).iter().map(|cells| Reading::even(signs::read(cells))).collect();
    }

    let mut readings = Vec::new();
    if has_fields(rows) {
        readings.extend(between_tabs(rows));
    }
    if !rows.iter().any(|row| row.trim_start().contains('\t')) {
        let full = full_rows(rows).ok_or(AmbiguousSpaces);
        readings.push(Reading::even(full.and_then(|cells| signs::read(&cells))));
        readings.extend(by_position(rows));
    }
    readings
}

/// Where something visible stands for an empty square, a blank does not.
fn with_visible_empties(rows: &[&str]) -> Vec<Reading> {
    let text = rows.concat();
    if text.contains(SEPARATORS) {
        return fields(rows).iter().map(|cells| Reading::even(signs::read(cells))).collect();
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

/// Among nothing but marks and blanks, a square stands every so many characters. That can be read
/// only if the board is square, and the lines have kept their length. With squares marked #:
///
/// ```text
/// X O       X   O       X  O          indented and padded
/// ###       # # #       #  #  #
/// ```
pub(super) fn by_position(rows: &[&str]) -> Vec<Reading> {
    let rows: Cells = rows.iter().copied().map(characters).collect();
    let length = rows.first().map_or(0, Vec::len);
    if length == 0 || rows.iter().any(|row| row.len() != length) {
        return Vec::new();
    }
    let count_marks = |cells: &Cells| cells.iter().flatten().filter(|cell| !is_blank(cell)).count();
    let may_be_trimmed = rows.iter().all(|row| row[length - 1] != " ");

    let mut readings = Vec::new();
    for step in 1..=WIDEST_STEP {
        let span = (rows.len() - 1) * step + 1;
        for padding in 0..step {
            let indent = length.checked_sub(span + padding);
            let Some(indent @ ..=WIDEST_INDENT) = indent else { continue };
            let squares = |row: &Vec<_>| row[indent..].iter().copied().step_by(step).collect();
            let mut cells: Cells = rows.iter().map(squares).collect();
            if count_marks(&cells) != count_marks(&rows) || cells.concat().contains(&"\t") {
                continue;
            }
            let is_even = span == length && step <= 2;
            readings.push(Reading { squares: signs::read(&cells), is_even });
            // If the lines were trimmed, a blank column at the left may belong at the right.
            if may_be_trimmed && cells.iter().all(|row| is_blank(row[0])) {
                cells.iter_mut().for_each(|row| row.rotate_left(1));
                readings.push(Reading::uneven(signs::read(&cells)));
            }
        }
    }
    readings
}

/// The fields of `X,,O`. A last one that is thinner than the rest may only end its row: `X, ,O,`.
fn fields<'a>(rows: &[&'a str]) -> Vec<Cells<'a>> {
    let separators: &[char] = if rows.concat().contains(COMMAS) { &COMMAS } else { &['\t'] };
    let whole: Cells = rows.iter().map(|row| row.split(separators).collect()).collect();
    let starts_empty = whole.iter().any(|row| row[0].is_empty());
    let thinnest = if starts_empty { 0 } else { inner(&whole).map(width).min().unwrap_or(0) };
    let mut ended = whole.clone();
    for row in &mut ended {
        row.pop_if(|last| is_blank(last) && width(last) < thinnest);
    }
    let mut choices = vec![whole, ended];
    for field in choices.iter_mut().flatten().flatten() {
        *field = field.trim().trim_matches(QUOTES);
    }
    choices
}

/// Whether tabs may part the squares. They do not if each only leads up to a whole row.
fn has_fields(rows: &[&str]) -> bool {
    let unindented = || rows.iter().map(|row| row.trim_start_matches('\t'));
    unindented().any(|row| row.contains('\t'))
        || (rows.concat().contains('\t') && unindented().all(|row| width(row) <= 2))
}

/// Tabs that indent a board look like blank columns.
fn between_tabs(rows: &[&str]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for cells in fields(rows) {
        let indent = cells[0].len().saturating_sub(cells.len());
        let is_indented = |row: &Vec<&str>| row.len() > indent && is_blank(&row[..indent].concat());
        if cells.iter().all(is_indented) {
            let square: Cells = cells.iter().map(|row| row[indent..].to_vec()).collect();
            readings.push(Reading::uneven(signs::read(&square)));
        }
        // One tab at the start of each line is more likely an indent than a board two wide.
        let is_one_indent = cells.len() > 2 && cells.iter().all(|row| matches!(row[..], ["", _]));
        readings.push(Reading { squares: signs::read(&cells), is_even: !is_one_indent });
    }
    readings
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
        fields(&[row]).iter().map(|cells| Reading::even(signs::fold(&cells[0]))).collect()
    } else if are_marks(line) && side * side == width(line) {
        vec![Reading::even(signs::fold(&characters(line)))]
    } else if are_marks(line) && width(line.trim()) == 1 {
        vec![Reading::even(Err(AmbiguousSpaces))]
    } else {
        vec![Reading::even(signs::fold(&words(line)))]
    }
}
