//! What the reports of audits and tournaments share.

use std::io::Write;

use tabwriter::TabWriter;
use tictactoe_core::{Game, Mark, Rules};

/// Lines up the cells between tabs, in columns of at least `width`.
pub fn columns(table: &str, width: usize) -> String {
    let mut writer = TabWriter::new(Vec::new()).minwidth(width);
    // A write to memory cannot fail.
    _ = writer.write_all(table.as_bytes());
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// The command that replays `game`.
pub fn replay_command(game: &Game) -> String {
    let rules = game.board().rules();
    let mut command = format!("tictactoe replay --moves \"{game}\"");
    if rules != Rules::CLASSIC {
        command += &format!(" --size {}x{} --line {}", rules.width(), rules.height(), rules.line());
    }
    command + if game.board().first() == Mark::O { " --first o" } else { "" }
}
