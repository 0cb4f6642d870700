//! `tictactoe play`: a match, a line at a time.

use std::io::{self, Write};

use tictactoe_core::{Cancel, Mark, Outcome, ParseSquareError};
use tictactoe_match::{Match, PlayOptions, Player, Session, hint, printable};

use crate::console::{Console, is_quit};
use crate::{Result, Status, complain, draw};

const HELP: &str = "\
Type a square's name (b2), its number (5), or its row and column (2 3). Or:
  undo       take back your last move, and any reply
  hint       suggest a move, and say why
  score      show the score
  save FILE  save the match there, now and after every change
  new        start another game; an unfinished one scores nothing
  help       show this
  quit       leave";

/// What a line asks the loop to do next.
enum Next {
    Ask,
    Redraw,
    Quit,
}

pub fn run(options: &PlayOptions, console: &mut Console) -> Result {
    let mut session = options.start()?;
    introduce(session.current(), console)?;
    loop {
        play_computers(&mut session, console)?;
        show(session.current(), console)?;
        loop {
            let Some(line) = console.ask(&prompt(session.current()))? else {
                return Ok(Status::Done);
            };
            let next = match line {
                Ok(line) => obey(line.trim(), &mut session, console)?,
                Err(too_long) => console.refuse(too_long).map(|()| Next::Ask)?,
            };
            warn_if_unsaved(&mut session);
            match next {
                Next::Ask => {}
                Next::Redraw => break,
                Next::Quit => return Ok(Status::Done),
            }
        }
    }
}

fn play_computers(session: &mut Session, console: &mut Console) -> io::Result<()> {
    while let Some(level) = session.current().computer_to_move() {
        let board = session.current().board().clone();
        let Some(square) = session.play_one_of(level.strategy(Cancel::new()).candidates(&board))
        else {
            break;
        };
        warn_if_unsaved(session);

        let (current, mark, rules) = (session.current(), board.turn(), board.rules());
        write!(console, "{mark} ({}) plays {square}", current.settings().name(mark))?;
        match rules.number(square).filter(|_| draw::is_numbered(rules)) {
            Some(number) => writeln!(console, ", square {number}.")?,
            None => writeln!(console, ".")?,
        }
        if current.computer_to_move().is_some() {
            show(current, console)?;
        }
    }
    Ok(())
}

fn obey(line: &str, session: &mut Session, console: &mut Console) -> io::Result<Next> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let board = session.current().board();
    match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => {}
        _ if is_quit(line) => return Ok(Next::Quit),
        ("help" | "?", "") => writeln!(console, "{HELP}")?,
        ("score", "") => show_score(session.current(), console)?,
        ("new", "") => {
            session.new_game();
            return Ok(Next::Redraw);
        }
        ("undo", "") => match session.undo() {
            Ok(()) => return Ok(Next::Redraw),
            Err(nothing) => console.refuse(nothing)?,
        },
        ("save", "") => console.refuse("save needs a file, as in: save match.toml")?,
        ("save", path) => save(path, session, console)?,
        _ if board.outcome().is_some() => {
            console.refuse("the game is over; type new to start another, or help")?
        }
        ("hint", "") => {
            if let Some(hint) = hint(board, Cancel::new()) {
                if !hint.values.is_empty() {
                    writeln!(console, "{}", draw::with_values(board, &hint.values))?;
                }
                writeln!(console, "{hint}")?;
            }
        }
        _ => match board.rules().parse_square(line).map(|square| session.play(square)) {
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

/// No shell has seen the path, so its quotes and `~` are still there.
fn save(typed: &str, session: &mut Session, console: &mut Console) -> io::Result<()> {
    let unquoted = ['"', '\''].iter().find_map(|&q| typed.strip_prefix(q)?.strip_suffix(q));
    let typed = unquoted.unwrap_or(typed);
    let in_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    match session.save_as(in_home.unwrap_or_else(|| typed.into())) {
        Ok(()) => {
            writeln!(console, "Saved to {}, and saving after every change.", printable(typed))
        }
        Err(error) => console.refuse(error),
    }
}

fn warn_if_unsaved(session: &mut Session) {
    if let Some(error) = session.take_save_error() {
        complain(&format!(
            "warning: {error}. The game goes on; type save FILE to keep it elsewhere."
        ));
    }
}

// No line starts with a name, which could pass for a result: a player may be called `Draw`.

fn introduce(current: &Match, console: &mut Console) -> io::Result<()> {
    let settings = current.settings();
    let [x, o] = [Mark::X, Mark::O].map(|mark| match settings.seat(mark).player {
        Player::Human => settings.name(mark).to_owned(),
        Player::Computer(level) => format!("{} ({level})", settings.name(mark)),
    });
    writeln!(console, "X is {x} and O is {o}, on {}.", settings.rules)?;
    if current.game_count() > 1 {
        show_score(current, console)?;
    }
    writeln!(console, "Type help to see how to move, undo, get a hint and save.")
}

fn prompt(current: &Match) -> String {
    let turn = current.board().turn();
    match current.board().outcome() {
        None => format!("{turn} to move ({})>", current.settings().name(turn)),
        Some(_) => ">".to_owned(),
    }
}

fn show(current: &Match, console: &mut Console) -> io::Result<()> {
    writeln!(
        console,
        "{}",
        draw::for_play(current.board(), current.game().moves().last().copied())
    )?;
    match current.board().outcome() {
        None => return Ok(()),
        Some(Outcome::Win(mark)) => {
            writeln!(console, "{mark} wins: {} takes the game.", current.settings().name(mark))?
        }
        Some(Outcome::Draw) => writeln!(console, "Draw: the board is full.")?,
    }
    show_score(current, console)?;
    writeln!(console, "Type new for another game, or quit.")
}

fn show_score(current: &Match, console: &mut Console) -> io::Result<()> {
    let ([x, o], score) =
        ([Mark::X, Mark::O].map(|mark| current.settings().name(mark)), current.score());
    writeln!(console, "Score: {x} {}, {o} {}, draws {}", score.x_wins, score.o_wins, score.draws)
}
