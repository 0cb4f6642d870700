//! Squares between bars, perhaps with rules between the rows and a frame around them.

use alloc::{vec, vec::Vec};

use super::signs::{self, shows_empty};
use super::{
    BARS, Reading, Rows, is_bare, is_blank, is_bracket, is_drawn, is_square, plain, width,
};
use crate::notation::ParseBoardError::{AmbiguousSpaces, TwoReadings};

const STROKES: [char; 8] = ['-', '_', '=', ':', ' ', '─', '━', '═'];

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    let lines: Vec<&str> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let rule = lines.iter().copied().rfind(|line| is_rule(line) || is_dashes(line));
    let read = |rows: Option<Vec<&str>>| {
        let Some(rows) = rows else { return vec![Err(TwoReadings)] };
        let cells = rows.iter().map(|row| row.split(BARS).collect()).collect();
        without_gaps(cells).iter().flat_map(|cells| without_frame(cells, rule)).collect()
    };
    without_rules(&lines).into_iter().flat_map(read).collect()
}

/// The lines that may be the rows. `None` first means that only a square board will do.
fn without_rules<'a>(lines: &[&'a str]) -> Vec<Option<Vec<&'a str>>> {
    // Underlined squares, `_X_|___`, are their own rules.
    let barred: Vec<&str> = lines.iter().copied().filter(|line| line.contains(BARS)).collect();
    if matches!(&barred[..], [above @ .., _] if above.len() > 1 && above.iter().all(is_underlined))
        && lines.iter().all(|line| line.contains(BARS) || is_rule(line))
    {
        return vec![Some(barred)];
    }
    // `-|-|-` may be a rule or a row of empty squares.
    let unruled = || lines.iter().filter(|line| !is_rule(line));
    let dash_is_empty = unruled().any(|line| !is_dashes(line) && line.contains('-'));
    let alternates = unruled().map(is_dashes).is_sorted_by(|a, b| a != b);
    let are_apart = unruled().map(is_dashes).is_sorted_by(|a, b| !(a & b));
    let as_rows = Some(between(lines, is_rule));
    let as_rules = Some(between(lines, |line| is_rule(line) || is_dashes(line)));
    match lines {
        // A Markdown table must have a header, so a blank one need not be a row.
        [header, rule, body @ ..]
            if is_bare(header)
                && (rule.contains('|') && is_rule(rule)
                    || is_dashes(rule) && (dash_is_empty || !alternates))
                && body.len() > 1
                && !body.iter().any(is_rule) =>
        {
            vec![None, Some([&[*header], body].concat()), Some(body.to_vec())]
        }
        [_, inside @ .., _] if inside.iter().any(is_rule) => vec![as_rows],
        _ if !are_apart || unruled().all(is_dashes) => vec![as_rows],
        [_, second, _, ..] if !dash_is_empty && (alternates || is_dashes(second)) => {
            vec![as_rules, as_rows]
        }
        _ if !dash_is_empty || alternates => vec![as_rows, as_rules],
        _ => vec![as_rows],
    }
}

fn is_rule(line: &&str) -> bool {
    let is_solid = line.contains("--") || line.contains("__");
    is_drawn(line)
        && (is_solid || line.contains(['+', '=', ':', '─', '━', '═']) || !line.contains(BARS))
}

fn is_dashes(line: &&str) -> bool {
    line.contains('-') && line.split(BARS).all(|cell| ["", "-"].contains(&cell.trim()))
}

fn is_underlined(line: &&str) -> bool {
    line.trim().trim_matches(BARS).split(BARS).all(|cell| cell.contains('_') && !cell.contains(' '))
}

/// The lines between the rules, less the bare bars with which a tall grid pads each row.
fn between<'a>(lines: &[&'a str], is_rule: fn(&&str) -> bool) -> Vec<&'a str> {
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let may_pad_one_side = bands.len() > 2 || lines.iter().any(|line| line.contains("__"));
    let unpadded = |band: &&[&'a str]| match **band {
        [above, row, below] if is_bare(above) && is_bare(below) => Some(row),
        [padding, row] | [row, padding] if is_bare(padding) && may_pad_one_side => Some(row),
        _ => None,
    };
    let rows = bands.iter().map(unpadded).collect::<Option<Vec<_>>>();
    rows.filter(|rows| rows.len() > 1).unwrap_or(bands.concat())
}

/// Where each square has bars of its own, `|X||O|`, the gaps between those are no squares.
fn without_gaps(cells: Rows) -> Vec<Rows> {
    let gap = inner(&cells).filter(|cell| is_blank(cell)).min_by_key(|cell| width(cell));
    let count = cells.first().map_or(0, Vec::len);
    let Some(gap) = gap.filter(|_| cells.iter().all(|row| row.len() == count)) else {
        return vec![cells];
    };
    let stays = |&c: &usize| c == 0 || c + 1 == count || cells.iter().any(|row| row[c] != gap);
    let columns: Vec<usize> = (0..count).filter(stays).collect();
    let rest: Rows = cells.iter().map(|row| columns.iter().map(|&c| row[c]).collect()).collect();

    // A gap is thinner than any square, unless a sign stands for the empty ones.
    let thinnest = inner(&rest).map(width).min().or(rest.concat().into_iter().map(width).min());
    let are_thinner = thinnest > Some(width(gap));
    if !are_thinner && !has_sign_for_empty(&cells) {
        vec![cells]
    } else if are_thinner && inner(&rest).any(is_blank) {
        vec![rest]
    } else {
        vec![cells, rest]
    }
}

