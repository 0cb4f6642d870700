//! What an audit found.

use crate::analysis::{AuditError, BotError};
use crate::game::{Board, Game, Mark, Rules, SquareSet};

/// How good a bot is. Better verdicts compare greater, and each prints in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Somewhere it names an illegal square, or none.
    Broken,
    /// It can lose a game that is not lost from the start.
    Beatable,
    /// It loses no such game, but in some position it may throw away a win or a draw.
    Unbeatable,
    /// It keeps the value of every position. It may win more slowly than it could.
    Optimal,
}

/// A kind of wrong answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// It names a square that is taken or off the board.
    Illegal,
    /// It gives no square.
    NoAnswer,
    /// It could win at once, and might not.
    MissedWin,
    /// It cannot win at once, faces a threat, and might not block.
    MissedBlock,
    /// It may lower the position's value.
    Mistake,
}

impl Fault {
    /// The name of the field of [`Audit`] that counts it.
    pub fn field_name(self) -> &'static str {
        match self {
            Fault::Illegal => "illegal",
            Fault::NoAnswer => "no_answer",
            Fault::MissedWin => "missed_wins",
            Fault::MissedBlock => "missed_blocks",
            Fault::Mistake => "mistakes",
        }
    }
}

/// The position with the fewest marks in which a fault shows. A timeout is the example of
/// [`Fault::NoAnswer`] only if the bot failed in no other way.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaultExample {
    /// What goes wrong.
    pub fault: Fault,
    /// The position.
    pub board: Board,
    /// The candidates at fault, or the whole of an illegal answer. Empty if the bot failed instead.
    pub played: SquareSet,
    /// The moves that would be right.
    pub right: SquareSet,
    /// For an illegal or missing answer, the cause.
    pub reason: Option<BotError>,
}

impl FaultExample {
    fn is_timeout(&self) -> bool {
        matches!(self.reason, Some(BotError::TimedOut(_)))
    }
}

/// What [`audit`](crate::audit()) found. It prints, with `{}` or `{:?}`, as a report for people.
///
/// The counts are of positions. An illegal or missing answer counts as nothing else.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The result in a word.
    pub verdict: Verdict,
    /// How many positions the bot was asked about.
    pub positions: usize,
    /// See [`Fault::Illegal`].
    pub illegal: usize,
    /// See [`Fault::NoAnswer`].
    pub no_answer: usize,
    /// How many of the missing answers were [`BotError::TimedOut`].
    pub timeouts: usize,
    /// See [`Fault::MissedWin`].
    pub missed_wins: usize,
    /// See [`Fault::MissedBlock`].
    pub missed_blocks: usize,
    /// See [`Fault::Mistake`].
    pub mistakes: usize,
    /// A shortest game that it can lose as X. An illegal or missing answer is no loss.
    pub loses_as_x: Option<Game>,
    /// A shortest game that it can lose as O.
    pub loses_as_o: Option<Game>,
    /// One for each kind of fault found, in the order of [`Fault`].
    pub examples: Vec<FaultExample>,
    /// Whether positions were left unasked, after three failures to answer in a row, or five
    /// timeouts in all.
    pub stopped_early: bool,
    pub(super) rules: Rules,
    pub(super) first: Mark,
    /// The side that was audited, unless both were.
    pub(super) side: Option<Mark>,
    /// The side that best play beats on this board.
    pub(super) lost_from_start: Option<Mark>,
    /// For X and O: whether it has failed or made a mistake as that side.
    is_faulty_as: [bool; 2],
}

impl Audit {
    /// For a test: `require(Verdict::Unbeatable).unwrap()` fails with the whole report.
    ///
    /// # Errors
    ///
    /// [`AuditError::FellShort`], if the verdict is below `least`.
    pub fn require(&self, least: Verdict) -> Result<(), AuditError> {
        if self.verdict >= least {
            Ok(())
        } else {
            Err(AuditError::FellShort(Box::new(self.clone())))
        }
    }

    /// Whether it is [broken](Verdict::Broken) by timeouts alone, and made no mistake where it did
    /// answer. Such a bot may pass with more time, but one that hangs looks the same.
    pub fn is_only_slow(&self) -> bool {
        self.timeouts > 0 && self.timeouts == self.no_answer && self.illegal + self.mistakes == 0
    }

    /// The side as which it makes all its mistakes and has all its failures, if it was asked about
    /// both. A bot that was written to play only the other side looks like that.
    pub fn only_faulty_side(&self) -> Option<Mark> {
        match self.is_faulty_as {
            _ if self.side.is_some() || self.is_only_slow() => None,
            [true, false] => Some(Mark::X),
            [false, true] => Some(Mark::O),
            _ => None,
        }
    }

    /// The [`examples`](Audit::examples) as the report shows them: failures, then mistakes, then
    /// misses, and a timeout last. A miss is shown only for a side that also makes mistakes.
    pub fn worst_first(&self) -> impl Iterator<Item = &FaultExample> {
        let errs_as = |mark: Mark| self.mistakes > 0 && self.is_faulty_as[mark as usize];
        let is_shown =
            |example: &&FaultExample| example.reason.is_some() || errs_as(example.board.turn());
        let mut examples = Vec::from_iter(self.examples.iter().filter(is_shown));
        examples.sort_by_key(|example| match example.fault {
            _ if example.is_timeout() => 3,
            Fault::Illegal | Fault::NoAnswer => 0,
            Fault::Mistake => 1,
            Fault::MissedWin | Fault::MissedBlock => 2,
        });
        examples.into_iter()
    }

    /// The shortest games that it can lose, each with the side that it plays there.
    pub fn losses(&self) -> impl Iterator<Item = (Mark, &Game)> {
        let games = [(Mark::X, &self.loses_as_x), (Mark::O, &self.loses_as_o)];
        games.into_iter().filter_map(|(mark, game)| Some((mark, game.as_ref()?)))
    }

    pub(super) fn covers(&self, mark: Mark) -> bool {
        self.side.is_none_or(|side| side == mark)
    }

    pub(super) fn new(rules: Rules, first: Mark, side: Option<Mark>) -> Audit {
        Audit {
            verdict: Verdict::Optimal,
            positions: 0,
            illegal: 0,
            no_answer: 0,
            timeouts: 0,
            missed_wins: 0,
            missed_blocks: 0,
            mistakes: 0,
            loses_as_x: None,
            loses_as_o: None,
            examples: Vec::new(),
            stopped_early: false,
            rules,
            first,
            side,
            lost_from_start: None,
            is_faulty_as: [false; 2],
        }
    }

    pub(super) fn record(
        &mut self,
        fault: Fault,
        board: &Board,
        played: SquareSet,
        right: SquareSet,
        reason: Option<BotError>,
    ) {
        match fault {
            Fault::Illegal => self.illegal += 1,
            Fault::NoAnswer => self.no_answer += 1,
            Fault::MissedWin => self.missed_wins += 1,
            Fault::MissedBlock => self.missed_blocks += 1,
            Fault::Mistake => self.mistakes += 1,
        }
        // A miss that changes the result is a mistake too.
        if !matches!(fault, Fault::MissedWin | Fault::MissedBlock) {
            self.is_faulty_as[board.turn() as usize] = true;
        }
        // The first of each kind is kept, unless it is a timeout that would hide a crash.
        let example = FaultExample { fault, board: board.clone(), played, right, reason };
        match self.examples.binary_search_by_key(&fault, |example| example.fault) {
            Err(place) => self.examples.insert(place, example),
            Ok(place) if self.examples[place].is_timeout() && !example.is_timeout() => {
                self.examples[place] = example;
            }
            Ok(_) => {}
        }
    }
}
