//! Paths that a person types.

use std::path::{MAIN_SEPARATOR, PathBuf};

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
