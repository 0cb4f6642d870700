//! Squares between bars, perhaps with rules between the rows and a frame around them.

use alloc::vec;
use alloc::vec::Vec;

use super::reading::Support::{Likely, Possible};
use super::reading::{Reading, Support};
use super::signs::shows_empty;
use super::{BARS, BRACKETS, Rows, columns, is_blank, is_drawn, is_square, plain};

/// The lines that hold squares, by one reading.
type Choice<'a> = (Support, Vec<&'a str>);

const STROKES: [char; 7] = ['-', '_', '=', ':', '─', '━', '═'];

pub(super) fn readings(lines: &[&str]) -> Vec<Reading> {
    let lines = without_margin(lines);
    let ruled_width =
        lines.iter().copied().filter(|l| is_rule(l) || is_dashes(l)).find_map(width_of_rule);
    let mut readings = Vec::new();
    for (by_rules, lines) in rows(&lines) {
        let cells = lines.iter().map(|line| line.split(BARS).collect()).collect();
        for (by_bars, cells) in columns::choices(cells, ruled_width) {
            readings.push(reading(by_rules.min(by_bars), &cells));
            readings.extend(inside_frame(&cells).into_iter().map(|r| r.at_most(by_rules)));
        }
    }
    readings
}

/// An indent that the rules share with every row cannot be a column of empty squares.
fn without_margin<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let lines = lines.iter().copied().filter(|line| !is_blank(line));
    let indents = lines.clone().map(|line| line.len() - line.trim_start().len());
    let has_margin = indents.is_sorted_by(|a, b| a == b)
        && lines.clone().any(|line| is_rule(&line))
        && lines.clone().any(|line| line.matches(BARS).count() > 2);
    lines.map(|line| if has_margin { line.trim_start() } else { line }).collect()
}

fn rows<'a>(lines: &[&'a str]) -> Vec<Choice<'a>> {
    // Underlined squares, `_X_|___`, are their own rules.
    let is_underlined = |line: &&str| line.starts_with('_') && line.contains("_|_");
    if let [above @ .., _] = lines
        && above.len() > 1
        && above.iter().all(is_underlined)
    {
        return vec![(Likely, lines.to_vec())];
    }

    // `-|-|-` may be a rule or a row of empty squares. Where dashes stand for empty elsewhere, it
    // can be a rule only between every two rows.
    let unruled = || lines.iter().filter(|line| !is_rule(line));
    let alternates = unruled().map(is_dashes).is_sorted_by(|a, b| a != b);
    let dash_is_empty = unruled().any(|line| !is_dashes(line) && line.contains('-'));

    // A Markdown table must have a header, so a blank one need not be a row.
    if let [header, rule, body @ ..] = lines
        && is_bare(header)
        && (rule.contains('|') && is_rule(rule)
            || is_dashes(rule) && (dash_is_empty || !alternates))
        && body.len() > 1
        && !body.iter().any(is_rule)
    {
        let with_header = [&[*header], body].concat();
        return vec![(Likely, with_header), (Likely, body.to_vec())];
    }
    let mut choices = between(lines, is_rule);
    let has_rules_inside = lines.split(is_rule).filter(|band| !band.is_empty()).count() > 1;
    if unruled().any(is_dashes) && !has_rules_inside && (alternates || !dash_is_empty) {
        let most = if dash_is_empty { Possible } else { Likely };
        let others = between(lines, |line| is_rule(line) || is_dashes(line));
        choices.extend(others.into_iter().map(|(support, lines)| (support.min(most), lines)));
    }
    choices
}

/// The lines between the rules. A tall grid pads each row with a line of bare bars above, and
/// another below unless its rule is of underscores.
fn between<'a>(lines: &[&'a str], is_rule: impl Fn(&&str) -> bool) -> Vec<Choice<'a>> {
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let has_underscores = lines.iter().any(|line| line.contains("__"));
    let is_padded = |band: &&[&str]| match band {
        [above, _, below] => is_bare(above) && is_bare(below),
        [above, _] => is_bare(above) && has_underscores,
        _ => false,
    };
    let one_row = |band: &&[&'a str]| {
        let mut filled = band.iter().copied().filter(|line| !is_bare(line));
        Some(filled.next().unwrap_or(band[band.len() / 2])).filter(|_| filled.next().is_none())
    };
    match bands.iter().map(one_row).collect::<Option<Vec<_>>>() {
        Some(rows) if rows.len() > 1 && bands.iter().all(is_padded) => vec![(Likely, rows)],
        Some(rows) if rows.len() > 2 => vec![(Likely, bands.concat()), (Possible, rows)],
        _ => vec![(Likely, bands.concat())],
    }
}

fn is_rule(line: &&str) -> bool {
    let is_solid = line.contains("--") || line.contains("__") || line.contains(&STROKES[2..]);
    is_drawn(line) && (is_solid || line.contains('+') || !line.contains(BARS))
}

fn is_dashes(line: &&str) -> bool {
    line.contains('-') && line.split(BARS).all(|cell| ["", "-"].contains(&cell.trim()))
}

fn is_bare(line: &str) -> bool {
    line.split(BARS).all(is_blank)
}

/// How many columns a rule spans, if it has crossings to show that: three in `+--+--+--+`.
fn width_of_rule(rule: &str) -> Option<usize> {
    let spans = rule.split(|c| c != ' ' && !STROKES.contains(&c));
    Some(spans.filter(|span| !is_blank(span)).count()).filter(|&count| count > 1)
}

fn reading(support: Support, cells: &Rows) -> Reading {
    let rows: Rows = cells.iter().map(|row| row.iter().copied().map(sign).collect()).collect();
    // A lone row or column with blanks in it is more likely a board cut in the wrong places.
    let is_strip = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let is_doubtful = is_strip && !is_square(&rows) && rows.iter().flatten().any(|s| is_blank(s));
    Reading::new(if is_doubtful { Possible } else { support }, &rows)
}

/// A cell without its box, underlining or emphasis.
fn sign(cell: &str) -> &str {
    match cell.trim_matches(|c: char| c.is_whitespace() || BRACKETS.contains(&c)) {
        sign @ ("_" | "*") => sign,
        sign => sign.trim_matches(['_', '*']),
    }
}

/// A frame with no bars inside it holds plain rows: `| X   O |`.
fn inside_frame<'a>(cells: &Rows<'a>) -> Vec<Reading> {
    if cells.iter().any(|row| row.len() != 1 || row[0].chars().count() < 3) {
        return Vec::new();
    }
    let lines = cells.concat();
    let unpadded = |line: &&'a str| line.strip_prefix(' ')?.strip_suffix(' ');
    match lines.iter().map(unpadded).collect::<Option<Vec<_>>>() {
        // Spaces inside the bars show that spaces part the squares too.
        Some(rows) if !rows.iter().any(|row| shows_empty(row)) => {
            plain::spaced(&rows).iter().map(|rows| Reading::new(Likely, rows)).collect()
        }
        _ => plain::readings(&lines),
    }
}
