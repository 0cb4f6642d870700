//! A bot for the length of a tournament, which meets it in many pairings and on many threads.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use tictactoe_core::{Board, Bot, BotError, Chances, Dice, Square, SquareSet};

use super::lock;
use crate::asking::{Asker, Asks};
use crate::{AnyBot, BotName};

/// After this many a program forfeits unasked, as each game could otherwise cost a timeout.
const MAX_TIMEOUTS: usize = 5;
/// Odds rest on few positions, so even a slow program can be asked again about each.
const ASKS: Asks = Asks::AtLeast(3);

type Answer<T> = Result<T, BotError>;

pub struct Entrant<'a> {
    pub name: &'a BotName,
    timeouts: AtomicUsize,
    /// What it told the odds, by the board's key. A slow program then thinks about the empty board
    /// once, and not once for each opponent.
    answers: Mutex<HashMap<Option<u64>, Answer<Chances>>>,
    asker: Mutex<Asker>,
    /// Copies of its program that wait, still running, for their next pairing.
    bench: Mutex<Vec<AnyBot>>,
    /// How many may. A level is quick to make again, so it has none.
    room: usize,
}

impl<'a> Entrant<'a> {
    pub fn new(name: &'a BotName, room: usize) -> Entrant<'a> {
        Entrant {
            name,
            timeouts: AtomicUsize::new(0),
            answers: Mutex::default(),
            asker: Mutex::new(Asker::new()),
            bench: Mutex::default(),
            room: if name.is_program() { room } else { 0 },
        }
    }

    /// A copy of the bot, for one pairing on one thread.
    pub fn seat(&self) -> Seated<'_> {
        Seated { entrant: self, bot: lock(&self.bench).pop() }
    }

    /// Whether it has chance of its own, so that no odds can be worked out from its answers.
    pub fn varies(&self) -> bool {
        lock(&self.asker).varies
    }

    /// Whether its odds assume that it has none.
    pub fn seems_steady(&self) -> bool {
        lock(&self.asker).seems_steady()
    }
}

pub struct Seated<'a> {
    entrant: &'a Entrant<'a>,
    /// It starts at its first question, so nothing runs for a tournament that is refused.
    bot: Option<AnyBot>,
}

impl Drop for Seated<'_> {
    fn drop(&mut self) {
        let mut bench = lock(&self.entrant.bench);
        if bench.len() < self.entrant.room {
            bench.extend(self.bot.take());
        }
    }
}

impl Seated<'_> {
    fn ask<T>(&mut self, board: &Board, ask: impl FnOnce(&mut dyn Bot) -> Answer<T>) -> Answer<T> {
        let timeouts = &self.entrant.timeouts;
        if timeouts.load(Ordering::Relaxed) >= MAX_TIMEOUTS {
            return Err(BotError::TimedOut("it has timed out too often to be asked again".into()));
        }
        let answer = self.entrant.name.started(&mut self.bot, board.rules()).and_then(ask);
        if let Err(BotError::TimedOut(_)) = answer {
            timeouts.fetch_add(1, Ordering::Relaxed);
        }
        answer
    }
}

impl Bot for Seated<'_> {
    fn answer(&mut self, board: &Board) -> Answer<SquareSet> {
        self.ask(board, |bot| bot.answer(board))
    }

    fn weighted_answer(&mut self, board: &Board) -> Answer<Chances> {
        let entrant = self.entrant;
        if entrant.varies() {
            // This cuts short the odds, which will not be used.
            return Err(BotError::NoAnswer("it has chance of its own".into()));
        }
        let chances = |bot: &mut dyn Bot| {
            if entrant.name.is_program() {
                lock(&entrant.asker).ask(bot, board, ASKS).map(Chances::from)
            } else {
                bot.weighted_answer(board)
            }
        };
        lock(&entrant.answers)
            .entry(board.key())
            .or_insert_with(|| self.ask(board, chances))
            .clone()
    }

    fn pick_answer(&mut self, board: &Board, dice: &mut Dice) -> Answer<Square> {
        self.ask(board, |bot| bot.pick_answer(board, dice))
    }
}
