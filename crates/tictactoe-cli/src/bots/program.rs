//! An outside program as a bot: a board goes in on a line, and squares come back on a line.

use std::collections::BTreeSet;
use std::time::Duration;

use tictactoe_core::{Board, Bot, BotError, ParseSquareError, Rules, Square, SquareSet};
use tictactoe_match::text::printable;

use super::launch::Launch;
use super::process::Process;

/// It starts at its first question, so nothing runs for a command that is refused.
pub struct Program {
    launch: Launch,
    pub timeout: Duration,
    /// `None` after a failure too, until the next question starts it again.
    process: Option<Process>,
    /// Whether it could ever be started.
    pub has_run: bool,
    /// The answers that were a lone number.
    numbers: BTreeSet<u16>,
}

impl Program {
    pub(super) fn new(launch: Launch, timeout: Duration) -> Program {
        Program { launch, timeout, process: None, has_run: false, numbers: BTreeSet::new() }
    }

    /// Starts it now, unless it is running.
    pub fn start(&mut self) -> Result<&mut Process, String> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(self.launch.command()?)?,
        };
        self.has_run = true;
        Ok(self.process.insert(process))
    }

    /// Whether it has answered 0, but never the last square's number.
    pub(super) fn counts_from_0(&self, rules: Rules) -> bool {
        let is_below_last = |&number| usize::from(number) < rules.area();
        self.numbers.contains(&0) && self.numbers.last().is_some_and(is_below_last)
    }
}

impl Bot for Program {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        let timeout = self.timeout;
        let line = self.start().map_err(BotError::NoAnswer)?.ask(board.to_string(), timeout);
        let mut answer = line.and_then(|line| {
            self.numbers.extend(line.trim().parse::<u16>());
            match self.launch {
                Launch::Run { .. } => squares(&line, board.rules()),
                Launch::Cs50(_) => adapters_square(&line),
            }
        });
        if let (Err(BotError::TimedOut(cause)), Launch::Run { .. }) = (&mut answer, &self.launch) {
            *cause += "; it needs a longer --timeout, or to flush each line";
        }
        if let Err(BotError::NoAnswer(cause) | BotError::TimedOut(cause)) = &mut answer {
            cause.extend(self.process.take().map(Process::post_mortem));
        }
        answer
    }
}

/// The CS50 adapter names a square, or else says what `minimax` returned.
fn adapters_square(line: &str) -> Result<SquareSet, BotError> {
    match line.parse::<Square>() {
        Ok(square) => Ok(SquareSet::from_iter([square])),
        // The end of a sentence from cs50.py, which has no name for such a square.
        Err(_) if line.ends_with("off the board") => Err(BotError::Illegal(printable(line))),
        Err(_) => Err(BotError::NoAnswer(printable(&format!("{line:.200}")))),
    }
}

fn squares(line: &str, rules: Rules) -> Result<SquareSet, BotError> {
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
