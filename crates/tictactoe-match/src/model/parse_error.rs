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
