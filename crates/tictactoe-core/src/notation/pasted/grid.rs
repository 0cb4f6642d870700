//! Squares between bars, perhaps with rules between the rows and a frame around them.

use alloc::vec::Vec;

use super::{Rows, blanks_count, is_square, spaced};
use crate::notation::ParseBoardError;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) fn rows(text: &str) -> Result<Rows<'_>, ParseBoardError> {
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
        true => alternates && without.as_ref().is_ok_and(is_square),
        false => !others.is_empty(),
    };
    let rows = if are_rules && !with.as_ref().is_ok_and(is_square) { without? } else { with? };

    // A lone row or column with blanks in it is more likely a board that was cut in the wrong places.
    let is_strip = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let has_blanks = rows.iter().flatten().any(|sign| sign.trim().is_empty());
    if is_strip && has_blanks && !is_square(&rows) {
        return Err(ParseBoardError::AmbiguousSpaces);
    }
    Ok(rows)
}

/// The lines that are not plainly decoration.
fn lines(text: &str) -> Vec<&str> {
    let is_rule = |line: &&str| {
        let drawn = |c: char| "-_=+:| \t".contains(c) || ('─'..='╿').contains(&c);
        let solid =
            line.contains("--") || line.contains("__") || line.contains(['+', '=', '─', '━', '═']);
        line.chars().all(drawn) && (solid || !line.contains(BARS))
    };
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|l| !l.trim().is_empty()).collect();
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();

    // A tall grid pads each row with a line of bare bars above, and another below unless its rule
    // is of underscores.
    let is_bare = |line: &str| line.chars().all(|c| c == ' ' || BARS.contains(&c));
    let is_padded = |band: &&[&str]| match band {
        [above, _, below] => is_bare(above) && is_bare(below),
        [above, _] => is_bare(above) && text.contains("__"),
        _ => false,
    };
    match bands.len() > 1 && bands.iter().all(is_padded) {
        true => bands.iter().map(|band| band[1]).collect(),
        false => bands.concat(),
    }
}

fn cut<'a>(lines: &[&'a str]) -> Result<Rows<'a>, ParseBoardError> {
    let rows: Rows = lines.iter().map(|line| line.split(BARS).collect()).collect();
    let frame = usize::from(has_outer_bars(&rows)?);
    let rows: Rows = rows.iter().map(|row| row[frame..row.len() - frame].to_vec()).collect();

    // A frame with no bars inside it: `| X   O |`.
    let inside =
        |row: &Vec<&'a str>| if let [cell] = row[..] { cell.strip_prefix(' ') } else { None };
    if let Some(rows) =
        rows.iter().map(inside).collect::<Option<Vec<_>>>().as_deref().and_then(spaced)
    {
        return Ok(rows);
    }
    // Brackets or stars may set off the last move or a winning line.
    let is_padding = |c: char| c.is_whitespace() || "[]()*".contains(c);
    let sign = |&cell: &&'a str| {
        Some(cell.trim_matches(is_padding)).filter(|s| !s.is_empty()).unwrap_or(cell)
    };
    Ok(rows.iter().map(|row| row.iter().map(sign).collect()).collect())
}

/// Tells `|X|O|` from ` |X| `, whose first and last squares are merely empty. Those are as wide
/// as the others, or at least make the board square.
fn has_outer_bars(rows: &Rows) -> Result<bool, ParseBoardError> {
    let is_blank = |cell: &str| cell.trim().is_empty();
    let has_blank_ends = |row: &Vec<&str>| matches!(row[..], [first, _, .., last] if is_blank(first) && is_blank(last));
    if !rows.iter().all(has_blank_ends) {
        return Ok(false);
    }
    let is_indented = rows.iter().any(|row| !row[0].is_empty());
    let has_cell_of_no_width = rows.iter().any(|row| row[1..row.len() - 1].contains(&""));
    if is_square(rows) && (is_indented || has_cell_of_no_width) {
        return Ok(false);
    }
    if !rows.iter().flatten().all(|cell| blanks_count(cell)) {
        return Ok(true);
    }
    let is_even = rows.iter().all(|row| row.iter().all(|cell| cell.len() == row[0].len()));
    if is_even && rows.len() > 2 && rows.iter().all(|row| row.len() == rows.len() + 2) {
        // A square board with a margin around its frame, or a wider one with no frame.
        return Err(ParseBoardError::AmbiguousSpaces);
    }
    Ok(!is_even)
}
