//! Letters or numbers along the edges of a board. They tell its size, but never turn it over:
//! the square drawn at the top left is `a1`, whatever its labels.

use alloc::vec;
use alloc::vec::Vec;

use super::plain::characters;
use super::reading::Reading;
use super::reading::Support::{Likely, Possible};
use super::signs::shows_empty;
use super::{BARS, BRACKETS, SEPARATORS, cut, is_blank, is_drawn};
use crate::notation::ParseBoardError;

/// Boards for go leave out the letter `i`.
const ALPHABETS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz", "abcdefghjklmnopqrstuvwxyz"];

/// The readings without the labels, if there seem to be any.
pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    let (header, body) = split_header(lines);
    let columns = header.and_then(column_labels);
    let rows = without_row_labels(body);
    let mut readings = match &rows {
        Some(rows) if rows.len() > 1 || header.is_some() => labelled_rows(header, body, rows),
        _ if header.is_some() => cut(body),
        _ => return Vec::new(),
    };

    // Numbers on one side alone may be squares that show their own numbers.
    let are_sure = columns.as_ref().is_some_and(|labels| rows.is_some() || !is_number(labels[0]));
    let fits = |(width, height)| {
        columns.as_ref().is_none_or(|labels| labels.len() == width)
            && rows.as_ref().is_none_or(|rows| rows.len() == height)
    };
    readings.retain(|reading| match &reading.squares {
        Ok(squares) => fits(squares.size()),
        Err(_) => reading.support == Likely,
    });
    readings.push(Reading::refused(ParseBoardError::UnevenLabels));
    let support = if are_sure { Likely } else { Possible };
    readings.into_iter().map(|reading| Reading { support, ..reading }).collect()
}

/// The line of column labels, from above the board or below or both, and the lines without it.
fn split_header<'a, 'b>(mut lines: &'b [&'a str]) -> (Option<&'a str>, &'b [&'a str]) {
    let mut header = None;
    if let Some(top) = lines.iter().position(|line| !is_drawn(line))
        && column_labels(lines[top]).is_some()
    {
        (header, lines) = (Some(lines[top]), &lines[top + 1..]);
    }
    if let Some(bottom) = lines.iter().rposition(|line| !is_drawn(line))
        && let Some(labels) = column_labels(lines[bottom])
        && header.is_none_or(|header| column_labels(header) == Some(labels))
    {
        (header, lines) = (Some(lines[bottom]), &lines[..bottom]);
    }
    (header, lines)
}

fn column_labels(line: &str) -> Option<Vec<&str>> {
    let parts = |c| " *".contains(c) || parts_cells(c) || BRACKETS.contains(&c);
    let labels = match line.split(parts).filter(|word| !word.is_empty()).collect::<Vec<_>>() {
        words if words.len() == 1 => characters(words[0]),
        words => words,
    };
    // A lone label is more likely that of a blank row.
    (counts_up(&labels) && (labels.len() > 1 || line.trim() == "a")).then_some(labels)
}

/// What follows each row's label, if all have one. Lines with no label may be only decoration.
fn without_row_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let line = line.trim_start_matches(|c: char| " \t*".contains(c) || BARS.contains(&c));
        let digits = line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len());
        let (label, row) = line.split_at_checked(digits.max(1))?;
        Some((label, row.trim_start_matches(['*', ':', ')'])))
    };
    let rows = lines.iter().filter(|line| !is_drawn(line)).map(split);
    let (mut labels, rows): (Vec<&str>, Vec<&str>) = rows.collect::<Option<_>>()?;

    let again = rows.iter().zip(&labels).map(|(row, label)| row.trim_end().strip_suffix(label));
    let rows = again.collect::<Option<_>>().unwrap_or(rows);
    let is_ascending = counts_up(&labels);
    labels.reverse();
    (is_ascending || counts_up(&labels)).then_some(rows)
}

fn labelled_rows<'a>(header: Option<&str>, body: &[&str], rows: &[&'a str]) -> Vec<Reading> {
    let lines = body.iter().filter(|line| !is_drawn(line));
    let under_labels = |(line, row): (&&str, &&'a str)| under(header?, line.rfind(row)?, row);
    if let Some(rows) = lines.zip(rows).map(under_labels).collect() {
        return vec![Reading::new(Likely, &rows)];
    }
    // What comes after a label may part it from the row, or be the row's own start.
    let mut readings = cut(rows);
    let parted = |row: &&'a str| {
        row.trim_start_matches(' ').strip_prefix(parts_cells).or(row.strip_prefix([' ', '.']))
    };
    if let Some(rows) = rows.iter().map(parted).collect::<Option<Vec<_>>>() {
        readings.extend(cut(&rows));
    }
    readings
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

fn is_number(label: &str) -> bool {
    label.parse::<usize>().is_ok()
}

fn parts_cells(c: char) -> bool {
    BARS.contains(&c) || SEPARATORS.contains(&c)
}
