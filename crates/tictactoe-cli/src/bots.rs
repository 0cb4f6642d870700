//! The bots that `audit`, `arena` and `play` take: a level, or an outside program.
//!
//! From the top down: `name` reads the argument, `launch` makes a command of it, `program` speaks
//! boards and squares, `process` speaks lines, and `family` starts and stops it.

mod family;
mod launch;
mod name;
mod process;
mod program;

use tictactoe_core::{Bot, BotError, Rules, Strategy};

pub use family::room_for_programs;
pub use name::{BotName, BotOptions, PROGRAMS, Timeout};
pub use process::lock;
pub use program::Program;

/// What an exact result has to say of a program that never names two candidates.
pub const ASSUMPTION: &str =
    "gave single squares, so this assumes that it\nalways plays the same in a position.";

pub enum AnyBot {
    Level(Box<dyn Strategy + Send>),
    Program(Box<Program>),
}

impl AnyBot {
    pub fn program(&self) -> Option<&Program> {
        match self {
            AnyBot::Level(_) => None,
            AnyBot::Program(program) => Some(program),
        }
    }

    /// `failure`, with what the bot's answers so far suggest of its cause.
    pub fn diagnosed(&self, failure: BotError, rules: Rules) -> BotError {
        let counts_from_0 = self.program().is_some_and(|program| program.counts_from_0(rules));
        match failure {
            BotError::Illegal(cause) if counts_from_0 => {
                BotError::Illegal(cause + "\nIt seems to count from 0, but squares count from 1.")
            }
            _ => failure,
        }
    }

    pub fn as_bot(&mut self) -> &mut dyn Bot {
        match self {
            AnyBot::Level(strategy) => strategy,
            AnyBot::Program(program) => &mut **program,
        }
    }
}
