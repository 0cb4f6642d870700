//! Black and white in place of the marks, as in five in a row. Black is X.

use alloc::string::String;

use super::{characters, signs};

/// The text with marks for its colours, if it has colours and no marks but the white stone `○`.
/// With no other colour, `b` is black only if it comes once: many stand for blank squares.
pub(super) fn as_marks(text: String) -> String {
    let has_colours = text.contains(['w', 'W', '⚪', '●', '⚫']);
    let has_one_b = text.matches(['b', 'B']).count() == 1;
    let others = text.replace("None", "").replace(['○', '◯'], "");
    if !(has_colours || has_one_b) || characters(&others).into_iter().any(signs::is_mark) {
        return text;
    }
    text.replace(['b', 'B', '●', '⚫'], "X").replace(['w', 'W', '⚪'], "O")
}
