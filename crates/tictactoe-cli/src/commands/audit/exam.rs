//! Audits one bot, and notes what the library cannot see: its speed and its habits.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tictactoe_core::{Audit, Board, Bot, BotError, Mark, Rules, SquareSet, audit, audit_as};

use crate::Result;
use crate::bots::{AnyBot, BotName, Timeout};

/// What every bot is put through.
pub struct Exam {
    pub rules: Rules,
    pub first: Mark,
    pub side: Option<Mark>,
    pub asks: u32,
    pub timeout: Timeout,
}

pub struct Graded<'a> {
    pub name: &'a BotName,
    pub audit: Audit,
    /// Its longest time over an answer. A program's first includes its start.
    pub slowest: Duration,
    /// The time that a program had for each.
    pub timeout: Option<Duration>,
    /// Whether it is a program that never named two candidates.
    pub gave_single_squares: bool,
    pub never_started: bool,
}

impl Exam {
    /// Moves `bar` along by one for each position.
    pub fn grade<'a>(&self, name: &'a BotName, bar: &ProgressBar) -> Result<Graded<'a>> {
        let (bot, asks) = (name.bot(self.timeout), self.asks);
        let mut watched = Watched { bot, asks, bar, slowest: Duration::ZERO, most_candidates: 0 };
        let mut audit = match self.side {
            Some(side) => audit_as(&mut watched, self.rules, self.first, side),
            None => audit(&mut watched, self.rules, self.first),
        }?;
        let program = watched.bot.program();
        for failure in audit.examples.iter_mut().filter_map(|example| example.reason.as_mut()) {
            *failure = watched.bot.diagnosed(failure.clone(), self.rules);
        }
        Ok(Graded {
            name,
            audit,
            slowest: watched.slowest,
            timeout: program.map(|program| program.timeout),
            gave_single_squares: program.is_some() && watched.most_candidates == 1,
            never_started: program.is_some_and(|program| !program.has_run),
        })
    }
}

impl Graded<'_> {
    /// Where and why it is broken, if it is.
    pub fn failure(&self) -> Option<(&Board, &BotError)> {
        let mut examples = self.audit.examples.iter();
        examples.find_map(|example| Some((&example.board, example.reason.as_ref()?)))
    }
}

/// A bot that is timed, and whose candidates are all that it names in `asks` answers.
struct Watched<'a> {
    bot: AnyBot,
    asks: u32,
    bar: &'a ProgressBar,
    slowest: Duration,
    most_candidates: usize,
}

impl Bot for Watched<'_> {
    fn answer(&mut self, board: &Board) -> std::result::Result<SquareSet, BotError> {
        self.bar.inc(1);
        let mut candidates = SquareSet::new();
        for _ in 0..self.asks {
            let start = Instant::now();
            let answer = self.bot.answer(board);
            self.slowest = self.slowest.max(start.elapsed());
            let answer = answer?;
            self.most_candidates = self.most_candidates.max(answer.len());
            candidates |= answer;
        }
        Ok(candidates)
    }
}
