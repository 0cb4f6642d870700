//! Which lines are rows, and which are rules or padding.
//!
//! ```text
//! -  -  -                        X | O |
//! X  -  -     dashes: a rule,   ---+---+---
//! -  O  -     or empty squares     |   |       bare bars: padding,
//! -  -  -                          | X |       or empty squares
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::{BARS, Reading, SEPARATORS, is_blank};
use crate::notation::ParseBoardError::AmbiguousSpaces;

/// Whether a rule stands at an index, given the last index.
type Places = fn(usize, usize) -> bool;

const NOWHERE: Places = |_, _| false;
const AROUND: Places = |index, last| index == 0 || index == last;
const UNDER_HEADER: Places = |index, _| index == 1;
const AFTER_EACH: Places = |index, _| index % 2 == 1;
const AROUND_EACH: Places = |index, last| index % 2 == 0 || index == last;
const AFTER_EACH_PADDED: Places = |index, _| index % 4 == 3;

/// The readings that `cut` makes of each choice of rows. It is given those rows, and the rules.
pub(super) fn readings(lines: &[&str], cut: fn(&[&str], &[&str]) -> Vec<Reading>) -> Vec<Reading> {
    let mut readings = Vec::new();
    for places in places_for_dashes(lines) {
        let (bands, rules) = bands_and_rules(lines, places);
        let mut every_line = cut(&bands.concat(), &rules);
        if let Some(rows) = without_padding(&bands) {
            every_line.iter_mut().for_each(|reading| reading.is_even = false);
            readings.extend(cut(&rows, &rules));
        }
        readings.extend(every_line);
        // A Markdown table must have a header, so a blank one need not be a row.
        if let ([header, body], [rule]) = (&bands[..], &rules[..])
            && matches!(header[..], [line] if is_bare(line))
        {
            let is_framed = rule.trim_start().starts_with('|');
            let has_two_columns = rule.matches('|').count() == 3;
            if body.len() > 1 {
                readings.extend(cut(body, &rules));
            } else if is_framed && !has_two_columns {
                // It has one row or two, and neither makes it square.
                return vec![Reading::even(Err(AmbiguousSpaces))];
            }
        }
    }
    readings
}

/// A band is the lines between two rules.
fn bands_and_rules<'a>(lines: &[&'a str], places: Places) -> (Vec<Vec<&'a str>>, Vec<&'a str>) {
    let is_surely_a_rule = sure_rules(lines);
    let (mut bands, mut rules) = (vec![Vec::new()], Vec::new());
    for (index, &line) in lines.iter().enumerate() {
        if is_surely_a_rule(line) || places(index, lines.len() - 1) {
            rules.push(line);
            bands.push(Vec::new());
        } else if let Some(band) = bands.last_mut() {
            band.push(line);
        }
    }
    bands.retain(|band| !band.is_empty());
    (bands, rules)
}

/// Whether the line has nothing but what rules and frames are drawn with.
pub(super) fn is_drawn(line: &str) -> bool {
    line.chars().all(|c| "-_=+:| \t".contains(c) || ('─'..='╿').contains(&c))
}

pub(super) fn is_bare(line: &str) -> bool {
    line.split(BARS).all(is_blank)
}

/// A test for those of the lines that cannot be rows.
fn sure_rules(lines: &[&str]) -> impl Fn(&str) -> bool {
    let barred: Vec<&str> = lines.iter().copied().filter(|line| line.contains(BARS)).collect();
    // `___|_X_|___` is a row and its rule in one. Only the last row goes without.
    let is_underlined = barred.len() > 2 && barred.iter().rev().skip(1).all(|row| underlines(row));
    let has_bars = !barred.is_empty();
    // Where squares stand apart, `--` is not two of them.
    let stand_apart = |line: &&str| line.trim().contains(' ') || line.contains(SEPARATORS[0]);
    let are_apart = has_bars || lines.iter().any(stand_apart);

    move |line| {
        let has_other_strokes = line.contains(|c| !"-_ \t".contains(c) && !BARS.contains(&c));
        let is_solid = line.contains("--") || (line.contains("__") && !is_underlined);
        let lacks_bars = has_bars && !line.contains(BARS);
        is_drawn(line) && (has_other_strokes || (is_solid && are_apart) || lacks_bars)
    }
}

fn underlines(line: &str) -> bool {
    line.contains('_')
        && line.split(BARS).all(|cell| is_blank(cell) || cell.trim().starts_with('_'))
}

/// The places at which lines of dashes, which could also be rows, may be rules.
fn places_for_dashes(lines: &[&str]) -> Vec<Places> {
    let any_has = |text: &str| lines.iter().any(|line| line.contains(text));
    let has_bars = lines.iter().any(|line| line.contains(BARS));
    let has_dashed_line = lines.iter().any(|line| is_drawn(line) && line.contains('-'));
    let stroke = if has_bars || has_dashed_line { '-' } else { '_' };
    let is_dashes = |line: &&str| is_drawn(line) && line.contains(stroke);

    // Where the stroke is also the sign for empty, few printers draw a rule that looks like a row.
    let is_beside_marks = lines.iter().any(|line| !is_drawn(line) && line.contains(stroke));
    let is_a_sign = is_beside_marks || lines.windows(2).any(|pair| pair.iter().all(is_dashes));
    let has_one_rule = !is_a_sign && lines.iter().copied().filter(is_dashes).count() == 1;
    let starts_bare = has_bars && is_bare(lines[0]);
    let styles = [
        (NOWHERE, true),
        (AROUND, !is_a_sign || (!has_bars && any_has("-  -"))),
        (UNDER_HEADER, starts_bare || (has_bars && has_one_rule)),
        (AFTER_EACH, !is_a_sign || any_has("-|-")),
        (AROUND_EACH, !is_a_sign || any_has("-|-")),
        (AFTER_EACH_PADDED, starts_bare),
    ];

    let mut fitting = Vec::new();
    for (places, is_likely) in styles {
        let mut rules = (0..lines.len()).filter(|&index| places(index, lines.len() - 1));
        if is_likely && rules.all(|index| is_dashes(&lines[index])) {
            fitting.push(places);
        }
    }
    fitting
}

/// One row for each band, if this is a tall grid that pads its rows with bare bars.
fn without_padding<'a>(bands: &[Vec<&'a str>]) -> Option<Vec<&'a str>> {
    let mut rows = Vec::new();
    for band in bands {
        rows.push(match band[..] {
            [above, row, below] if is_bare(above) && is_bare(below) => row,
            // Two bands of other heights are more likely a header and a body.
            _ if bands.len() == 2 => return None,
            [row, padding] | [padding, row] if is_bare(padding) => row,
            [row] => row,
            _ => return None,
        });
    }
    (rows.len() > 1 && bands.iter().any(|band| band.len() > 1)).then_some(rows)
}
