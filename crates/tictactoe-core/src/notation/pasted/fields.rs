//! Squares between commas, semicolons or tabs, as a spreadsheet saves them.

use alloc::vec;
use alloc::vec::Vec;

use super::{Cells, QUOTES, Reading, inner, is_blank, signs, width};

pub(super) const COMMAS: [char; 2] = [',', ';'];

pub(super) fn readings(rows: &[&str]) -> Vec<Reading> {
    split(rows).iter().map(|cells| Reading::even(signs::read(cells))).collect()
}

/// The fields of `X,,O`. A last one that is thinner than the rest may only end its row: `X, ,O,`.
pub(super) fn split<'a>(rows: &[&'a str]) -> Vec<Cells<'a>> {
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
pub(super) fn are_tabbed(rows: &[&str]) -> bool {
    let unindented = || rows.iter().map(|row| row.trim_start_matches('\t'));
    unindented().any(|row| row.contains('\t'))
        || (rows.concat().contains('\t') && unindented().all(|row| width(row) <= 2))
}

/// Tabs that indent a board look like blank columns.
pub(super) fn between_tabs(rows: &[&str]) -> Vec<Reading> {
    let start_with_tabs = |count: usize| {
        let tabs = "\t".repeat(count);
        rows.iter().all(|row| row.trim_start_matches(' ').starts_with(&tabs))
    };
    let mut readings = Vec::new();
    for cells in split(rows) {
        let surplus = cells[0].len().saturating_sub(cells.len());
        if surplus > 0 && start_with_tabs(surplus) {
            let square: Cells = cells.iter().map(|row| row[surplus..].to_vec()).collect();
            readings.push(Reading { squares: signs::read(&square), is_even: false });
        }
        // A tab at the start of each line is more likely an indent than a blank column, if that
        // leaves one column, or if the other empty squares are spaces.
        let leaves_one_column = cells.len() > 2 && cells[0].len() == 2;
        let is_indented = rows.iter().all(|row| row.starts_with('\t'))
            && (leaves_one_column || rows.concat().contains(' '));
        readings.push(Reading { squares: signs::read(&cells), is_even: !is_indented });
    }
    readings
}
