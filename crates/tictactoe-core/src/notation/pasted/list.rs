//! Lists as Python or JSON print them: of rows, of strings, or of all the squares.

use alloc::vec::Vec;

use super::{Rows, blanks_count, characters, fold, is_many_squares, squares_in};
use crate::notation::ParseBoardError;

pub(super) fn rows(text: &str) -> Result<Rows<'_>, ParseBoardError> {
    let rows = innermost_lists(text).ok_or(ParseBoardError::MalformedList)?;
    let is_nested = text.matches(['[', '(']).count() > 1;
    match &rows[..] {
        _ if is_nested => Ok(rows),
        [strings] if strings.iter().all(is_many_squares) => {
            let squares =
                |row| if blanks_count(text) { characters(row) } else { squares_in(row, false) };
            Ok(strings.iter().copied().map(squares).collect())
        }
        _ => fold(rows.concat()),
    }
}

/// `None` if the brackets or quotes do not pair up, or an item is missing.
fn innermost_lists(text: &str) -> Option<Rows<'_>> {
    let (mut lists, mut items) = (Rows::new(), Vec::new());
    let (mut depth, mut previous) = (0_usize, ' ');
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (item, after) = match first {
            ',' | ']' | ')' if "[(".contains(previous) => return None,
            ',' if previous == ',' => return None,
            ',' => (None, &rest[1..]),
            '[' | '(' => {
                depth += 1;
                (None, &rest[1..])
            }
            ']' | ')' => {
                depth = depth.checked_sub(1)?;
                lists.extend(Some(core::mem::take(&mut items)).filter(|items| !items.is_empty()));
                (None, &rest[1..])
            }
            '\'' | '"' => {
                rest[1..].split_once(first).map(|(quoted, after)| (Some(quoted), after))?
            }
            _ => {
                let (word, after) =
                    rest.split_at(rest.find(|c: char| c.is_whitespace() || ",[]()".contains(c))?);
                (Some(word), after)
            }
        };
        items.extend(item);
        (previous, rest) = (first, after.trim_start());
    }
    (depth == 0 && items.is_empty()).then_some(lists)
}
