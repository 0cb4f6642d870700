//! Audits bots, and notes what the library cannot see: their speed and their habits.

mod folder;
mod gradebook;
mod record;
mod report;
mod student;

use std::time::Duration;

use tictactoe_core::{
    Audit, AuditError, Board, Bot, BotError, Mark, Rules, SquareSet, audit, audit_as,
};

use crate::asking::{Asker, Asks};
use crate::{AnyBot, BotName};
pub use folder::Folder;
pub use gradebook::{Format, Gradebook};

/// What every bot is put through.
#[derive(Debug)]
pub struct Exam {
    /// The board and the line.
    pub rules: Rules,
    /// Who moves first.
    pub first: Mark,
    /// The side to audit, unless both.
    pub side: Option<Mark>,
    /// How often to ask about each position. By default a program is asked as time allows.
    pub asks: Option<usize>,
}

/// How a bot did.
#[derive(Debug)]
pub struct Graded {
    /// What the library found.
    pub audit: Audit,
    name: BotName,
    slowest: Duration,
    assumes_same_play: bool,
    never_started: bool,
}

impl Exam {
    /// Audits one bot, and calls `step` for each position.
    pub fn grade(&self, name: &BotName, step: &dyn Fn()) -> Result<Graded, AuditError> {
        let asks = match self.asks {
            None if name.is_program() => Asks::AtLeast(1),
            count => Asks::Exactly(count.unwrap_or(1)),
        };
        let mut watched = Watched { name, bot: None, asker: Asker::new(), asks, step };
        let mut audit = match self.side {
            Some(side) => audit_as(&mut watched, self.rules, self.first, side),
            None => audit(&mut watched, self.rules, self.first),
        }?;
        if name.cs50_file().is_some() {
            audit.examples.iter_mut().for_each(student::reword_taken_square);
        }
        Ok(Graded {
            name: name.clone(),
            audit,
            slowest: watched.asker.slowest,
            assumes_same_play: name.is_program() && watched.asker.seems_steady(),
            never_started: watched.bot.is_none(),
        })
    }
}

impl Graded {
    /// Where and why it is broken, if it is.
    fn failure(&self) -> Option<(&Board, &BotError)> {
        let mut examples = self.audit.examples.iter();
        examples.find_map(|example| Some((&example.board, example.reason.as_ref()?)))
    }

    /// Why its program could not be started, if that is so.
    pub fn failure_to_start(&self) -> Option<&BotError> {
        self.failure().filter(|_| self.never_started).map(|(_, cause)| cause)
    }
}

/// A bot whose candidates are all that it names when it is asked again and again.
struct Watched<'a> {
    name: &'a BotName,
    /// It starts at its first question, so nothing runs for an audit that is refused.
    bot: Option<AnyBot>,
    asker: Asker,
    asks: Asks,
    step: &'a dyn Fn(),
}

impl Bot for Watched<'_> {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        (self.step)();
        self.asker.ask(self.name.started(&mut self.bot, board.rules())?, board, self.asks)
    }
}
