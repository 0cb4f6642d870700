//! Text from outside: decoding it, and making it safe to show.

/// A level, player, name, size or first mover that cannot be read. It says what would work.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

impl ParseError {
    pub(crate) fn not_a(kind: &str, text: &str, advice: &str) -> ParseError {
        let start: String = text.chars().take(40).collect();
        ParseError(format!("{start:?} is not a {kind}; {advice}"))
    }
}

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
