//! A report in the words of CS50: a move is `(row, column)`, and a position is a call of `minimax`.

use std::path::Path;

use tictactoe_core::{Audit, Board, BotError, Fault, FaultExample, Mark, Square, Verdict};
use tictactoe_match::text::printable;

pub fn report(audit: &Audit, file: &Path) -> String {
    // Without its examples and games, the library's report names no square.
    let mut summary = audit.clone();
    summary.examples.clear();
    summary.loses_as_x = None;
    summary.loses_as_o = None;
    let mut text = summary.to_string();

    text.extend(audit.worst_first().map(describe));
    if audit.verdict < Verdict::Optimal && file.is_file() {
        text += &how_to_paste(file);
    }
    for (mark, game) in audit.losses() {
        let moves = pairs(game.moves().iter().copied(), " ");
        text += &format!("\nAs {mark} it can lose: {moves}\n");
    }
    text
}

fn how_to_paste(file: &Path) -> String {
    let name = printable(&file.file_name().unwrap_or_default().to_string_lossy());
    format!(
        "\nTo repeat a call, paste it into `python -i {}`.\n\
         If your own boards are not lists, convert its board first.\n",
        shell_words::quote(&name)
    )
}

/// The library says `b2 is taken`. Of any other failure, the adapter has given its own account.
pub fn reword_taken_square(example: &mut FaultExample) {
    if example.fault == Fault::Illegal && !example.played.is_empty() {
        let cause = format!("minimax returned {}, which is taken", pairs(example.played, " or "));
        example.reason = Some(BotError::Illegal(cause));
    }
}

fn describe(example: &FaultExample) -> String {
    let (title, right) = match example.fault {
        Fault::Illegal => ("An illegal move", "Best play is"),
        Fault::NoAnswer => ("No answer", "Best play is"),
        Fault::MissedWin => ("A missed win", "It wins at once with"),
        Fault::MissedBlock => ("A missed block", "It has to block at"),
        _ => ("A mistake", "That throws away a win or a draw. Best play is"),
    };
    let played = match &example.reason {
        Some(cause) => format!("The bot failed: {}", cause.to_string().replace('\n', "\n    ")),
        None => format!("It returned {}.", pairs(example.played, " or ")),
    };
    let (turn, call) = (example.board.turn(), call(&example.board));
    let best = pairs(example.right, " or ");
    format!("\n{title}, with {turn} to move:\n\n{call}\n\n  {played}\n  {right} {best}.\n")
}

/// It is not indented, as Python would refuse that.
fn call(board: &Board) -> String {
    let name = |mark: Option<Mark>| mark.map_or("EMPTY".into(), |mark| mark.to_string());
    let marks = Vec::from_iter(board.marks().map(name));
    let rows = marks.chunks(board.rules().width()).map(|row| format!("[{}]", row.join(", ")));
    format!("minimax([{}])", Vec::from_iter(rows).join(", "))
}

fn pairs(squares: impl IntoIterator<Item = Square>, separator: &str) -> String {
    let pair = |square: Square| format!("({}, {})", square.row(), square.column());
    Vec::from_iter(squares.into_iter().map(pair)).join(separator)
}
