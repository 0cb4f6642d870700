//! A program that names one square may have picked it by chance, so it is asked again.
//!
//! Repeats may take only a share of the time that first answers took. That is enough, because a
//! shortcut by chance, such as a random opening, is a cheap answer among dear ones. Audits and odds
//! also begin with the opening, so it has the first call on that time.

use std::time::{Duration, Instant};

use tictactoe_core::{Board, Bot, BotError, SquareSet};

/// How hard to look for more answers.
struct Effort {
    /// The time for repeats that is there from the beginning.
    grant: Duration,
    /// What a first answer adds to that, as a share of its own time.
    share: f64,
    /// The most repeats, for each square that it could have named instead.
    repeats: usize,
}

const WHILE_STEADY: Effort = Effort { grant: Duration::from_millis(100), share: 0.2, repeats: 2 };
const ONCE_IT_VARIES: Effort = Effort { grant: Duration::from_secs(2), share: 1.0, repeats: 16 };

/// One position may use this part of the spare time, so that some is always left for the next.
const PARTS: u32 = 4;
/// A program may take this long to start, so a very first answer within it may still be cheap.
const START: Duration = Duration::from_secs(1);

/// How often to ask about a position.
#[derive(Debug, Clone, Copy)]
pub enum Asks {
    Exactly(usize),
    /// A single square is asked for this often whatever it costs, and then as time allows.
    AtLeast(usize),
}

/// What a bot has answered about one position so far.
struct Answers {
    /// Every square that it has named.
    squares: SquareSet,
    /// How many other squares it could have named at first.
    alternatives: usize,
    count: usize,
    /// The time that the latest took, which is the best guess for the next.
    latest: Duration,
    /// The time that all but the first took.
    spent: Duration,
}

/// Asks a bot, and remembers its habits.
pub struct Asker {
    /// Whether it has given two different answers in one position.
    pub varies: bool,
    /// Its longest time over an answer. A program's first includes its start.
    pub slowest: Duration,
    most_candidates: usize,
    /// How many answers it has given in all.
    answered: usize,
    /// The time that repeats may still take.
    spare: Duration,
}

impl Asker {
    pub fn new() -> Asker {
        Asker {
            varies: false,
            slowest: Duration::ZERO,
            most_candidates: 0,
            answered: 0,
            spare: WHILE_STEADY.grant,
        }
    }

    /// Whether it has named one square at a time, and always the same for a position. That is
    /// likely to hold, but no number of questions proves it.
    pub fn seems_steady(&self) -> bool {
        self.most_candidates == 1 && !self.varies
    }

    /// Every square that `bot` names for `board`.
    pub fn ask(
        &mut self,
        bot: &mut dyn Bot,
        board: &Board,
        asks: Asks,
    ) -> Result<SquareSet, BotError> {
        let (first, time) = self.timed(bot, board)?;
        self.spare += time.mul_f64(self.effort().share);
        // A list hides no other choice.
        let alternatives = if first.len() == 1 { (board.legal_moves() - first).len() } else { 0 };
        let mut answers =
            Answers { squares: first, alternatives, count: 1, latest: time, spent: Duration::ZERO };

        while self.should_repeat(&answers, asks) {
            let (again, time) = self.timed(bot, board)?;
            if again != first && !self.varies {
                self.varies = true;
                self.spare += ONCE_IT_VARIES.grant;
            }
            answers.squares |= again;
            answers.count += 1;
            answers.latest = time;
            answers.spent += time;
        }
        self.spare = self.spare.saturating_sub(answers.spent);
        Ok(answers.squares)
    }

    fn should_repeat(&self, answers: &Answers, asks: Asks) -> bool {
        let least = match asks {
            Asks::Exactly(count) => return answers.count < count,
            Asks::AtLeast(count) => count,
        };
        let is_wanted = answers.count <= self.effort().repeats * answers.alternatives;
        let is_affordable = answers.spent + answers.latest <= self.spare / PARTS;
        let was_starting = self.answered == 1 && answers.latest < START;
        is_wanted && (answers.count < least || is_affordable || was_starting)
    }

    fn effort(&self) -> Effort {
        if self.varies { ONCE_IT_VARIES } else { WHILE_STEADY }
    }

    fn timed(
        &mut self,
        bot: &mut dyn Bot,
        board: &Board,
    ) -> Result<(SquareSet, Duration), BotError> {
        let start = Instant::now();
        let answer = bot.answer(board);
        let time = start.elapsed();
        self.slowest = self.slowest.max(time);
        let answer = answer?;
        self.answered += 1;
        self.most_candidates = self.most_candidates.max(answer.len());
        Ok((answer, time))
    }
}

#[cfg(test)]
mod tests;
