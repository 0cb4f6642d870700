//! Letters or numbers along the edges of a board. They tell its size, and they name its squares:
//! the one by the labels `c` and `3` is `c3`, wherever it is drawn.
//!
//! ```text
//! 1 2 3                1 2 3
//! X O .   labels       4 X 6   empty squares that show their own numbers
//! . X .                7 8 O
//! . . O
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::rows::{is_bare, is_drawn};
use super::signs::{self, Squares, are_marks};
use super::{
    BARS, Cells, Reading, SEPARATORS, characters, colours, is_blank, is_bracket, plain, unlabelled,
};
use crate::notation::ParseBoardError::{self, OtherLabels, UnevenLabels};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
/// Boards for go leave out the letter `i`.
const GO_ALPHABET: &str = "abcdefghjklmnopqrstuvwxyz";

/// A text that seems to have labels for its columns, its rows, or both.
pub(super) struct Labelled<'a> {
    /// The line with the columns' labels, or an empty one.
    header: &'a str,
    columns: Vec<&'a str>,
    /// The other lines.
    body: Vec<&'a str>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    label: &'a str,
    /// Where `rest` starts in its line.
    start: usize,
    rest: &'a str,
}

impl<'a> Labelled<'a> {
    pub fn find(lines: &[&'a str]) -> Option<Labelled<'a>> {
        // The columns' labels stand above the board, below it, or both.
        let top = lines.iter().position(|line| !is_drawn(line))?;
        let bottom = lines.iter().rposition(|line| !is_drawn(line))?;
        let (header, body) = match [top, bottom].map(|index| column_labels(lines[index])) {
            [Some(above), Some(below)] if above == below && top < bottom => {
                (lines[top], &lines[top + 1..bottom])
            }
            [Some(_), _] => (lines[top], &lines[top + 1..]),
            [None, Some(_)] => (lines[bottom], &lines[..bottom]),
            [None, None] => ("", lines),
        };
        let columns = column_labels(header).unwrap_or_default();
        let rows = labelled_rows(body).unwrap_or_default();
        let has_squares = rows.len() > 1 && !rows.iter().all(|row| is_bare(row.rest));
        let is_labelled = has_squares || !columns.is_empty();
        is_labelled.then(|| Labelled { header, columns, body: body.to_vec(), rows })
    }

    pub fn readings(&self) -> Vec<Reading> {
        let mut rows: Vec<&str> = self.rows.iter().map(|row| row.label).collect();
        let is_upside_down = !rows.is_empty() && !count_up(&rows);
        if is_upside_down {
            rows.reverse();
        }
        let has_letters = are_letters(&self.columns) || are_letters(&rows);
        let is_sideways = has_letters && !are_letters(&self.columns);
        for labels in [&self.columns, &rows] {
            let are_ours = count_from(labels, 1) || spell(labels, ALPHABET);
            if has_letters && !are_ours {
                return vec![Reading::even(Err(OtherLabels(labels.join(" "))))];
            }
        }

        let has_both = !self.columns.is_empty() && !rows.is_empty();
        let mut readings = Vec::new();
        for Reading { squares, is_even } in self.cut() {
            let squares = squares.and_then(|squares| self.fitted(squares));
            let squares = squares.map(|squares| squares.turned(is_upside_down, is_sideways));
            // Labels on one side alone, but for a row of letters, are too little to be blamed.
            if squares.is_ok() || has_both || are_letters(&self.columns) {
                readings.push(Reading { squares, is_even: is_even || has_both });
            }
        }
        readings
    }

    fn fitted(&self, squares: Squares) -> Result<Squares, ParseBoardError> {
        let agree = |count: usize, labels: usize| labels == 0 || count == labels;
        let (width, height) = squares.size();
        let fits = agree(width, self.columns.len()) && agree(height, self.rows.len());
        if fits { Ok(squares) } else { Err(UnevenLabels) }
    }

    fn cut(&self) -> Vec<Reading> {
        if self.rows.is_empty() {
            return unlabelled(&self.body);
        }
        let text =
            colours::as_marks(Vec::from_iter(self.rows.iter().map(|row| row.rest)).join("\n"));
        let rows: Vec<&str> = text.split('\n').collect();
        let aligned =
            self.rows.iter().zip(&rows).map(|(row, rest)| self.under_labels(row.start, rest));
        if let Some(cells) = aligned.collect::<Option<Cells>>() {
            return vec![Reading::even(signs::read(&cells))];
        }
        // What follows a label may part it from the row, or be the row's own start.
        let mut readings = unlabelled(&rows);
        if rows.len() == 1 {
            // Without its label, a lone row would be folded into a square.
            readings.extend(plain::cut(&rows));
        }
        if let Some(parted) = rows.into_iter().map(without_parting).collect::<Option<Vec<_>>>() {
            readings.extend(unlabelled(&parted));
        }
        readings
    }

    /// The sign below each column's label, in a row of nothing but marks and blanks.
    fn under_labels<'r>(&self, start: usize, row: &'r str) -> Option<Vec<&'r str>> {
        let (margin, header) = self.header.split_at_checked(start)?;
        if !is_blank(margin) || header.contains(parts_cells) || !are_marks(row) {
            return None;
        }
        let row = characters(row);
        let mut signs = Vec::new();
        let mut end = 0;
        for label in &self.columns {
            let start = end + header[end..].find(label)?;
            end = start + label.len();
            let mut below = row.iter().take(end).skip(start);
            signs.push(below.find(|sign| !is_blank(sign)).copied().unwrap_or_default());
        }
        let count_marks = |signs: &[&str]| signs.iter().filter(|sign| !is_blank(sign)).count();
        (count_marks(&signs) == count_marks(&row)).then_some(signs)
    }
}

