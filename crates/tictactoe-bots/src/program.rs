//! An outside program as a bot: a board goes in on a line, and squares come back on a line.
//!
//! `launch` makes its command, `process` speaks lines with it, and `family` starts and stops it.

mod family;
mod launch;
mod process;

use std::time::{Duration, Instant};

use tictactoe_core::{Board, Bot, BotError, ParseSquareError, Square, SquareSet};
use tictactoe_match::text::printable;

pub use family::room_for_programs;
pub use launch::Launch;
pub use process::Process;

pub struct Program {
    launch: Launch,
    timeout: Duration,
    /// `None` after a failure, until the next question starts it again.
    process: Option<Process>,
    last_answer: String,
}

impl Program {
    pub fn start(launch: &Launch, timeout: Duration) -> Result<Program, String> {
        let process = Some(Process::start(launch)?);
        Ok(Program { launch: launch.clone(), timeout, process, last_answer: String::new() })
    }

    fn ask(&mut self, process: &mut Process, board: &Board) -> Result<SquareSet, BotError> {
        self.expect_silence(process)?;
        process.send(format!("{board}\n"));
        self.last_answer = process.receive(Instant::now(), self.timeout)?;
        self.expect_silence(process)?;
        match self.launch {
            Launch::Run { .. } => squares(&self.last_answer, board),
            Launch::Cs50(_) => adapters_square(&self.last_answer),
        }
    }

    fn expect_silence(&self, process: &mut Process) -> Result<(), BotError> {
        let Some(line) = process.stray_line() else { return Ok(()) };
        // Either of the two may be the stray one, so both are quoted.
        let [first, second] = [&self.last_answer, &line].map(|line| format!("{line:.60}"));
        Err(BotError::NoAnswer(format!(
            "it printed more than one line for a board ({first:?}, then {second:?}); \
             send the rest to standard error"
        )))
    }
}

impl Bot for Program {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.launch).map_err(BotError::NoAnswer)?,
        };
        let mut answer = self.ask(&mut process, board);
        if let (Err(BotError::TimedOut(cause)), Launch::Run { .. }) = (&mut answer, &self.launch) {
            *cause += "; it needs a longer --timeout, or to flush each line";
        }
        if let Err(failure @ (BotError::NoAnswer(_) | BotError::TimedOut(_))) = answer {
            self.last_answer.clear();
            return Err(process.post_mortem(failure, usize::MAX));
        }
        self.process = Some(process);
        answer
    }
}

/// The CS50 adapter names a square, or else a kind of failure and what `minimax` returned.
fn adapters_square(line: &str) -> Result<SquareSet, BotError> {
    let (word, returned) = line.split_once(' ').unwrap_or((line, ""));
    let returned = printable(&format!("minimax returned {returned:.200}"));
    match word.parse::<Square>() {
        Ok(square) => Ok(square.into()),
        Err(_) if word == "off-board" => Err(BotError::Illegal(returned + ", off the board")),
        Err(_) => Err(BotError::NoAnswer(returned + ", not (row, column)")),
    }
}

fn squares(line: &str, board: &Board) -> Result<SquareSet, BotError> {
    let rules = board.rules();
    let is_free =
        |number: usize| board.legal_moves().iter().any(|s| rules.number(s) == Some(number));
    if let Ok(number) = line.trim().parse::<usize>()
        && !is_free(number)
        && is_free(number.saturating_add(1))
    {
        let cause = format!("{number} is no empty square; squares count from 1, and not from 0");
        return Err(BotError::Illegal(cause));
    }
    let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    let squares: Vec<_> = words.iter().map(|word| rules.parse_square(word)).collect();
    // `1 2` might be two squares, or a row and a column, so a number has to stand alone.
    let is_ambiguous =
        words.len() > 1 && words.iter().any(|word| !word.contains(char::is_alphabetic));
    let is_unreadable = squares.iter().any(|s| matches!(s, Err(ParseSquareError::Unreadable(_))));
    if words.is_empty() || is_ambiguous || is_unreadable {
        let start = printable(&line.chars().take(60).collect::<String>());
        return Err(BotError::NoAnswer(format!(
            "it printed \"{start}\" instead of squares like b2 or a1 c1"
        )));
    }
    squares
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| BotError::Illegal(error.to_string()))
}
