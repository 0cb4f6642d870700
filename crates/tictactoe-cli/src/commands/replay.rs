//! `tictactoe replay`: games move by move, with their mistakes.

use std::io::{self, Write};
use std::path::PathBuf;

use tictactoe_core::{Cancel, Dice, Game, Mark, Rules};
use tictactoe_match::{BoardOptions, Session, review};

use crate::console::{Console, is_quit};
use crate::{Result, Status, draw};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A saved match
    #[arg(required_unless_present = "moves", conflicts_with_all = ["moves", "size", "line", "first"])]
    file: Option<PathBuf>,
    /// One game's moves, as names or numbers
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    board: BoardOptions,
    /// Who made the first of the moves
    #[arg(long, value_name = "x|o", default_value = "x")]
    first: Mark,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let Some(path) = &args.file else {
        let moves = args.moves.as_deref().unwrap_or_default();
        show(&Game::parse(args.board.rules()?, args.first, moves)?, console)?;
        return Ok(Status::Done);
    };
    let session = Session::open(path, Dice::new())?;
    let (current, count) = (session.current(), session.current().game_count());
    let [x, o] = [Mark::X, Mark::O].map(|mark| current.settings().name(mark));
    for (number, game) in (1..).zip(current.games()) {
        let gap = if number > 1 { "\n" } else { "" };
        writeln!(console, "{gap}Game {number} of {count}: X is {x} and O is {o}.")?;
        if !show(&game, console)? {
            break;
        }
    }
    Ok(Status::Done)
}

/// The command that replays `game`.
pub fn command(game: &Game) -> String {
    let (rules, mut command) =
        (game.board().rules(), format!("tictactoe replay --moves \"{game}\""));
    if rules != Rules::CLASSIC {
        command += &format!(" --size {}x{} --line {}", rules.width(), rules.height(), rules.line());
    }
    command + if game.board().first() == Mark::O { " --first o" } else { "" }
}

/// Tells whether the person wants to go on.
fn show(game: &Game, console: &mut Console) -> io::Result<bool> {
    let steps = game.moves().iter().zip(game.positions().skip(1)).zip(review(game, Cancel::new()));
    for (number, ((&square, board), mistake)) in (1..).zip(steps) {
        if console.is_terminal {
            let line = console.ask(&format!("Enter shows move {number}, and quit leaves>"))?;
            if line.is_none_or(|line| line.is_ok_and(|line| is_quit(&line))) {
                return Ok(false);
            }
        }
        let remark = mistake.map(|mistake| format!(", which {mistake}")).unwrap_or_default();
        writeln!(console, "{number}. {} plays {square}{remark}.", board.turn().opponent())?;
        writeln!(console, "{}", draw::labelled(&board, Some(square)))?;
    }
    match game.board().outcome() {
        Some(outcome) => writeln!(console, "{outcome} at move {}.", game.moves().len())?,
        None => writeln!(console, "Unfinished, with {} to move.", game.board().turn())?,
    }
    Ok(true)
}
