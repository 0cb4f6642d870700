//! What the game says. No line starts with a name, which could pass for a result: a player may be
//! called `Draw`.

use std::io::{self, Write};

use tictactoe_core::{Mark, Outcome};
use tictactoe_match::{Controller, Damaged, Match, Recent};

use crate::console::Console;
use crate::{complain, draw};

/// The most rows that are sure to fit on a screen.
const SCREENFUL: usize = 20;

pub fn introduction(current: &Match, console: &mut Console) -> io::Result<()> {
    let settings = current.settings();
    let [x, o] = [Mark::X, Mark::O].map(|mark| settings.describe(mark));
    console.say(format!("X is {x} and O is {o}, on {}.", settings.rules))?;
    if current.game_count() > 1 {
        score(current, console)?;
    }
    draw::warn_if_too_wide(settings.rules);
    Ok(())
}

pub fn notices(controller: &mut Controller, console: &mut Console) -> io::Result<()> {
    for notice in controller.take_notices() {
        if notice.is_warning {
            complain(&format!("warning: {}", notice.text));
        } else {
            console.say(notice.text)?;
        }
    }
    Ok(())
}

pub fn board(current: &Match, console: &mut Console) -> io::Result<()> {
    writeln!(console, "{}", draw::for_play(current.board(), current.game().moves().last().copied()))
}

/// The board, and the result if the game is over.
pub fn position(current: &Match, console: &mut Console) -> io::Result<()> {
    board(current, console)?;
    console.say(match current.board().outcome() {
        None => return Ok(()),
        Some(Outcome::Draw) => "Draw: the board is full.".to_owned(),
        Some(Outcome::Win(mark)) => {
            format!("{mark} wins: {} takes the game.", current.settings().name(mark))
        }
    })?;
    score(current, console)?;
    if console.is_terminal {
        console.say("Enter or y plays again, n leaves, and review shows the mistakes.")
    } else {
        console.say("Type new for another game, or quit.")
    }
}

pub fn score(current: &Match, console: &mut Console) -> io::Result<()> {
    let [x, o] = [Mark::X, Mark::O].map(|mark| current.settings().name(mark));
    let score = current.score();
    console.say(format!("Score: {x} {}, {o} {}, draws {}", score.x_wins, score.o_wins, score.draws))
}

pub fn hint(controller: &Controller, console: &mut Console) -> io::Result<()> {
    if let Some(hint) = controller.hint().filter(|hint| !hint.values.is_empty()) {
        writeln!(console, "{}", draw::with_values(controller.shown().board(), &hint.values))?;
    }
    console.say(controller.status().remark)
}

pub fn mistakes(controller: &Controller, console: &mut Console) -> io::Result<()> {
    console.say(format!("Game {}: {}", controller.shown_index() + 1, controller.whole()))?;
    let mut advice = "No mistake was found.".to_owned();
    for (number, mistake) in (1..).zip(controller.mistakes().unwrap_or_default()) {
        if let (Some(_), Some(described)) = (mistake, controller.describe_move(number)) {
            console.say(format!("{number}. {described}."))?;
            advice = format!("Type review {number} to play move {number} again, in a new game.");
        }
    }
    console.say(advice)
}

pub fn matches(listed: &[Recent], console: &mut Console) -> io::Result<()> {
    let mut rows = Vec::new();
    for (number, recent) in (1..).zip(listed) {
        let note = if recent.is_present() { " (this one)" } else { "" };
        rows.push(format!("{number:>3}  {recent}; {}{note}", recent.details()));
    }
    // The latest should not be the ones that scroll away.
    if rows.len() > SCREENFUL {
        rows.reverse();
    }
    console.say(rows.join("\n"))?;
    console.say("Type matches and a number to go on with that one, or delete and a number.")
}

pub fn damage(damaged: &Damaged) {
    complain(&format!("warning: {damaged}."));
}

pub fn prompt(controller: &Controller) -> String {
    if !controller.is_persons_turn() {
        return ">".to_owned();
    }
    let turn = controller.current().board().turn();
    format!("{turn} to move ({})>", controller.current().settings().name(turn))
}
