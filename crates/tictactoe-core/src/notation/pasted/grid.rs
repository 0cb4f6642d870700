//! Squares between bars.

use alloc::vec;
use alloc::vec::Vec;

use super::signs::{self, is_mark};
use super::{BARS, Cells, Reading, inner, is_blank, is_bracket, plain, rows, width};
use crate::notation::ParseBoardError::AmbiguousSpaces;

/// What a rule is drawn with, but for its crossings.
const STROKES: [char; 9] = ['-', '_', '=', ':', ' ', '\t', '─', '━', '═'];
/// The blanks that a square at the edge of an open grid may go without.
const OUTER_PADDING: usize = 1;

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    let lines: Vec<&str> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    rows::readings(&lines, cut)
}

fn cut(rows: &[&str], rules: &[&str]) -> Vec<Reading> {
    let cells: Cells = rows.iter().map(|row| row.split(BARS).collect()).collect();
    let mut readings = with_each_frame(&cells, rules);
    if let Some(gapless) = without_gaps(&cells) {
        // Where squares are padded, a column with no width is none of them.
        let is_padded = inner(&cells).all(|cell| cell.is_empty() || width(cell) > 2);
        if is_padded {
            readings.clear();
        }
        readings.iter_mut().for_each(|reading| reading.is_even = false);
        readings.extend(with_each_frame(&gapless, rules));
    }
    readings
}

/// Where bars are doubled, the column between the two is a gap. It is thin, and unlike any square.
///
/// ```text
/// | X || O ||   |        |X| |O| |_|
/// ```
fn without_gaps<'a>(cells: &Cells<'a>) -> Option<Cells<'a>> {
    let gap = ["", " "].into_iter().find(|&gap| inner(cells).any(|cell| cell == gap))?;
    let columns = cells[0].len();
    if cells.iter().any(|row| row.len() != columns) {
        return None;
    }
    // A frame may be doubled too, but not with a space.
    let edge = if gap.is_empty() { 1 } else { 2 };
    let is_inside = |column: usize| column >= edge && column + edge < columns;
    let is_gap = |column: usize| is_inside(column) && cells.iter().all(|row| row[column] == gap);
    // Gaps mirror each other. A lone one to the side is a blank column.
    if (0..columns).any(|column| is_gap(column) != is_gap(columns - 1 - column)) {
        return None;
    }

    let kept: Vec<usize> = (0..columns).filter(|&column| !is_gap(column)).collect();
    let rest: Cells = cells.iter().map(|row| kept.iter().map(|&i| row[i]).collect()).collect();
    let is_a_square = |cell: &&str| cell.len() > gap.len() || !is_blank(cell);
    let is_gapless_grid = kept.len() > 2 && inner(&rest).all(|cell| cell != gap);
    (is_gapless_grid && rest.iter().flatten().any(is_a_square)).then_some(rest)
}

/// What lies outside the first bar of the rows, or outside the last.
#[derive(Clone, Copy, PartialEq)]
enum Outside {
    Signs,
    /// Blanks that are as wide as a square, which at an edge may go without its outer padding.
    Room,
    MoreThanRoom,
    LessThanRoom,
}

/// A blank cell outside the bars is a square or a margin, by how the grid is drawn:
///
/// ```text
/// open      framed      a bar after      a bar before
/// X|O|X     |X|O|X|     X|O|X|           |X|O|X
/// ```
fn with_each_frame(cells: &Cells, rules: &[&str]) -> Vec<Reading> {
    use Outside::{LessThanRoom, MoreThanRoom, Room, Signs};
    if cells.is_empty() || cells.iter().any(|row| row.len() < 3) {
        return vec![read(cells, true)];
    }
    let (left, right) = outsides(cells, rules);
    let is_open = left == Signs || right == Signs || (left != LessThanRoom && right == Room);
    let may_be_open = left != LessThanRoom || may_have_lost_squares(cells);
    let has_bars_after = matches!((left, right), (Signs | Room, LessThanRoom));
    let has_bars_before = matches!((left, right), (LessThanRoom | MoreThanRoom, Signs | Room));

    let mut readings = Vec::new();
    if !is_open {
        readings.extend(framed(&without_outer(cells, 1, 1), rules));
    }
    if is_open || may_be_open {
        readings.push(read(cells, is_open));
    }
    if has_bars_after {
        readings.push(read(&without_outer(cells, 0, 1), shows_empty_squares(cells)));
    }
    if has_bars_before {
        readings.push(read(&without_outer(cells, 1, 0), shows_empty_squares(cells)));
    }
    readings
}

