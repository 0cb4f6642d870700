//! An outside program as a bot: a board goes in on a line, and squares come back on a line.

use std::process::Command;
use std::time::Duration;

use tictactoe_core::{Board, Bot, BotError, ParseSquareError, Rules, SquareSet};
use tictactoe_match::printable;

use super::process::Process;

pub struct Program {
    command: Command,
    timeout: Duration,
    /// `None` after a failure, until the next question starts it again.
    process: Option<Process>,
    /// The most squares in any of its answers.
    pub most_candidates: usize,
}

impl Program {
    pub fn start(
        program: &str,
        arguments: &[String],
        timeout: Duration,
    ) -> Result<Program, String> {
        let mut command = Command::new(program);
        let process = Process::start(command.args(arguments))?;
        Ok(Program { command, timeout, process: Some(process), most_candidates: 0 })
    }
}

impl Bot for Program {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        let process = self.process.take().map_or_else(|| Process::start(&mut self.command), Ok);
        let mut process = process.map_err(BotError::NoAnswer)?;
        let line = process.ask(board.to_string(), self.timeout).map_err(BotError::NoAnswer);
        match line.and_then(|line| squares(&line, board.rules())) {
            Err(BotError::NoAnswer(cause)) => {
                Err(BotError::NoAnswer(cause + &process.post_mortem()))
            }
            answer => {
                self.process = Some(process);
                answer.inspect(|squares| {
                    self.most_candidates = self.most_candidates.max(squares.len())
                })
            }
        }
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
