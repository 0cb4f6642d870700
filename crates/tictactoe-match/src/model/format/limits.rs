//! A scan that refuses text which would exhaust the TOML reader, before that builds anything.
//!
//! `toml` allows 80 tables inside each other and 80 parts in each one's key, which together
//! overflow a small stack. And it spends over a kilobyte on each table, however short its text.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The most brackets around a value, and the most dots in a key. A match needs four at most.
const MAX_DEPTH: usize = 8;

/// No game can be written shorter than `{first='x',moves=1},`.
const BYTES_PER_TABLE: usize = 20;
/// For the players, and so that a short text gets the TOML reader's more exact complaint.
const SPARE_TABLES: usize = 100;

/// The error is the offset at which a limit is passed, and the words for it.
pub fn check(text: &str) -> Result<(), (usize, &'static str)> {
    let mut awaited_brackets = Vec::new();
    let mut dots_in_key = 0;
    let mut tables = 0;
    let mut is_at_line_start = true;

    for token in Source::new(text).lex() {
        let kind = token.kind();
        match kind {
            TokenKind::Whitespace => continue,
            TokenKind::LeftCurlyBracket => {
                awaited_brackets.push(TokenKind::RightCurlyBracket);
                tables += 1;
            }
            TokenKind::LeftSquareBracket => {
                awaited_brackets.push(TokenKind::RightSquareBracket);
                // There it starts a heading, such as `[x]`.
                if is_at_line_start {
                    tables += 1;
                }
            }
            TokenKind::Dot => {
                dots_in_key += 1;
                tables += 1;
            }
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots_in_key = 0,
            _ if awaited_brackets.last() == Some(&kind) => _ = awaited_brackets.pop(),
            _ => {}
        }
        is_at_line_start = kind == TokenKind::Newline;

        let offset = token.span().start();
        if awaited_brackets.len() > MAX_DEPTH || dots_in_key > MAX_DEPTH {
            return Err((offset, "it is nested too deeply"));
        }
        if tables > SPARE_TABLES + offset / BYTES_PER_TABLE {
            return Err((offset, "it has more tables than a match of its length could"));
        }
    }
    Ok(())
}