/// An editor may have trimmed the last square of each row, and a program may print none at all.
fn may_have_lost_squares(cells: &Cells) -> bool {
    let is_unprinted = |cell: &str| cell.is_empty() || (cell == "  " && cells[0][0] == " ");
    matches!(cells[0][..], [" ", .., " "]) || inner(cells).any(is_unprinted)
}

fn outsides(cells: &Cells, rules: &[&str]) -> (Outside, Outside) {
    let mut left: Vec<&str> = cells.iter().map(|row| row[0]).collect();
    let mut right: Vec<&str> = cells.iter().map(|row| row[row.len() - 1]).collect();
    // A rule that crosses every bar, as `-+-+-` does, shows whether there are squares outside them.
    // The mere tips of the bars do not.
    let rule = rules.iter().copied().rfind(|rule| !rule.contains(['╷', '╵'])).unwrap_or_default();
    let spans: Vec<&str> = rule.split(|c| !STROKES.contains(&c)).collect();
    if spans.len() == cells[0].len() {
        left.push(spans[0]);
        right.push(spans[spans.len() - 1]);
    }
    let indent = width(rule) - width(rule.trim_start());
    (outside(&left, indent, cells), outside(&right, 0, cells))
}

fn outside(column: &[&str], indent: usize, cells: &Cells) -> Outside {
    let room = inner(cells).map(width).max().unwrap_or(0);
    let blanks = column.iter().copied().map(width).max().unwrap_or(0).saturating_sub(indent);
    if !column.iter().all(|cell| is_blank(cell)) {
        Outside::Signs
    } else if blanks == 0 || blanks + OUTER_PADDING < room || shows_empty_squares(cells) {
        Outside::LessThanRoom
    } else if blanks <= room {
        Outside::Room
    } else {
        Outside::MoreThanRoom
    }
}

/// Where something visible stands for an empty square, a blank outside the bars does not.
fn shows_empty_squares(cells: &Cells) -> bool {
    inner(cells).map(sign).any(|sign| !sign.is_empty() && !is_mark(sign))
}

/// Without so many cells at the start of each row, and so many at its end.
fn without_outer<'a>(cells: &Cells<'a>, start: usize, end: usize) -> Cells<'a> {
    cells.iter().map(|row| row[start..row.len() - end].to_vec()).collect()
}

/// What is inside a frame. With no bars there, those are plain rows: `| X O . |` or `|XO.|`.
fn framed(cells: &Cells, rules: &[&str]) -> Vec<Reading> {
    if cells.iter().any(|row| row.len() > 1) {
        return vec![read(cells, true)];
    }
    let rows = cells.concat();
    let unpadded = rows.iter().map(|row| row.strip_prefix(' ')?.strip_suffix(' '));
    let mut readings = match unpadded.collect::<Option<Vec<_>>>() {
        // A rule under each row suggests a table of one column.
        Some(unpadded) if rules.len() > 2 => plain::cut(&unpadded),
        Some(unpadded) => plain::cut(&unpadded).into_iter().chain(plain::cut(&rows)).collect(),
        None => plain::cut(&rows),
    };
    readings.retain(|reading| reading.is_even);
    readings
}

fn read(cells: &Cells, is_even: bool) -> Reading {
    let signs: Cells = cells.iter().map(|row| row.iter().copied().map(sign).collect()).collect();
    let squares = match &signs[..] {
        // The bars may as well part the rows of a whole board: `X  |   |   `.
        [row] if row.contains(&"") => Err(AmbiguousSpaces),
        _ => signs::read(&signs),
    };
    Reading { squares, is_even }
}

/// A cell without its box, underlining or emphasis.
fn sign(cell: &str) -> &str {
    let sign = cell.trim_matches(|c: char| c.is_whitespace() || is_bracket(c));
    let inside = sign.strip_prefix(['_', '*']).and_then(|sign| sign.strip_suffix(['_', '*']));
    inside.map_or(sign, |inside| inside.trim_matches(['_', '*']))
}
