//! A bot for the length of a tournament, which meets it in many pairings and on many threads.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use tictactoe_core::{Board, Bot, BotError, Chances, Dice, Square, SquareSet};

use super::lock;
use crate::{AnyBot, BotName};

/// After this many a program forfeits unasked, as each game could otherwise cost a timeout.
const MAX_TIMEOUTS: usize = 5;

type Answer<T> = Result<T, BotError>;

pub struct Entrant<'a> {
    pub name: &'a BotName,
    timeouts: AtomicUsize,
    /// What it told exact odds, by the board's key. A slow program then thinks about the empty
    /// board once, and not once for each opponent.
    answers: Mutex<HashMap<Option<u64>, Answer<Chances>>>,
    /// Copies of its program that wait, still running, for their next pairing. `None` if there is
    /// no room for them, or it is a level, which is quick to make again.
    bench: Option<Mutex<Vec<AnyBot>>>,
}

impl<'a> Entrant<'a> {
    pub fn new(name: &'a BotName, has_room: bool) -> Entrant<'a> {
        let bench = (has_room && name.time_limit().is_some()).then(Mutex::default);
        Entrant { name, timeouts: AtomicUsize::new(0), answers: Mutex::default(), bench }
    }

    /// A copy of the bot, for one pairing on one thread.
    pub fn seat(&self) -> Seated<'_> {
        let bot = self.bench.as_ref().and_then(|bench| lock(bench).pop());
        Seated { entrant: self, bot, most_candidates: 0 }
    }
}

pub struct Seated<'a> {
    entrant: &'a Entrant<'a>,
    /// It starts at its first question, so nothing runs for a tournament that is refused.
    bot: Option<AnyBot>,
    most_candidates: usize,
}

impl Drop for Seated<'_> {
    fn drop(&mut self) {
        if let Some(bench) = &self.entrant.bench {
            lock(bench).extend(self.bot.take());
        }
    }
}

impl Seated<'_> {
    /// Whether it is a program that never named two candidates to exact odds.
    pub fn gave_single_squares(&self) -> bool {
        self.entrant.name.time_limit().is_some() && self.most_candidates == 1
    }

    fn ask<T>(&mut self, board: &Board, ask: impl FnOnce(&mut dyn Bot) -> Answer<T>) -> Answer<T> {
        let timeouts = &self.entrant.timeouts;
        if timeouts.load(Ordering::Relaxed) >= MAX_TIMEOUTS {
            return Err(BotError::TimedOut("it has timed out too often to be asked again".into()));
        }
        let answer = self.entrant.name.started(&mut self.bot, board.rules()).and_then(ask);
        timeouts.fetch_add(matches!(answer, Err(BotError::TimedOut(_))).into(), Ordering::Relaxed);
        answer
    }
}

impl Bot for Seated<'_> {
    fn answer(&mut self, board: &Board) -> Answer<SquareSet> {
        self.ask(board, |bot| bot.answer(board))
    }

    fn weighted_answer(&mut self, board: &Board) -> Answer<Chances> {
        let mut answers = lock(&self.entrant.answers);
        let ask = || self.ask(board, |bot| bot.weighted_answer(board));
        let chances = answers.entry(board.key()).or_insert_with(ask).clone()?;
        self.most_candidates = self.most_candidates.max(chances.candidates().len());
        Ok(chances)
    }

    fn pick_answer(&mut self, board: &Board, dice: &mut Dice) -> Answer<Square> {
        self.ask(board, |bot| bot.pick_answer(board, dice))
    }
}
