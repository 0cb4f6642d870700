//! Cuts a pasted board into rows of signs, without judging the signs.

mod grid;
mod list;

use alloc::vec::Vec;

use crate::notation::ParseBoardError;

type Rows<'a> = Vec<Vec<&'a str>>;

const EMPTY_SIGNS: [char; 4] = ['.', '_', '-', '·'];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn means_empty(sign: &str) -> bool {
    sign.strip_prefix(EMPTY_SIGNS) == Some("")
        || ["none", "null", "empty"].iter().any(|word| sign.eq_ignore_ascii_case(word))
}

pub(super) fn rows(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    if text.contains(grid::BARS) {
        grid::rows(text)
    } else if text.trim_start().starts_with(['[', '(']) {
        list::rows(text)
    } else {
        plain(text)
    }
}

/// Rows on lines or between slashes, with their squares side by side or apart.
fn plain(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    let blanks_count = blanks_count(text);
    let lines = lines(text, blanks_count)?;
    let is_one_run = |lines: &[&str]| lines.len() == 1 && !text.contains('/');

    if blanks_count && !text.contains(SEPARATORS) {
        let rows: Rows = lines.iter().map(|line| characters(line)).collect();
        let rows = if is_one_run(&lines) { fold(rows.concat()).unwrap_or(rows) } else { rows };
        if is_square(&rows) {
            return Ok(rows);
        }
        if let Some(rows) = spaced(&lines) {
            return Ok(rows);
        }
        // Without its blanks, a lone mark would pass for a board of one square.
        if text.contains(' ') && text.matches(char::is_alphabetic).count() == 1 {
            return Err(ParseBoardError::AmbiguousSpaces);
        }
    }

    let is_padding = |line: &&str| line.trim_matches(' ').is_empty() && !text.contains('/');
    let lines: Vec<&str> = lines.into_iter().filter(|line| !is_padding(line)).collect();
    if !is_one_run(&lines) {
        return Ok(lines.iter().map(|line| squares_in(line, blanks_count)).collect());
    }
    match squares_in(lines[0], blanks_count) {
        words if words.iter().all(is_many_squares) => {
            Ok(words.into_iter().map(characters).collect())
        }
        run => fold(run),
    }
}

/// The text of each row. A blank line is one only if it might be a row of empty squares.
fn lines(text: &str, blanks_count: bool) -> Result<Vec<&str>, ParseBoardError> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
    if lines.clone().filter(|line| line.split_terminator('/').count() > 1).count() > 1 {
        return Err(ParseBoardError::SeveralBoards);
    }
    let width = lines.clone().find(|line| !line.trim().is_empty()).map(str::len);
    let may_be_row =
        |line: &str| line.contains('\t') || width.is_none_or(|width| width == line.len());
    let lines = lines.filter(|line| !line.trim().is_empty() || blanks_count && may_be_row(line));
    let lines = lines.map(|line| if blanks_count { line } else { line.trim_end() });
    Ok(lines.flat_map(|line| line.split_terminator('/')).collect())
}

/// Whether a blank stands for an empty square, as it does only where no other sign does.
fn blanks_count(text: &str) -> bool {
    !text.contains(|c: char| EMPTY_SIGNS.contains(&c) || c.is_ascii_digit())
}

fn squares_in(line: &str, blanks_count: bool) -> Vec<&str> {
    let line = if blanks_count { line } else { line.trim().trim_end_matches(SEPARATORS) };
    if line.contains(SEPARATORS) {
        return line.split(SEPARATORS).map(|field| field.trim().trim_matches('"')).collect();
    }
    match line.split_whitespace().collect::<Vec<_>>() {
        words if words.len() == 1 => characters(words[0]),
        words => words,
    }
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// A square board with a space between its squares, any of which may be blank: `X   O`.
fn spaced<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let row = |&line: &&'a str| {
        let signs = characters(line);
        let is_spaced = signs.iter().skip(1).step_by(2).all(|&gap| gap == " ");
        is_spaced.then(|| signs.into_iter().step_by(2).collect())
    };
    lines.iter().map(row).collect::<Option<Rows>>().filter(is_square)
}

fn is_many_squares(word: &&str) -> bool {
    word.chars().nth(1).is_some() && !means_empty(word)
}

fn is_square(rows: &Rows) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

/// Folds one run of squares into a square board.
fn fold(run: Vec<&str>) -> Result<Rows<'_>, ParseBoardError> {
    match run.len().isqrt() {
        0 => Err(ParseBoardError::Empty),
        side if side * side == run.len() => Ok(run.chunks(side).map(<[_]>::to_vec).collect()),
        _ => Err(ParseBoardError::NotSquare(run.len())),
    }
}
