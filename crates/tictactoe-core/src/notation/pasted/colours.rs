//! Black and white in place of the marks, as in five in a row. Black is X.

use alloc::string::String;

use super::{characters, signs};

/// Each colour becomes a letter, and the words for empty lose theirs.
const SPELLINGS: [(&[&str], &str); 3] =
    [(&["black", "●", "⚫"], "b"), (&["white", "○", "⚪"], "w"), (&["blank", "none"], "nil")];

/// The text with marks for its colours, if it has colours and no marks. Without a white, `b` is
/// black only if it comes once: many of them stand for blank squares.
pub(super) fn as_marks(text: String) -> String {
    let mut letters = text.to_lowercase();
    for (words, spelling) in SPELLINGS {
        for word in words {
            letters = letters.replace(word, spelling);
        }
    }
    let has_marks = characters(&letters).into_iter().any(signs::is_mark);
    let has_colours = letters.contains('w') || letters.matches('b').count() == 1;
    if has_colours && !has_marks { letters.replace('b', "X").replace('w', "O") } else { text }
}
