//! Audits bots, and notes what the library cannot see: their speed and their habits.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tictactoe_core::{Audit, Board, Bot, BotError, Mark, Rules, SquareSet, audit, audit_as};

use super::student;
use crate::bots::{AnyBot, BotName, Timeout};
use crate::{Result, cores};

/// What every bot is put through.
#[derive(Clone, Copy)]
pub struct Exam {
    pub rules: Rules,
    pub first: Mark,
    pub side: Option<Mark>,
    pub asks: u32,
    pub timeout: Timeout,
}

pub struct Graded {
    pub name: BotName,
    pub audit: Audit,
    /// Its longest time over an answer. A program's first includes its start.
    pub slowest: Duration,
    /// The time that a program had for each.
    pub timeout: Option<Duration>,
    /// How often it was asked about each position.
    pub asks: u32,
    /// Whether it is a program that never named two candidates.
    pub gave_single_squares: bool,
    pub never_started: bool,
}

impl Exam {
    /// Grades the bots side by side, and yields each with its place in the list as it finishes,
    /// until Ctrl-C. `bar` counts the bots, or the positions of a lone one.
    pub fn grade_all(
        self,
        bots: &[BotName],
        bar: &ProgressBar,
    ) -> Result<impl Iterator<Item = (usize, Result<Graded>)>> {
        let cores = cores()?;
        // A finished bot is sent as `Some`, and Ctrl-C as `None`.
        let (sender, finished) = mpsc::channel();
        #[cfg(unix)]
        {
            let sender = sender.clone();
            crate::signals::warn_if_interrupted(move || _ = sender.send(None));
        }
        let (positions, done) = match bots {
            [_] => (bar.clone(), ProgressBar::hidden()),
            _ => (ProgressBar::hidden(), bar.clone()),
        };
        for (place, name) in bots.iter().cloned().enumerate() {
            let (sender, positions) = (sender.clone(), positions.clone());
            cores.spawn_fifo(move || _ = sender.send(Some((place, self.grade(name, &positions)))));
        }
        let finished = finished.into_iter().take(bots.len()).map_while(|graded| graded);
        Ok(finished.inspect(move |_| done.inc(1)))
    }

    /// Moves `bar` along by one for each position.
    fn grade(&self, name: BotName, bar: &ProgressBar) -> Result<Graded> {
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
        if name.is_cs50() {
            audit.examples.iter_mut().for_each(student::reword_taken_square);
        }
        Ok(Graded {
            name,
            asks,
            audit,
            slowest: watched.slowest,
            timeout: program.map(|program| program.timeout),
            gave_single_squares: program.is_some() && watched.most_candidates == 1,
            never_started: program.is_some_and(|program| !program.has_run),
        })
    }
}

impl Graded {
    /// Where and why it is broken, if it is.
    pub fn failure(&self) -> Option<(&Board, &BotError)> {
        let mut examples = self.audit.examples.iter();
        examples.find_map(|example| Some((&example.board, example.reason.as_ref()?)))
    }

    /// The flag to try after timeouts. How much more it needs is unknown, so this is generous.
    pub fn more_time(&self) -> Option<String> {
        let timeout = self.timeout.filter(|_| self.audit.timeouts > 0)?;
        Some(format!("--timeout {}", (4.0 * timeout.as_secs_f64()).ceil()))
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
            let answer = self.bot.as_bot().answer(board);
            self.slowest = self.slowest.max(start.elapsed());
            let answer = answer?;
            self.most_candidates = self.most_candidates.max(answer.len());
            candidates |= answer;
        }
        Ok(candidates)
    }
}
