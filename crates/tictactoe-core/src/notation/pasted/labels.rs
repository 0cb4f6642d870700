//! Letters or numbers along the edges of a board. They tell its size, but never turn it over:
//! the square drawn at the top left is `a1`, whatever its labels.

use alloc::{vec, vec::Vec};

use super::signs::{self, shows_empty};
use super::{BARS, Reading, SEPARATORS, characters, cut, is_bare, is_blank, is_bracket, is_drawn};
use crate::notation::ParseBoardError::UnevenLabels;

/// Boards for go leave out the letter `i`.
const ALPHABETS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz", "abcdefghjklmnopqrstuvwxyz"];

/// The reading that fits the labels, if there seem to be any.
pub(super) fn read(lines: &[&str]) -> Option<Reading> {
    // The columns' labels stand above the board, below it, or both.
    let top = lines.iter().position(|line| !is_drawn(line))?;
    let bottom = lines.iter().rposition(|line| !is_drawn(line))?;
    let [above, below] = [top, bottom].map(|place| column_labels(lines[place]));
    let start = if above.is_some() { top + 1 } else { 0 };
    let has_footer = bottom > top && below.is_some() && (above.is_none() || above == below);
    let body = &lines[start..if has_footer { bottom } else { lines.len() }];
    let header = lines[if above.is_some() { top } else { bottom }];
    let columns = above.or(below);

    let filled: Vec<&str> = body.iter().copied().filter(|line| !is_drawn(line)).collect();
    let is_board = |rows: &Vec<&str>| rows.len() > 1 && !rows.iter().all(|row| is_bare(row));
    let rows = without_row_labels(&filled).filter(|rows| columns.is_some() || is_board(rows));
    let readings = match &rows {
        Some(rows) => labelled_rows(header, &filled, rows),
        None => columns.as_ref().map(|_| cut(body))?,
    };
    let fits = |(width, height)| {
        columns.as_ref().is_none_or(|labels| labels.len() == width)
            && rows.as_ref().is_none_or(|rows| rows.len() == height)
    };
    let fitting = readings.iter().flatten().filter(|board| fits(board.size()));
    let best = fitting.min_by_key(|board| (!board.is_uniform, !board.is_square())).cloned();
    // Numbers on one side alone are too little to blame the labels for a refusal.
    let are_sure = columns.is_some() && (rows.is_some() || header.contains(char::is_alphabetic));
    let cause = readings.into_iter().next()?.err().unwrap_or(UnevenLabels);
    (best.is_some() || are_sure).then(|| best.ok_or(cause))
}

fn column_labels(line: &str) -> Option<Vec<&str>> {
    let parts = |c| " *".contains(c) || parts_cells(c) || is_bracket(c);
    let labels = match line.split(parts).filter(|word| !word.is_empty()).collect::<Vec<_>>() {
        words if words.len() == 1 => characters(words[0]),
        words => words,
    };
    // A lone label is more likely that of a blank row.
    (counts_up(&labels) && (labels.len() > 1 || line.trim() == "a")).then_some(labels)
}

/// What follows each row's label, if all have one. It may stand again at the row's end.
fn without_row_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let line = line.trim_start_matches(|c: char| " \t*".contains(c) || BARS.contains(&c));
        let digits = line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len());
        let (label, row) = line.split_at_checked(digits.max(1))?;
        Some((label, row.trim_start_matches(['*', ':', ')'])))
    };
    let (labels, rows): (Vec<_>, Vec<_>) = lines.iter().map(split).collect::<Option<_>>()?;
    let again = rows.iter().zip(&labels).map(|(row, label)| row.trim_end().strip_suffix(label));
    let reversed: Vec<&str> = labels.iter().copied().rev().collect();
    (counts_up(&labels) || counts_up(&reversed))
        .then_some(again.collect::<Option<_>>().unwrap_or(rows))
}

fn labelled_rows<'a>(header: &str, lines: &[&str], rows: &[&'a str]) -> Vec<Reading> {
    let under_labels = |(line, row): (&&str, &&'a str)| under(header, line.rfind(row)?, row);
    if let Some(rows) = lines.iter().zip(rows).map(under_labels).collect() {
        return vec![signs::read(&rows)];
    }
    // What comes after a label may part it from the row, or be the row's own start.
    let parted = |row: &&'a str| {
        row.trim_start_matches(' ').strip_prefix(parts_cells).or(row.strip_prefix([' ', '.']))
    };
    let parted: Option<Vec<_>> = rows.iter().map(parted).collect();
    [cut(rows), parted.map(|rows| cut(&rows)).unwrap_or_default()].concat()
}

/// The sign below each column label, in a row of marks and blanks that starts at `indent`.
fn under<'a>(header: &str, indent: usize, row: &'a str) -> Option<Vec<&'a str>> {
    let (margin, header) = header.split_at_checked(indent)?;
    let has_cells = header.contains(parts_cells) || row.contains(parts_cells);
    if !is_blank(margin) || has_cells || shows_empty(row) {
        return None;
    }
    let (row, mut signs, mut end) = (characters(row), Vec::new(), 0);
    for label in column_labels(header)? {
        let start = end + header[end..].find(label)?;
        end = start + label.len();
        signs.push(row.iter().take(end).skip(start).find(|s| !is_blank(s)).copied().unwrap_or(""));
    }
    let visible = |signs: &[&str]| signs.iter().filter(|sign| !is_blank(sign)).count();
    (visible(&signs) == visible(&row)).then_some(signs)
}

/// Whether these count up from 0, 1 or `a`.
fn counts_up(labels: &[&str]) -> bool {
    let numbers = |from: usize| labels.iter().zip(from..).all(|(label, n)| label.parse() == Ok(n));
    let letters = |alphabet: &str| {
        labels.iter().zip(characters(alphabet)).all(|(a, b)| a.eq_ignore_ascii_case(b))
    };
    // Each row is held against every column label, so the limit also keeps the time linear.
    (1..=ALPHABETS[1].len()).contains(&labels.len())
        && (numbers(0) || numbers(1) || ALPHABETS.into_iter().any(letters))
}

fn parts_cells(c: char) -> bool {
    BARS.contains(&c) || SEPARATORS.contains(&c)
}
