//! Rows of nothing but marks and blanks, where a square stands every so many characters.
//!
//! They can be read only if the board is square, and the lines have kept their length. With the
//! squares marked #:
//!
//! ```text
//! X O       X   O       X  O          indented and padded
//! ###       # # #       #  #  #
//! ```

use alloc::vec::Vec;

use super::{Cells, Reading, characters, is_blank, signs};

/// The furthest that squares stand apart where blanks are empty squares, in characters.
const WIDEST_STEP: usize = 4;
/// The spaces that pass for an indent, where nothing else shows where a board starts.
const INDENTS: [usize; 4] = [0, 4, 8, 12];

pub(super) fn readings(rows: &[&str]) -> Vec<Reading> {
    let rows: Cells = rows.iter().copied().map(characters).collect();
    let length = rows.first().map_or(0, Vec::len);
    if length == 0 || rows.iter().any(|row| row.len() != length) {
        return Vec::new();
    }
    let count_marks = |cells: &Cells| cells.iter().flatten().filter(|cell| !is_blank(cell)).count();
    let may_be_trimmed = rows.iter().all(|row| row[length - 1] != " ");

    // A table's margin may be a blank line above three rows or more, and another below.
    let mut may_be_a_table = matches!(
        &rows[..],
        [top, _, _, _, .., bottom] if is_blank(&top.concat()) && is_blank(&bottom.concat())
    );

    let mut readings = Vec::new();
    for step in 1..=WIDEST_STEP {
        // A row is an indent, the span from its first square to its last, and then padding.
        let span = (rows.len() - 1) * step + 1;
        for padding in 0..step {
            let Some(indent) = length.checked_sub(span + padding) else { continue };
            let squares = |row: &Vec<_>| row[indent..].iter().copied().step_by(step).collect();
            let mut cells: Cells = rows.iter().map(squares).collect();
            if count_marks(&cells) != count_marks(&rows) || cells.concat().contains(&"\t") {
                continue;
            }
            let spaces = rows[0][..indent].iter().filter(|&&sign| sign == " ").count();
            let is_plainly_spaced = step <= 2 && INDENTS.contains(&spaces);
            may_be_a_table |= has_a_blank_column(&cells) && !is_plainly_spaced;
            let is_even = span == length && step <= 2;
            readings.push(Reading { squares: signs::read(&cells), is_even });
            // If the lines were trimmed, a blank column at the left may belong at the right.
            if may_be_trimmed && cells.iter().all(|row| is_blank(row[0])) {
                cells.iter_mut().for_each(|row| row.rotate_left(1));
                readings.push(Reading { squares: signs::read(&cells), is_even: false });
            }
        }
    }
    // A table has margins, and its blank columns may be narrower. So it cannot be read by counting.
    readings.retain(|reading| reading.is_even || !may_be_a_table);
    readings
}

fn has_a_blank_column(cells: &Cells) -> bool {
    (0..cells[0].len()).any(|column| cells.iter().all(|row| is_blank(row[column])))
}
