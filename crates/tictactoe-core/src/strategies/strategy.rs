use crate::game::{Board, Square, SquareSet};
use crate::strategies::Dice;

/// A way of choosing moves.
///
/// A strategy names all of its equally good moves and leaves chance to [`Dice`]. So a test can
/// check every move that it might make, and audits and odds are exact.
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
pub trait Strategy {
    /// Every move that this strategy likes best, for the side to move. Empty when the game is over.
    fn candidates(&mut self, board: &Board) -> SquareSet;

    /// One of the candidates, each as likely as the next.
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        dice.pick(self.candidates(board))
    }
}

impl<S: Strategy + ?Sized> Strategy for &mut S {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        (**self).candidates(board)
    }

    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        (**self).choose(board, dice)
    }
}

impl<S: Strategy + ?Sized> Strategy for Box<S> {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        (**self).candidates(board)
    }

    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        (**self).choose(board, dice)
    }
}
