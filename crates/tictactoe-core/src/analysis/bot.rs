use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Dice, Strategy};

/// A player for the [audit](crate::audit()) and the [arena](crate::odds), which may fail to answer.
///
/// Every [`Strategy`] is a bot already. Implement this instead for one that can fail with a
/// reason, such as another program. Pass a `Box<dyn Bot>` as `&mut *bot`.
///
/// ```
/// use tictactoe_core::{Board, Bot, BotError, Mark, Rules, SquareSet, Verdict, audit};
///
/// struct Offline;
///
/// impl Bot for Offline {
///     fn answer(&mut self, _: &Board) -> Result<SquareSet, BotError> {
///         Err(BotError::NoAnswer("the server is down".into()))
///     }
/// }
///
/// let report = audit(&mut Offline, Rules::CLASSIC, Mark::X)?;
/// assert_eq!((report.verdict, report.no_answer), (Verdict::Broken, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot {
    /// Its candidates, in a game that is not over.
    ///
    /// # Errors
    ///
    /// If it has none to give.
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError>;

    /// Its candidates with how likely each is, which [`odds`](crate::odds) asks for. Unless
    /// overridden, the chances are even. For a strategy it is [`Strategy::chances`].
    ///
    /// # Errors
    ///
    /// If it has none to give.
    fn weighted_answer(&mut self, board: &Board) -> Result<Chances, BotError> {
        self.answer(board).map(Chances::from)
    }

    /// The one move that it plays, which [`play_out`](crate::play_out) asks for. Unless overridden,
    /// the dice pick from its weighted answer. For a strategy it is [`Strategy::choose`].
    ///
    /// # Errors
    ///
    /// If it has none to give, or one of its candidates is illegal.
    fn pick_answer(&mut self, board: &Board, dice: &mut Dice) -> Result<Square, BotError> {
        let chances = self.weighted_answer(board)?;
        check(board, chances.candidates())?;
        dice.pick_weighted(&chances).ok_or_else(no_square)
    }
}

impl<S: Strategy + ?Sized> Bot for S {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        Ok(self.candidates(board))
    }

    fn weighted_answer(&mut self, board: &Board) -> Result<Chances, BotError> {
        Ok(self.chances(board))
    }

    fn pick_answer(&mut self, board: &Board, dice: &mut Dice) -> Result<Square, BotError> {
        self.choose(board, dice).ok_or_else(no_square)
    }
}

/// Why a bot's answer is of no use.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// It gave no square, for this reason.
    #[error("{0}")]
    NoAnswer(String),
    /// It named a square that is taken or off the board, as described.
    #[error("{0}")]
    Illegal(String),
    /// It gave no square in the time allowed, as described. That counts as no answer.
    #[error("{0}")]
    TimedOut(String),
}

/// Fails unless there are candidates, and all are legal.
pub(super) fn check(board: &Board, candidates: SquareSet) -> Result<(), BotError> {
    if candidates.is_empty() {
        return Err(no_square());
    }
    for square in candidates - board.legal_moves() {
        // The board knows why.
        board.after(square).map_err(|refusal| BotError::Illegal(refusal.to_string()))?;
    }
    Ok(())
}

fn no_square() -> BotError {
    BotError::NoAnswer("it gave no square".into())
}