/// What lies outside the first or the last bar of the rows.
enum Edge {
    Signs,
    /// Blanks as wide as a square, which at an edge often goes without its outer padding.
    Room,
    Margin,
}

/// `|X|O|` and ` |X| ` both begin and end with a blank cell, but only those of the second are
/// squares. One of the grid's rules, if it has any, helps to tell.
fn without_frame(cells: &Rows, rule: Option<&str>) -> Vec<Reading> {
    use Edge::{Margin, Room, Signs};
    if cells.is_empty() || cells.iter().any(|row| row.len() < 3) {
        return vec![read(cells)];
    }
    let inside = |left: usize, right: usize| {
        read(&cells.iter().map(|row| row[left..row.len() - right].to_vec()).collect())
    };
    let indent = rule.map_or(0, |rule| width(rule) - width(rule.trim_start()));
    let has_thin_squares = inner(cells).any(str::is_empty);
    let blanks_show = !has_sign_for_empty(cells) && !has_thin_squares;
    let room = inner(cells).map(width).max().filter(|_| blanks_show);
    let edge = |column: Vec<&str>, indent| match column.iter().map(|cell| width(cell)).max() {
        _ if !column.iter().all(|cell| is_blank(cell)) => Signs,
        Some(n) if n > indent && [Some(n - indent), Some(n - indent + 1)].contains(&room) => Room,
        _ => Margin,
    };
    let left = edge(cells.iter().map(|row| row[0]).collect(), indent);
    let right = edge(cells.iter().map(|row| row[row.len() - 1]).collect(), 0);
    let is_indented = cells.iter().any(|row| width(row[0]) > indent);
    // A bar may follow each square, or precede each. Two rows are too few to suggest it.
    let may_be_lopsided = cells.len() > 2 && !has_thin_squares;
    // A rule such as `-+-+-` shows every column, and that there is no frame.
    let spans: Vec<&str> = rule.unwrap_or_default().split(|c| !STROKES.contains(&c)).collect();
    let is_open = spans.len() == cells[0].len() && !spans.iter().any(|span| is_blank(span));

    match (left, right) {
        _ if is_open => vec![read(cells)],
        (Signs, Margin) if may_be_lopsided => vec![read(cells), inside(0, 1)],
        (Margin, Signs) if may_be_lopsided => vec![read(cells), inside(1, 0)],
        (Signs, _) | (_, Signs) => vec![read(cells)],
        (Margin, _) if inner(cells).any(is_spacious) => vec![inside(1, 1)],
        _ if is_square(cells) && (is_indented || has_thin_squares) => vec![read(cells)],
        // An even grid of 5×3 looks the same as a framed one of 3×3 with a margin.
        (Room, Room) if cells.len() > 2 && cells[0].len() == cells.len() + 2 => {
            vec![Err(AmbiguousSpaces)]
        }
        (Room, Room) => vec![read(cells)],
        (Room, Margin) if rule.is_some() => vec![read(cells), inside(1, 1), inside(0, 1)],
        (Room, Margin) if may_be_lopsided => vec![inside(1, 1), inside(0, 1)],
        (Margin, Room) if may_be_lopsided && rule.is_none() => vec![inside(1, 1), inside(1, 0)],
        _ => vec![inside(1, 1)],
    }
}

fn read(cells: &Rows) -> Reading {
    let rows: Rows = cells.iter().map(|row| row.iter().copied().map(sign).collect()).collect();
    let is_column = rows.iter().all(|row| row.len() == 1);
    // A lone row or column with blanks in it is more likely a board cut in the wrong places.
    let is_strip = (is_column || rows.len() == 1) && !is_square(&rows);
    let is_doubtful = is_strip && rows.concat().contains(&"");
    let reading = if is_doubtful { Err(AmbiguousSpaces) } else { signs::read(&rows) };
    // A frame with no bars inside it holds plain rows.
    let is_frame = is_column && (reading.is_err() || cells.concat().into_iter().any(is_spacious));
    if is_frame { plain::framed(&cells.concat()) } else { reading }
}

/// Whether a cell has more spaces than one square's padding.
fn is_spacious(cell: &str) -> bool {
    width(cell) > 3 && cell.matches(' ').count() > 2
}

/// A cell without its box, underlining or emphasis.
fn sign(cell: &str) -> &str {
    let sign = cell.trim_matches(|c: char| c.is_whitespace() || is_bracket(c));
    let inside = sign.strip_prefix(['_', '*']).and_then(|sign| sign.strip_suffix(['_', '*']));
    inside.map_or(sign, |inside| inside.trim_matches(['_', '*']))
}

/// The cells with a bar on both sides.
fn inner<'a>(cells: &Rows<'a>) -> impl Iterator<Item = &'a str> {
    cells.iter().flat_map(|row| row.get(1..row.len() - 1).unwrap_or_default()).copied()
}

fn has_sign_for_empty(cells: &Rows) -> bool {
    cells.iter().flatten().any(|cell| shows_empty(cell))
}
