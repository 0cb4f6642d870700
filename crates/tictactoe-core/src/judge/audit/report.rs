//! What an audit found, and how it reads.

use std::fmt;

use crate::game::{Board, Game, Mark, Rules, Square, SquareSet};
use crate::judge::{AuditError, BotError};

/// How good a bot is. Better verdicts compare greater, and each prints in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Somewhere it names an illegal square, or none.
    Broken,
    /// It can lose a game that is not lost from the start.
    Beatable,
    /// It cannot, but in some position it may lower the value.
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

/// The position with the fewest marks in which a fault shows.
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
    /// Whether positions were left unasked, after three [`BotError::NoAnswer`] in a row.
    pub stopped_early: bool,
    rules: Rules,
    pub(super) first: Mark,
    /// The side that best play beats on this board.
    pub(super) lost_from_start: Option<Mark>,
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

    pub(super) fn losses(&self) -> impl Iterator<Item = (Mark, &Game)> {
        let games = [(Mark::X, &self.loses_as_x), (Mark::O, &self.loses_as_o)];
        games.into_iter().filter_map(|(mark, game)| Some((mark, game.as_ref()?)))
    }

    pub(super) fn new(rules: Rules, first: Mark) -> Audit {
        Audit {
            verdict: Verdict::Optimal,
            positions: 0,
            illegal: 0,
            no_answer: 0,
            missed_wins: 0,
            missed_blocks: 0,
            mistakes: 0,
            loses_as_x: None,
            loses_as_o: None,
            examples: Vec::new(),
            stopped_early: false,
            rules,
            first,
            lost_from_start: None,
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
        *match fault {
            Fault::Illegal => &mut self.illegal,
            Fault::NoAnswer => &mut self.no_answer,
            Fault::MissedWin => &mut self.missed_wins,
            Fault::MissedBlock => &mut self.missed_blocks,
            Fault::Mistake => &mut self.mistakes,
        } += 1;
        if let Err(place) = self.examples.binary_search_by_key(&fault, |example| example.fault) {
            self.examples
                .insert(place, FaultExample { fault, board: board.clone(), played, right, reason });
        }
    }

    /// The flags that `tictactoe replay` needs beside the moves.
    fn replay_flags(&self) -> String {
        let (rules, mut flags) = (self.rules, String::new());
        if rules != Rules::CLASSIC {
            flags = format!(" --size {}x{} --line {}", rules.width(), rules.height(), rules.line());
        }
        flags + if self.first == Mark::O { " --first o" } else { "" }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Broken => "broken",
            Verdict::Beatable => "beatable",
            Verdict::Unbeatable => "unbeatable",
            Verdict::Optimal => "optimal",
        })
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let meaning = match self.verdict {
            Verdict::Broken => "The bot does not always give a legal move.",
            Verdict::Beatable => "The bot can lose a game that it need not lose.",
            Verdict::Unbeatable => "The bot loses no game that it need not, but it makes mistakes.",
            Verdict::Optimal => "The bot never throws away a win or a draw.",
        };
        writeln!(f, "Verdict: {}. {meaning}\n", self.verdict)?;
        writeln!(f, "Positions asked about ({}): {}", self.rules, self.positions)?;
        for (label, count) in [
            ("illegal moves", self.illegal),
            ("no answer", self.no_answer),
            ("missed wins", self.missed_wins),
            ("missed blocks", self.missed_blocks),
            ("mistakes", self.mistakes),
        ] {
            writeln!(f, "  {label:<14}{count:>8}")?;
        }
        if self.stopped_early {
            writeln!(f, "The audit stopped early, after three failures in a row.")?;
        }
        if self.mistakes == 0 && self.missed_wins + self.missed_blocks > 0 {
            writeln!(f, "The misses change no result: it still wins later, or has lost already.")?;
        }
        self.examples.iter().try_for_each(|example| write!(f, "\n{example}"))?;

        for (mark, game) in self.losses() {
            let excuse = match self.lost_from_start == Some(mark) {
                true => ", but on this board that side is lost from the start",
                false => "",
            };
            let count = game.moves().len();
            let plural = if count == 1 { "" } else { "s" };
            writeln!(f, "\nAs {mark} it can lose in {count} move{plural}{excuse}:")?;
            writeln!(f, "  tictactoe replay --moves \"{game}\"{}", self.replay_flags())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for FaultExample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, rules) = (&self.board, self.board.rules());
        let (title, purpose) = match self.fault {
            Fault::Illegal => ("An illegal move", "Best play is"),
            Fault::NoAnswer => ("No answer", "Best play is"),
            Fault::MissedWin => ("A missed win", "It wins at once with"),
            Fault::MissedBlock => ("A missed block", "It has to block at"),
            Fault::Mistake => ("A mistake", "That throws away a win or a draw. Best play is"),
        };
        write!(f, "{title}, with {} to move on {board}\n\n    ", board.turn())?;
        (b'a'..).take(rules.width()).try_for_each(|letter| write!(f, " {}", char::from(letter)))?;
        for row in 0..rules.height() {
            write!(f, "\n{:>4}", row + 1)?;
            for column in 0..rules.width() {
                match board.get(Square::at(column, row)) {
                    Some(mark) => write!(f, " {mark}")?,
                    None => write!(f, " .")?,
                }
            }
        }
        let any_of = |squares: SquareSet| squares.to_string().replace(' ', " or ");
        match &self.reason {
            Some(reason) => {
                writeln!(f, "\n\n  The bot failed: {}", reason.to_string().replace('\n', "\n    "))?
            }
            None => writeln!(f, "\n\n  The bot may play {}.", any_of(self.played))?,
        }
        writeln!(f, "  {purpose} {}.", any_of(self.right))
    }
}
