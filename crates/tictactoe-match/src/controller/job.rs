//! Slow work as plain data, so that it can be done anywhere.

use serde::{Deserialize, Serialize};
use tictactoe_core::{Bot, BotError, Cancel, Chances, Game, Square};

use super::Controller;
use crate::advice::{Hint, Mistake, hint, review};
use crate::model::Level;

/// Slow work that a [`Controller`] is waiting for: the computer's move, a hint or a review.
///
/// Run it in line, on a thread, or in another process. A job and its [`Answer`] serialise, in a
/// form that is meant for the same release and not for keeping.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    kind: Kind,
    #[serde(with = "as_moves")]
    game: Game,
}

/// A match's games start from an empty board. A `Game`'s own form holds a board, and reading that
/// would add the whole reader of pasted boards to a page for browsers: a tenth of its size.
mod as_moves {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tictactoe_core::{Game, Mark, Rules, Square};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        (game.board().rules(), game.board().first(), game.moves()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let (rules, first, moves) = <(Rules, Mark, Vec<Square>)>::deserialize(deserializer)?;
        Game::from_moves(rules, first, moves).map_err(D::Error::custom)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Kind {
    Move(Level),
    ProgramsMove,
    Hint,
    Review,
}

/// What a [`Job`] found, for [`Controller::accept`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The question, which tells whether the answer is still wanted.
    job: Job,
    finding: Option<Finding>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum Finding {
    Chances(Vec<(Square, f64)>),
    Hint(Hint),
    Mistakes(Vec<Option<Mistake>>),
}

impl Job {
    /// Does the work, which takes about a second for a move or a hint on a large board, and some
    /// seconds for a review. Once `cancel` is thrown, it soon gives an answer that will be dropped.
    ///
    /// It cannot make the move of a [program](Job::ask), so that answer is dropped too.
    pub fn run(&self, cancel: Cancel) -> Answer {
        let board = self.game.board();
        let finding = match self.kind {
            Kind::Move(level) => {
                let chances = level.strategy(cancel.clone()).chances(board);
                Some(Finding::Chances(chances.iter().collect()))
            }
            Kind::ProgramsMove => None,
            Kind::Hint => hint(board, cancel.clone()).map(Finding::Hint),
            Kind::Review => Some(Finding::Mistakes(review(&self.game, cancel.clone()))),
        };
        Answer { job: self.clone(), finding: finding.filter(|_| !cancel.is_cancelled()) }
    }

    /// Whether it is the move of the computer or of a program, and not advice.
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::ProgramsMove)
    }

    /// Whether it is the move of a [program](Controller::with_program), which has to be
    /// [asked](Job::ask).
    pub fn is_for_program(&self) -> bool {
        self.kind == Kind::ProgramsMove
    }

    /// Asks `program` for the move, in the place of [running](Job::run) the job. The answer is
    /// dropped if the job is no move.
    ///
    /// # Errors
    ///
    /// If the program fails, names no square, or names one that is illegal.
    pub fn ask(&self, program: &mut (impl Bot + ?Sized)) -> Result<Answer, BotError> {
        let board = self.game.board();
        let chances = program.weighted_answer(board)?;
        if chances.candidates().is_empty() {
            return Err(BotError::NoAnswer("it gave no square".to_owned()));
        }
        for square in chances.candidates() {
            board.after(square).map_err(|illegal| BotError::Illegal(illegal.to_string()))?;
        }
        Ok(Answer { job: self.clone(), finding: Some(Finding::Chances(chances.iter().collect())) })
    }
}

impl Controller {
    /// The work that it is waiting for, if any.
    ///
    /// It gives an equal job until that is answered or no longer wanted. So a frontend that works
    /// in the background compares this with the job that it is running, and cancels that one when
    /// they differ.
    pub fn job(&self) -> Option<Job> {
        let is_unreviewed = self.whole().board().outcome().is_some() && self.mistakes().is_none();
        let turn = self.current().board().turn();
        let kind = match self.asked {
            Some(kind) => kind,
            None if is_unreviewed => Kind::Review,
            None if !self.is_in_play() || self.current().settings().is_person(turn) => return None,
            None => self.current().computer_to_move().map_or(Kind::ProgramsMove, Kind::Move),
        };
        Some(Job { kind, game: self.whole().clone() })
    }

    /// Takes in the answer to its [job](Controller::job), and tells whether it did. An answer to
    /// any other job is dropped, and so is a cancelled one, and a move that another program has
    /// made meanwhile.
    ///
    /// For a move it rolls its own dice, so a level plays alike wherever the job was run.
    pub fn accept(&mut self, answer: Answer) -> bool {
        let Answer { job, finding } = answer;
        if job.is_move() {
            self.catch_up();
        }
        if self.job().as_ref() != Some(&job) {
            return false;
        }
        match (job.kind, finding) {
            (Kind::Move(_) | Kind::ProgramsMove, Some(Finding::Chances(chances))) => {
                let picked = self.session.dice.pick_weighted(&Chances::from_iter(chances));
                return picked.is_some_and(|square| self.play(square).is_ok());
            }
            (Kind::Hint, Some(Finding::Hint(hint))) => self.hint = Some(hint.without_even_values()),
            (Kind::Review, Some(Finding::Mistakes(found))) => self.review = Some((job.game, found)),
            _ => return false,
        }
        self.asked = None;
        true
    }
}
