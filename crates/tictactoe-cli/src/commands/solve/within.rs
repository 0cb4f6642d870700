//! `tictactoe solve --within`: the fastest win, for people or for scripts.

use std::time::Duration;

use serde_json::json;
use tictactoe_core::{Board, ForcedWin, SolveError, Square};

use super::{Args, solver, status};
use crate::{Status, draw};

/// For a game that is not over.
pub fn answer(args: &Args, board: &Board, within: usize) -> (String, Status) {
    let report = Report { board, within, found: solver(args).fastest_win(board, within) };
    let text = match (args.json, args.source.batch) {
        (true, _) => report.json(),
        (false, true) => report.line(),
        (false, false) => report.page(args.time),
    };
    (text, if report.win().is_some() { Status::Done } else { Status::No })
}

struct Report<'a> {
    board: &'a Board,
    within: usize,
    found: Result<Option<ForcedWin>, SolveError>,
}

impl Report<'_> {
    fn win(&self) -> Option<&ForcedWin> {
        self.found.as_ref().ok()?.as_ref()
    }

    fn json(&self) -> String {
        let win = self.win();
        let play = win.map(|win| names(win.play.iter().copied())).unwrap_or_default();
        json!({
            "board": self.board.to_string(),
            "status": status(self.board),
            "turn": self.board.turn().to_string(),
            // With no win so soon, there may still be a slower one.
            "value": if win.is_some() { "win" } else { "unknown" },
            "move": play.first(),
            "plies": win.map(|win| win.play.len()),
            "win_in": win.map(own_moves),
            "first_moves": win.map(|win| names(win.first_moves)).unwrap_or_default(),
            "play": play,
            "proved": self.found.is_ok(),
        })
        .to_string()
    }

    fn line(&self) -> String {
        match &self.found {
            Ok(Some(win)) => format!("win_in {} {}", own_moves(win), win.first_moves),
            Ok(None) => "none".to_owned(),
            Err(_) => "unknown".to_owned(),
        }
    }

    fn page(&self, time: Duration) -> String {
        let (me, within) = (self.board.turn(), self.within);
        let verdict = match &self.found {
            Ok(Some(win)) => format!(
                "{me} to move wins in {}, starting with {}.\nWith the longest defence: {}.",
                own_moves(win),
                names(win.first_moves).join(" or "),
                names(win.play.iter().copied()).join(" "),
            ),
            Ok(None) => {
                format!("It is proved that {me} to move has no win in {within} or fewer.")
            }
            Err(_) => format!(
                "The time ran out after {time:?}, so a win in {within} is not ruled out; \
                 --time allows longer."
            ),
        };
        format!("{}\n{}\n{verdict}", self.board.rules(), draw::labelled(self.board, None))
    }
}

/// How many of the moves are the winner's.
fn own_moves(win: &ForcedWin) -> usize {
    win.play.len().div_ceil(2)
}

fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}
