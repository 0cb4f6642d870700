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
/// A program's very first answer may take this long only because it has to start, so it is repeated.
const START: Duration = Duration::from_secs(1);

/// How often to ask about a position.
#[derive(Debug, Clone, Copy)]
pub enum Asks {
    Exactly(usize),
    /// For a single square this often, and then as time allows.
    AtLeast(usize),
}

/// Asks a bot, and remembers its habits.
#[derive(Default)]
pub struct Asker {
    /// Whether it has given two different answers in one position.
    pub varies: bool,
    /// Its longest time over an answer. A program's first includes its start.
    pub slowest: Duration,
    most_candidates: usize,
    /// The time that repeats may still take. `None` before the first question.
    spare: Option<Duration>,
}

impl Asker {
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
        let (first, mut latest) = self.timed(bot, board)?;
        let earned = latest.mul_f64(self.effort().share);
        let mut spare = self.spare.unwrap_or(WHILE_STEADY.grant) + earned;
        // A list hides nothing, and nor does a move with no alternative.
        let alternatives =
            if first.len() == 1 { board.legal_moves().len().saturating_sub(1) } else { 0 };
        let (least, alternatives) = match asks {
            Asks::Exactly(count) => (count, 0),
            Asks::AtLeast(_) if alternatives == 0 => (1, 0),
            Asks::AtLeast(count) if self.spare.is_none() && latest < START => {
                (count.max(2), alternatives)
            }
            Asks::AtLeast(count) => (count, alternatives),
        };

        let (mut named, mut spent) = (first, Duration::ZERO);
        for asked in 1.. {
            let is_wanted = asked <= self.effort().repeats * alternatives;
            let is_affordable = spent + latest <= spare / PARTS;
            if asked >= least && !(is_wanted && is_affordable) {
                break;
            }
            let (answer, time) = self.timed(bot, board)?;
            if answer != first && !self.varies {
                self.varies = true;
                spare += ONCE_IT_VARIES.grant;
            }
            named |= answer;
            (spent, latest) = (spent + time, time);
        }
        self.spare = Some(spare.saturating_sub(spent));
        Ok(named)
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
        self.most_candidates = self.most_candidates.max(answer.len());
        Ok((answer, time))
    }
}
