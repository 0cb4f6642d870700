//! What the game says. No line starts with a name, which could pass for a result: a player may be
//! called `Draw`.

use std::io::{self, Write};

use tictactoe_core::{Board, Cancel, Mark, Outcome, Square};
use tictactoe_match::{Match, Player};

use super::sitting::Sitting;
use crate::console::Console;
use crate::draw;

pub fn introduction(sitting: &Sitting, console: &mut Console) -> io::Result<()> {
    let (current, settings) = (sitting.current(), sitting.current().settings());
    let [x, o] = [Mark::X, Mark::O].map(|mark| match settings.seat(mark).player {
        Player::Human => settings.name(mark).to_owned(),
        Player::Computer(_) if sitting.is_program(mark) => {
            format!("{} (a program)", settings.name(mark))
        }
        Player::Computer(level) => format!("{} ({level})", settings.name(mark)),
    });
    console.say(format!("X is {x} and O is {o}, on {}.", settings.rules))?;
    if current.game_count() > 1 {
        score(current, console)?;
    }
    draw::warn_if_too_wide(settings.rules);
    console.say("Type help to see how to move, undo, get a hint and save.")
}

/// The side that plays `mark`, as in `O (Computer)`.
pub fn side(current: &Match, mark: Mark) -> String {
    format!("{mark} ({})", current.settings().name(mark))
}

pub fn last_move(current: &Match, square: Square, console: &mut Console) -> io::Result<()> {
    let (mover, rules) = (current.board().turn().opponent(), current.board().rules());
    let number = rules.number(square).filter(|_| draw::is_numbered(rules));
    let number = number.map(|number| format!(", square {number}")).unwrap_or_default();
    console.say(format!("{} plays {square}{number}.", side(current, mover)))
}

pub fn board(current: &Match, console: &mut Console) -> io::Result<()> {
    writeln!(console, "{}", draw::for_play(current.board(), current.game().moves().last().copied()))
}

/// The board, and the result if the game is over.
pub fn position(current: &Match, console: &mut Console) -> io::Result<()> {
    board(current, console)?;
    match current.board().outcome() {
        None => return Ok(()),
        Some(Outcome::Win(mark)) => console
            .say(format!("{mark} wins: {} takes the game.", current.settings().name(mark)))?,
        Some(Outcome::Draw) => console.say("Draw: the board is full.")?,
    }
    score(current, console)?;
    console.say(match console.is_terminal {
        true => "Enter or y plays again, and n leaves.",
        false => "Type new for another game, or quit.",
    })
}

pub fn score(current: &Match, console: &mut Console) -> io::Result<()> {
    let [x, o] = [Mark::X, Mark::O].map(|mark| current.settings().name(mark));
    let score = current.score();
    console.say(format!("Score: {x} {}, {o} {}, draws {}", score.x_wins, score.o_wins, score.draws))
}

pub fn hint(board: &Board, console: &mut Console) -> io::Result<()> {
    let Some(hint) = tictactoe_match::hint(board, Cancel::new()) else { return Ok(()) };
    if !hint.values.is_empty() {
        writeln!(console, "{}", draw::with_values(board, &hint.values))?;
    }
    console.say(hint)
}

pub fn prompt(current: &Match) -> String {
    let turn = current.board().turn();
    match current.board().outcome().is_some() || current.computer_to_move().is_some() {
        true => ">".to_owned(),
        false => format!("{turn} to move ({})>", current.settings().name(turn)),
    }
}