fn column_labels(line: &str) -> Option<Vec<&str>> {
    let parts_labels = |c| " *".contains(c) || parts_cells(c) || is_bracket(c);
    let mut labels: Vec<&str> = line.split(parts_labels).filter(|word| !word.is_empty()).collect();
    if let [word] = labels[..] {
        labels = characters(word);
    }
    // A lone label is more likely that of a blank row.
    (count_up(&labels) && (labels.len() > 1 || line.trim() == "a")).then_some(labels)
}

/// The rows, if each has a label. They may count down, and stand again at the rows' ends.
fn labelled_rows<'a>(lines: &[&'a str]) -> Option<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| !is_drawn(line)) {
        let text = line.trim_start_matches(|c: char| " \t*".contains(c) || BARS.contains(&c));
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (label, rest) = text.split_at_checked(digits.max(1))?;
        let rest = rest.trim_start_matches(['*', ':', ')']);
        rows.push(Row { label, start: line.len() - rest.len(), rest });
    }
    if rows.iter().all(|row| row.rest.trim_end().ends_with(row.label)) {
        for row in &mut rows {
            row.rest = row.rest.trim_end().strip_suffix(row.label)?;
        }
    }
    let labels: Vec<&str> = rows.iter().map(|row| row.label).collect();
    let upwards: Vec<&str> = labels.iter().copied().rev().collect();
    (count_up(&labels) || count_up(&upwards)).then_some(rows)
}

/// Without the bar, comma, dot or space that follows a label.
fn without_parting(row: &str) -> Option<&str> {
    row.trim_start_matches(' ').strip_prefix(parts_cells).or(row.strip_prefix([' ', '.']))
}

fn count_up(labels: &[&str]) -> bool {
    let are_numbers = count_from(labels, 0) || count_from(labels, 1);
    // Each row is held against every column's label, so the limit also keeps the time linear.
    (1..=GO_ALPHABET.len()).contains(&labels.len()) && (are_numbers || are_letters(labels))
}

fn are_letters(labels: &[&str]) -> bool {
    !labels.is_empty() && (spell(labels, ALPHABET) || spell(labels, GO_ALPHABET))
}

fn count_from(labels: &[&str], first: usize) -> bool {
    labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number))
}

fn spell(labels: &[&str], alphabet: &str) -> bool {
    alphabet.starts_with(&labels.concat().to_lowercase()) && labels.concat().len() == labels.len()
}

fn parts_cells(c: char) -> bool {
    BARS.contains(&c) || SEPARATORS.contains(&c)
}
