//! Cuts a pasted board into rows of signs, without judging the signs.

use crate::ParseBoardError;

type Rows<'a> = Vec<Vec<&'a str>>;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const EMPTY_SIGNS: [char; 4] = ['.', '_', '-', '·'];

pub(super) fn means_empty(sign: &str) -> bool {
    sign.strip_prefix(EMPTY_SIGNS) == Some("")
        || ["none", "null", "empty"].iter().any(|word| sign.eq_ignore_ascii_case(word))
}

pub(super) fn rows(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    if text.contains(BARS) {
        Ok(grid(text))
    } else if text.trim_start().starts_with(['[', '(']) {
        list(text)
    } else {
        plain(text)
    }
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn has_many_characters(text: &str) -> bool {
    text.chars().nth(1).is_some()
}

/// Folds one run of squares into a square board.
fn fold(run: Vec<&str>) -> Result<Rows<'_>, ParseBoardError> {
    match run.len().isqrt() {
        0 => Err(ParseBoardError::Empty),
        side if side * side == run.len() => Ok(run.chunks(side).map(<[_]>::to_vec).collect()),
        _ => Err(ParseBoardError::NotSquare(run.len())),
    }
}

/// Rows on lines or between slashes, with their squares side by side or apart.
fn plain(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    let mut lines: Vec<&str> = text.split(['\n', '\r', '/']).filter(|l| !l.is_empty()).collect();
    let is_one_run = |lines: &[&str]| lines.len() == 1 && !text.contains('/');
    // A blank stands for an empty square only where no other sign does.
    let blanks_count = !text.contains(|c: char| EMPTY_SIGNS.contains(&c) || c.is_ascii_digit());

    if blanks_count && !text.contains([',', ';', '\t']) {
        let rows: Rows = lines.iter().map(|line| characters(line)).collect();
        if is_one_run(&lines)
            && let Ok(rows) = fold(rows.concat())
        {
            return Ok(rows);
        }
        if rows.iter().all(|row| row.len() == rows.len()) {
            return Ok(rows);
        }
    }

    lines.retain(|line| !line.trim().is_empty() || blanks_count && line.contains('\t'));
    if !is_one_run(&lines) {
        return Ok(lines.iter().map(|line| squares_in(line, blanks_count)).collect());
    }
    match squares_in(lines[0], blanks_count) {
        words if words.iter().all(|word| has_many_characters(word) && !means_empty(word)) => {
            Ok(words.into_iter().map(characters).collect())
        }
        run => fold(run),
    }
}

fn squares_in(line: &str, blanks_count: bool) -> Vec<&str> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    fn unquoted(field: &str) -> &str {
        field.trim().trim_matches('"')
    }
    if blanks_count && line.contains(SEPARATORS) {
        return line.split(SEPARATORS).map(unquoted).collect();
    }
    let words = line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    match words.map(unquoted).filter(|word| !word.is_empty()).collect::<Vec<_>>() {
        words if words.len() == 1 => characters(words[0]),
        words => words,
    }
}

/// Squares between bars, perhaps with rules between the rows and a frame around them.
fn grid(text: &str) -> Rows<'_> {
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
    let lines = match bands.len() > 1 && bands.iter().all(is_padded) {
        true => bands.iter().map(|band| band[1]).collect(),
        false => bands.concat(),
    };
    let mut rows: Rows = lines.iter().map(|line| line.split(BARS).collect()).collect();

    // `-|-|-` is a rule, unless dashes stand for empty squares or the board is square with it.
    let is_dash = |sign: &&str| sign.trim() == "-";
    let is_dashes = |row: &Vec<&str>| row.iter().all(is_dash);
    let others: Rows = rows.iter().filter(|row| !is_dashes(row)).cloned().collect();
    if others.first().is_some_and(|row| row.len() != rows.len())
        && !others.iter().flatten().any(is_dash)
    {
        rows = others;
    }

    if has_outer_bars(&rows) {
        rows = rows.iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
    }
    // Brackets or stars may set off the last move or a winning line.
    let padding = |c: char| c.is_whitespace() || "[]()*".contains(c);
    for sign in rows.iter_mut().flatten() {
        *sign = Some(sign.trim_matches(padding)).filter(|s| !s.is_empty()).unwrap_or(sign);
    }
    rows
}

/// Tells `|X|O|` from ` |X| `, whose first and last squares are merely empty.
fn has_outer_bars(rows: &Rows) -> bool {
    let blank_ends = |row: &Vec<&str>| matches!(row[..], [first, _, .., last] if first.trim().is_empty() && last.trim().is_empty());
    let Some(top) = rows.first().filter(|_| rows.iter().all(blank_ends)) else { return false };
    let (indented, trailing) = (!top[0].is_empty(), !top[top.len() - 1].is_empty());
    top.len() == rows.len() + 2 || !(indented && (trailing || top.len() == rows.len()))
}

/// Lists as Python or JSON print them: of rows, of strings, or of all the squares.
fn list(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    let (mut rows, mut row) = (Rows::new(), Vec::new());
    let (mut depth, mut nested) = (0_usize, false);
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        match first {
            '[' | '(' => {
                nested |= depth > 0;
                depth += 1;
            }
            ']' | ')' => {
                depth = depth.checked_sub(1).ok_or(ParseBoardError::Unclosed)?;
                if !row.is_empty() {
                    rows.push(std::mem::take(&mut row));
                }
            }
            '\'' | '"' => {
                let quoted;
                (quoted, after) = after.split_once(first).ok_or(ParseBoardError::Unclosed)?;
                row.push(quoted);
            }
            _ if first == ',' || first.is_whitespace() => {}
            _ => {
                let end = rest.find(|c: char| c.is_whitespace() || ",[]()".contains(c));
                let word;
                (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                row.push(word);
            }
        }
        rest = after;
    }

    let is_string_of_squares = |item: &&str| has_many_characters(item) && !means_empty(item);
    match &rows[..] {
        _ if depth > 0 || !row.is_empty() => Err(ParseBoardError::Unclosed),
        [items] if !nested && items.iter().all(is_string_of_squares) => {
            Ok(items.iter().map(|item| characters(item)).collect())
        }
        [items] if !nested => fold(items.clone()),
        _ => Ok(rows),
    }
}
