//! `tictactoe play`: a match, a line at a time.

mod args;
mod show;
mod sitting;

use std::io;

use tictactoe_core::ParseSquareError;
use tictactoe_match::{Session, printable, typed_path};

use crate::console::{Console, is_quit, yes_or_no};
use crate::{Result, Status};
pub use args::Args;
use sitting::Sitting;

const HELP: &str = "\
Type a square's name (b2), its number (5), or its row and column (2 3). Or:
  undo       take back your last move and any reply, or a new game
  hint       suggest a move, and say why
  board      draw the board again
  score      show the score
  save FILE  save the match there, now and after every change
  new        start another game; an unfinished one scores nothing
  help       show this
  quit       leave";

const AFTER_A_FAILURE: &str = "retry to ask it again, or undo, new or quit";

/// What a line asks the loop to do next.
enum Next {
    Ask,
    Redraw,
    Quit,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let mut sitting = Sitting::start(args)?;
    if console.is_terminal {
        sitting.remember();
    }
    Ok(play(sitting, console).map(|()| Status::Done)?)
}

/// Plays a match that the questions at the start have set up.
pub fn run_session(session: Session, console: &mut Console) -> Result {
    Ok(play(session.into(), console).map(|()| Status::Done)?)
}

fn play(mut sitting: Sitting, console: &mut Console) -> io::Result<()> {
    show::introduction(&sitting, console)?;
    loop {
        play_computers(&mut sitting, console)?;
        loop {
            let next = match console.ask(&show::prompt(sitting.current()))? {
                None => Next::Quit,
                Some(Ok(line)) => obey(line.trim(), &mut sitting, console)?,
                Some(Err(too_long)) => console.refuse(too_long).map(|()| Next::Ask)?,
            };
            sitting.warn_if_unsaved();
            match next {
                Next::Ask => {}
                Next::Redraw => break,
                Next::Quit => return Ok(()),
            }
        }
    }
}

/// Plays until a person is needed, and shows where that leaves the game.
fn play_computers(sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    loop {
        let played = sitting.play_computer();
        sitting.warn_if_unsaved();
        let current = sitting.current();
        match played {
            Ok(Some(square)) => show::last_move(current, square, console)?,
            Ok(None) => return show::position(current, console),
            Err(failure) => {
                show::board(current, console)?;
                let side = show::side(current, current.board().turn());
                return console.say(format!("{side} failed: {failure}\nType {AFTER_A_FAILURE}."));
            }
        }
        if current.computer_to_move().is_some() {
            show::board(current, console)?;
        }
    }
}

fn obey(line: &str, sitting: &mut Sitting, console: &mut Console) -> io::Result<Next> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (current, board) = (sitting.current(), sitting.current().board());
    let is_over = board.outcome().is_some();
    let plays_again = if line.is_empty() { Some(true) } else { yes_or_no(line) };
    let has_failed = current.computer_to_move().is_some();
    match (word.to_lowercase().as_str(), rest.trim()) {
        _ if is_over
            && console.is_terminal
            && let Some(plays_again) = plays_again =>
        {
            return if plays_again {
                new_game(&mut sitting.session, console)
            } else {
                Ok(Next::Quit)
            };
        }
        ("", _) => {}
        _ if is_quit(line) => return Ok(Next::Quit),
        ("help" | "?", "") => console.say(HELP)?,
        ("board", "") => show::board(current, console)?,
        ("score", "") => show::score(current, console)?,
        ("new", "") => return new_game(&mut sitting.session, console),
        ("undo", "") => match sitting.session.undo().or_else(|_| sitting.session.restore_game()) {
            Ok(()) => return Ok(Next::Redraw),
            Err(nothing) => console.refuse(nothing)?,
        },
        ("save", "") => console.refuse("save needs a file, as in: save match.toml")?,
        ("save", typed) => save(typed, sitting, console)?,
        _ if is_over => console.refuse("the game is over; type new to start another, or help")?,
        ("retry", "") if has_failed => return Ok(Next::Redraw),
        _ if has_failed => {
            console.refuse(format!("it is the program's move; type {AFTER_A_FAILURE}"))?
        }
        ("hint", "") => show::hint(board, console)?,
        _ => match board.rules().parse_square(line).map(|square| sitting.session.play(square)) {
            Ok(Ok(())) => return Ok(Next::Redraw),
            Ok(Err(illegal)) => console.refuse(illegal)?,
            Err(error @ ParseSquareError::Unreadable(_)) => {
                console.refuse(format!("{error}.\nType help for more"))?
            }
            Err(error) => console.refuse(error)?,
        },
    }
    Ok(Next::Ask)
}

fn new_game(session: &mut Session, console: &mut Console) -> io::Result<Next> {
    session.new_game();
    if session.can_restore_game() {
        console.say("The unfinished game is dropped; undo brings it back.")?;
    }
    Ok(Next::Redraw)
}

fn save(typed: &str, sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    let path = typed_path(typed);
    match sitting.save_as(&path) {
        Ok(()) => {
            let path = printable(&path.to_string_lossy());
            console.say(format!("Saved to {path}, and saving after every change."))
        }
        Err(error) => console.refuse(error),
    }
}
