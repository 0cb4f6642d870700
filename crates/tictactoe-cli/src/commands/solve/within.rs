//! `tictactoe solve --within`: the fastest win, for people or for scripts.

use serde_json::json;
use tictactoe_core::{Board, Square};

use super::{Args, Report, solver};
use crate::{Status, draw};

/// For a game that is not over.
pub fn report(args: &Args, board: &Board, within: usize) -> Report {
    let found = solver(args).fastest_win(board, within);
    let win = found.as_ref().ok().and_then(Option::as_ref);
    let first_moves = win.map(|win| names(win.first_moves)).unwrap_or_default();
    let play = win.map(|win| names(win.play.iter().copied())).unwrap_or_default();
    let (me, own_moves) = (board.turn(), play.len().div_ceil(2));
    let (line, sentences) = match found {
        Ok(Some(_)) => (
            format!("win_in {own_moves} {}", first_moves.join(" ")),
            format!(
                "{me} to move wins in {own_moves}, starting with {}.\nWith the longest defence: {}.",
                first_moves.join(" or "),
                play.join(" "),
            ),
        ),
        Ok(None) => (
            "none".to_owned(),
            format!("It is proved that {me} to move has no win in {within} or fewer."),
        ),
        Err(_) => (
            "unknown".to_owned(),
            format!(
                "The time ran out after {:?}, so a win in {within} is not ruled out; \
                 --time allows longer.",
                args.time
            ),
        ),
    };
    let json = json!({
        "board": board.to_string(),
        "status": "ongoing",
        "turn": me.to_string(),
        // With no win so soon, there may still be a slower one.
        "value": if win.is_some() { "win" } else { "unknown" },
        "move": play.first(),
        "plies": win.map(|_| play.len()),
        "win_in": win.map(|_| own_moves),
        "first_moves": first_moves,
        "play": play,
        "proved": found.is_ok(),
    });
    let status = if win.is_some() { Status::Done } else { Status::No };
    Report { status, json, line, picture: draw::labelled(board, None), sentences }
}

fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}
