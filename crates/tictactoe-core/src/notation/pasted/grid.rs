//! Squares between bars, perhaps with rules between the rows and a frame around them.

use super::{Rows, is_square};

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) fn rows(text: &str) -> Rows<'_> {
    let lines = lines(text);
    let is_dashes =
        |line: &&str| line.contains('-') && line.split(BARS).all(|s| ["", "-"].contains(&s.trim()));
    let others: Vec<&str> = lines.iter().copied().filter(|line| !is_dashes(line)).collect();
    let (with, without) = (cut(&lines), cut(&others));

    // `-|-|-` may be a rule or a row of empty squares. Where dashes stand for empty elsewhere, it
    // is a rule only between every two rows of a square board.
    let alternates =
        lines.iter().enumerate().all(|(place, line)| is_dashes(line) == (place % 2 == 1));
    let are_rules = match others.iter().any(|line| line.contains('-')) {
        true => alternates && is_square(&without),
        false => !others.is_empty(),
    };
    if are_rules && !is_square(&with) { without } else { with }
}

/// The lines that are not plainly decoration.
fn lines(text: &str) -> Vec<&str> {
    let is_rule = |line: &&str| {
        let drawn = |c: char| "-=+:| \t".contains(c) || ('─'..='╿').contains(&c);
        let solid = line.contains("--") || line.contains(['+', '=', '─', '━', '═']);
        line.chars().all(drawn) && (solid || !line.contains(BARS))
    };
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|l| !l.trim().is_empty()).collect();
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();

    // A tall grid pads each row with a line of bare bars above and below.
    let is_bare = |line: &str| line.chars().all(|c| c == ' ' || BARS.contains(&c));
    let is_padded = |band: &&[&str]| band.len() == 3 && is_bare(band[0]) && is_bare(band[2]);
    match bands.len() > 1 && bands.iter().all(is_padded) {
        true => bands.iter().map(|band| band[1]).collect(),
        false => bands.concat(),
    }
}

fn cut<'a>(lines: &[&'a str]) -> Rows<'a> {
    let rows: Rows = lines.iter().map(|line| line.split(BARS).collect()).collect();
    let frame = usize::from(has_outer_bars(&rows));
    // Brackets or stars may set off the last move or a winning line.
    let is_padding = |c: char| c.is_whitespace() || "[]()*".contains(c);
    let sign = |&cell: &&'a str| {
        Some(cell.trim_matches(is_padding)).filter(|s| !s.is_empty()).unwrap_or(cell)
    };
    rows.iter().map(|row| row[frame..row.len() - frame].iter().map(sign).collect()).collect()
}

/// Tells `|X|O|` from ` |X| `, whose first and last squares are merely empty. Those are as wide
/// as the others, or at least make the board square.
fn has_outer_bars(rows: &Rows) -> bool {
    let blank_ends = |row: &Vec<&str>| matches!(row[..], [first, _, .., last] if first.trim().is_empty() && last.trim().is_empty());
    let is_even = |row: &Vec<&str>| row.iter().all(|cell| cell.len() == row[0].len());
    let is_indented = rows.iter().any(|row| !row[0].is_empty());
    rows.iter().all(blank_ends) && !rows.iter().all(is_even) && !(is_indented && is_square(rows))
}
