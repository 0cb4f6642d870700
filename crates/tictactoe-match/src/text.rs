//! Text on its way in and out, which every frontend treats alike.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use tictactoe_core::{Rules, Square};

/// Whether a terminal might act on `c` instead of showing it. Beside the control characters, these
/// are the ones that break a line or reverse the text after them.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with its control characters written as escapes, so that it is safe to show.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}

/// The path that a person means by `typed`. No shell has seen it, so this takes off its quotes and
/// turns `~/` into the home folder.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = ['"', '\''].iter().find_map(|&q| typed.strip_prefix(q)?.strip_suffix(q));
    let typed = unquoted.unwrap_or(typed);
    let in_home = || {
        let rest = typed.strip_prefix('~')?.strip_prefix(['/', MAIN_SEPARATOR])?;
        Some(std::env::home_dir()?.join(rest.trim_start_matches('/')))
    };
    in_home().unwrap_or_else(|| typed.into())
}

/// Whether people know this board's squares by their numbers, 1 to 9. A frontend shows those, and a
/// hint gives one.
pub fn is_numbered(rules: Rules) -> bool {
    rules.width() == 3 && rules.height() == 3
}

/// A square as a sentence points to it: `h8`, or on a [numbered](is_numbered) board `b2, square 5`.
pub fn point_to(square: Square, rules: Rules) -> String {
    match rules.number(square) {
        Some(number) if is_numbered(rules) => format!("{square}, square {number}"),
        _ => square.to_string(),
    }
}

/// The last part of `path`, safe to show.
pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
