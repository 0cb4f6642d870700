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
    let last = cells[0].len() - 1;
    if cells.iter().any(|row| row.len() - 1 != last) {
        return None;
    }
    // A frame may be doubled too, but not with a space.
    let inside = if gap.is_empty() { 1..last } else { 2..last.saturating_sub(1) };
    let is_gap = |&i: &usize| inside.contains(&i) && cells.iter().all(|row| row[i] == gap);
    // Gaps mirror each other. A lone one to the side is a blank column.
    if (0..=last).any(|i| is_gap(&i) != is_gap(&(last - i))) {
        return None;
    }
    let kept: Vec<usize> = (0..=last).filter(|i| !is_gap(i)).collect();
    let rest: Cells = cells.iter().map(|row| kept.iter().map(|&i| row[i]).collect()).collect();
    let shows_a_square =
        rest.iter().flatten().any(|cell| cell.len() > gap.len() || !is_blank(cell));
    (shows_a_square && kept.len() > 2 && inner(&rest).all(|cell| cell != gap)).then_some(rest)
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
    let is_square = |outside| outside == Signs || outside == Room;
    let is_open = left == Signs || right == Signs || (left != LessThanRoom && right == Room);

    let mut readings = Vec::new();
    if !is_open {
        readings.extend(framed(&without_outer(cells, 1, 1), rules));
    }
    // An editor may have trimmed the last square of each row, and a program may print none at all.
    let is_unprinted = |cell: &str| cell.is_empty() || (cell == "  " && cells[0][0] == " ");
    let is_padded_outside = matches!(cells[0][..], [" ", .., " "]);
    if is_open || left != LessThanRoom || is_padded_outside || inner(cells).any(is_unprinted) {
        readings.push(read(cells, is_open));
    }
    if is_square(left) && right == LessThanRoom {
        readings.push(read(&without_outer(cells, 0, 1), shows_empty_squares(cells)));
    }
    if matches!(left, LessThanRoom | MoreThanRoom) && is_square(right) {
        readings.push(read(&without_outer(cells, 1, 0), shows_empty_squares(cells)));
    }
    readings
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

    let room = inner(cells).map(width).max().unwrap_or(0);
    let shows_empty = shows_empty_squares(cells);
    let outside = |column: &[&str], indent: usize| {
        let blanks =
            column.iter().map(|cell| width(cell)).max().unwrap_or(0).saturating_sub(indent);
        let fits_a_square = blanks > 0 && blanks + OUTER_PADDING >= room;
        if !column.iter().all(|cell| is_blank(cell)) {
            Outside::Signs
        } else if !fits_a_square || shows_empty {
            Outside::LessThanRoom
        } else if blanks <= room {
            Outside::Room
        } else {
            Outside::MoreThanRoom
        }
    };
    (outside(&left, width(rule) - width(rule.trim_start())), outside(&right, 0))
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
