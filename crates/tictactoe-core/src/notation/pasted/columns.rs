//! Which of the cells between a grid's bars are squares.
//!
//! `|X|O|` and ` |X| ` both begin and end with a blank cell, but only those of the second are
//! squares. A column that is blank all the way down is judged by whether a square would fit in it.

use alloc::vec;
use alloc::vec::Vec;

use super::reading::Support::{self, Likely, Possible};
use super::signs::shows_empty;
use super::{Rows, is_blank, is_square};

/// What lies outside the first or the last bar of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Signs,
    /// Blanks, too few for a square.
    Narrow,
    /// As many blanks as a square has.
    Fits,
    Wide,
}

/// How many cells to drop from the left and from the right.
type Frame = (usize, usize);
const NONE: Frame = (0, 0);
const LEFT: Frame = (1, 0);
const RIGHT: Frame = (0, 1);
const BOTH: Frame = (1, 1);

/// `ruled_width` is the number of columns by the grid's rules, if they show it.
pub(super) fn choices(cells: Rows, ruled_width: Option<usize>) -> Vec<(Support, Rows)> {
    let mut choices: Vec<(Support, Rows)> = Vec::new();
    for cells in without_gaps(cells) {
        choices.extend(frames(&cells, ruled_width).into_iter().map(|(support, (left, right))| {
            (support, cells.iter().map(|row| row[left..row.len() - right].to_vec()).collect())
        }));
    }
    match choices.iter().position(|(_, rows)| rows.first().map(Vec::len) == ruled_width) {
        Some(place) => vec![(Likely, choices.swap_remove(place).1)],
        None => choices,
    }
}

/// Where each square has bars of its own, `|X||O|`, the gaps between those are no squares.
fn without_gaps(cells: Rows) -> Vec<Rows> {
    let count = cells.first().map_or(0, Vec::len);
    if cells.iter().any(|row| row.len() != count) {
        return vec![cells];
    }
    let (narrowest, has_sign) = (narrowest(&cells), has_sign_for_empty(&cells));
    let is_thin = |cell: &str| is_blank(cell) && (has_sign || width(cell) == narrowest);
    let is_gap =
        |column| column > 0 && column + 1 < count && cells.iter().all(|r| is_thin(r[column]));
    let kept: Vec<usize> = (0..count).filter(|&column| !is_gap(column)).collect();
    let rest: Rows = cells.iter().map(|row| kept.iter().map(|&c| row[c]).collect()).collect();

    // Gaps are thinner than every square.
    let is_as_thin = |cell: &str| is_thin(cell) || !has_sign && width(cell) == narrowest;
    let are_squares = match kept.len() {
        2 => rest.iter().flatten().all(|cell| width(cell.trim()) <= narrowest),
        _ => inner(&rest).any(is_as_thin),
    };
    if kept.len() == count || are_squares {
        vec![cells]
    } else if inner(&rest).any(is_blank) {
        vec![rest]
    } else {
        // With no other blanks in the grid, the gaps may be how it draws empty squares.
        vec![cells, rest]
    }
}

/// The edges that may be margins, the likeliest first. With none, the grid is refused.
fn frames(cells: &Rows, ruled_width: Option<usize>) -> Vec<(Support, Frame)> {
    use Edge::{Fits, Narrow, Signs, Wide};
    if cells.iter().any(|row| row.len() < 3) {
        return vec![(Likely, NONE)];
    }
    let (room, has_sign) = (narrowest(cells), has_sign_for_empty(cells));
    let edge = |cells: Vec<&str>| match cells.iter().map(|cell| width(cell)).min().unwrap_or(0) {
        _ if !cells.iter().all(|cell| is_blank(cell)) => Signs,
        // A square at the edge often goes without its outer padding.
        width if width == 0 || width + 1 < room => Narrow,
        width if width <= room => Fits,
        _ => Wide,
    };
    let left = edge(cells.iter().map(|row| row[0]).collect());
    let right = edge(cells.iter().map(|row| row[row.len() - 1]).collect());
    let is_indented = cells.iter().any(|row| !row[0].is_empty());
    let is_even = inner(cells).all(|cell| width(cell) == room)
        && cells.iter().all(|row| width(row[0]) == width(row[row.len() - 1]));
    // An even grid of 5×3 looks the same as a framed one of 3×3 with a margin.
    let may_be_square =
        cells.len() > 2 && cells[0].len() == cells.len() + 2 && width(cells[0][0]) == room;

    let mut frames = match (left, right) {
        // A bar after each square, or before each.
        (Signs, Narrow) if room > 0 => vec![(Likely, NONE), (Possible, RIGHT)],
        (Narrow, Signs) if room > 0 => vec![(Likely, NONE), (Possible, LEFT)],
        (Signs, _) | (_, Signs) => vec![(Likely, NONE)],
        // Room for squares on both sides.
        (Fits | Wide, Fits | Wide) if is_square(cells) => vec![(Likely, NONE)],
        (Fits, Fits) if is_even && may_be_square && !has_sign && ruled_width.is_none() => vec![],
        (Fits, Fits) if is_even => vec![(Likely, NONE), (Possible, BOTH)],
        (Fits | Wide, Fits | Wide) => vec![(Likely, NONE), (Likely, BOTH)],
        // The blanks after the last bar may have been trimmed away.
        (Fits, Narrow) if room > 1 && cells[0].len() > 3 => {
            vec![(Likely, BOTH), (Likely, NONE), (Possible, RIGHT)]
        }
        (Fits, Narrow) => vec![(Likely, BOTH), (Possible, NONE), (Possible, RIGHT)],
        // A frame, unless the squares at its edges are drawn with nothing at all.
        _ if is_indented || room == 0 => vec![(Likely, BOTH), (Possible, NONE)],
        (Narrow, Fits) => vec![(Likely, BOTH), (Possible, LEFT)],
        _ => vec![(Likely, BOTH)],
    };
    // That a board would be 2×2 is no reason to take squares away.
    frames.retain(|&(support, frame)| {
        support == Likely || frame == NONE || cells.len() > 2 || has_sign
    });
    frames
}

/// The cells with a bar on both sides.
fn inner<'a>(cells: &Rows<'a>) -> impl Iterator<Item = &'a str> {
    cells.iter().flat_map(|row| row.get(1..row.len() - 1).unwrap_or_default()).copied()
}

fn narrowest(cells: &Rows) -> usize {
    inner(cells).map(width).min().unwrap_or(0)
}

fn has_sign_for_empty(cells: &Rows) -> bool {
    cells.iter().flatten().any(|cell| shows_empty(cell))
}

fn width(cell: &str) -> usize {
    cell.chars().count()
}
