use alloc::boxed::Box;

use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Dice};

/// A way of choosing moves.
///
/// A strategy names every move that it might make, and leaves chance to [`Dice`]. So a test can
/// check them all, and leaves nothing to luck.
///
/// ```
/// use tictactoe_core::{Board, Dice, SquareSet, Strategy};
///
/// /// Takes the first empty square.
/// struct Tidy;
///
/// impl Strategy for Tidy {
///     fn candidates(&mut self, board: &Board) -> SquareSet {
///         board.legal_moves().iter().take(1).collect()
///     }
/// }
///
/// assert_eq!(Tidy.choose(&Board::new(), &mut Dice::new()), "a1".parse().ok());
/// ```
///
/// # Hidden chance
///
/// Always give the same answer in the same position. A strategy that draws on a generator of its
/// own shows a test only the answer that it happened to give. Have it name all the moves instead,
/// and say in [`chances`](Strategy::chances) how likely each is.
pub trait Strategy {
    /// Every move that this strategy might make, for the side to move. Empty when the game is over.
    fn candidates(&mut self, board: &Board) -> SquareSet;

    /// The same candidates, with how likely each is. Unless overridden, the chances are even.
    ///
    /// Give no chance to a square that [`candidates`](Strategy::candidates) leaves out: it would be
    /// played, but no test of the candidates would know of it.
    ///
    /// ```
    /// use tictactoe_core::{Board, Chances, SquareSet, Strategy};
    ///
    /// /// The further down a square is, the more it likes it.
    /// struct Heavy;
    ///
    /// impl Strategy for Heavy {
    ///     fn candidates(&mut self, board: &Board) -> SquareSet {
    ///         board.legal_moves()
    ///     }
    ///
    ///     fn chances(&mut self, board: &Board) -> Chances {
    ///         board.legal_moves().iter().map(|square| (square, 1.0 + square.row() as f64)).collect()
    ///     }
    /// }
    /// ```
    #[inline]
    fn chances(&mut self, board: &Board) -> Chances {
        self.candidates(board).into()
    }

    /// One of the candidates, picked by their chances. `None` if there are none.
    ///
    /// An override has to keep to `candidates` and `chances`, which are what tests go by.
    #[inline]
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        dice.pick_weighted(&self.chances(board))
    }
}

/// A pointer to a strategy passes every question on, so that no override is lost.
macro_rules! forward {
    ($pointer:ty) => {
        impl<S: Strategy + ?Sized> Strategy for $pointer {
            fn candidates(&mut self, board: &Board) -> SquareSet {
                (**self).candidates(board)
            }

            fn chances(&mut self, board: &Board) -> Chances {
                (**self).chances(board)
            }

            fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
                (**self).choose(board, dice)
            }
        }
    };
}

forward!(&mut S);
forward!(Box<S>);
