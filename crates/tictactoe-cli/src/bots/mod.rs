//! The bots that `audit` and `arena` take: a level, or `run:COMMAND`.

mod process;
mod program;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tictactoe_core::{Board, Bot, BotError, Cancel, SquareSet, Strategy};
use tictactoe_match::{Level, printable};

use crate::Result;
use program::Program;

/// What an exact result has to say of a program that never names two candidates.
pub const ASSUMPTION: &str =
    "gave single squares, so this assumes that it always plays the same in a position.";

#[derive(Debug, Clone, clap::Args)]
pub struct Timeout {
    /// How long a program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = crate::seconds::parse)]
    timeout: Duration,
}

/// A bot as named on the command line.
#[derive(Debug, Clone)]
pub struct BotName {
    pub typed: String,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    Level(Level),
    Command(String, Vec<String>),
}

impl FromStr for BotName {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<BotName, String> {
        let kind = match text.strip_prefix("run:") {
            None => Kind::Level(text.parse().map_err(|error| format!("{error}, or run:COMMAND"))?),
            Some(command) => {
                let words = shell_words::split(command).map_err(|error| error.to_string())?;
                let (program, arguments) =
                    words.split_first().ok_or("a command must follow run:")?;
                Kind::Command(program.clone(), arguments.to_vec())
            }
        };
        Ok(BotName { typed: text.to_owned(), kind })
    }
}

impl From<Level> for BotName {
    fn from(level: Level) -> BotName {
        BotName { typed: level.to_string(), kind: Kind::Level(level) }
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.typed))
    }
}

impl BotName {
    pub fn start(&self, Timeout { timeout }: &Timeout) -> Result<Started> {
        Ok(match &self.kind {
            Kind::Level(level) => Started::Level(level.strategy(Cancel::new())),
            Kind::Command(program, arguments) => {
                Started::Program(Box::new(Program::start(program, arguments, *timeout)?))
            }
        })
    }
}

pub enum Started {
    Level(Box<dyn Strategy + Send>),
    Program(Box<Program>),
}

impl Started {
    /// Whether [`ASSUMPTION`] applies.
    pub fn gave_single_squares(&self) -> bool {
        matches!(self, Started::Program(program) if program.most_candidates == 1)
    }
}

impl Bot for Started {
    fn answer(&mut self, board: &Board) -> std::result::Result<SquareSet, BotError> {
        match self {
            Started::Level(strategy) => strategy.answer(board),
            Started::Program(program) => program.answer(board),
        }
    }
}
