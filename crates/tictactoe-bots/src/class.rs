//! Audits bots, and notes what the library cannot see: their speed and their habits.

mod folder;
mod gradebook;
mod record;
mod report;
mod student;

use std::time::{Duration, Instant};

use tictactoe_core::{
    Audit, AuditError, Board, Bot, BotError, Mark, Rules, SquareSet, audit, audit_as,
};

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
    /// How often to ask about each position.
    pub asks: u32,
}

/// How a bot did.
#[derive(Debug)]
pub struct Graded {
    /// What the library found.
    pub audit: Audit,
    name: BotName,
    /// Its longest time over an answer. A program's first includes its start.
    slowest: Duration,
    asks: u32,
    /// Whether it is a program that never named two candidates.
    gave_single_squares: bool,
    never_started: bool,
}

impl Exam {
    /// Audits one bot, and calls `step` for each position.
    pub fn grade(&self, name: &BotName, step: &dyn Fn()) -> Result<Graded, AuditError> {
        let (asks, slowest) = (self.asks, Duration::ZERO);
        let mut watched = Watched { name, bot: None, asks, step, slowest, most_candidates: 0 };
        let mut audit = match self.side {
            Some(side) => audit_as(&mut watched, self.rules, self.first, side),
            None => audit(&mut watched, self.rules, self.first),
        }?;
        if name.cs50_file().is_some() {
            audit.examples.iter_mut().for_each(student::reword_taken_square);
        }
        Ok(Graded {
            name: name.clone(),
            asks,
            audit,
            slowest: watched.slowest,
            gave_single_squares: name.time_limit().is_some() && watched.most_candidates == 1,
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

/// A bot that is timed, and whose candidates are all that it names in `asks` answers.
struct Watched<'a> {
    name: &'a BotName,
    /// It starts at its first question, so nothing runs for an audit that is refused.
    bot: Option<AnyBot>,
    asks: u32,
    step: &'a dyn Fn(),
    slowest: Duration,
    most_candidates: usize,
}

impl Bot for Watched<'_> {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        (self.step)();
        let mut candidates = SquareSet::new();
        for _ in 0..self.asks {
            let start = Instant::now();
            let answer = self.name.started(&mut self.bot, board.rules())?.answer(board);
            self.slowest = self.slowest.max(start.elapsed());
            let answer = answer?;
            self.most_candidates = self.most_candidates.max(answer.len());
            candidates |= answer;
        }
        Ok(candidates)
    }
}
