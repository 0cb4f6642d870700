use std::fmt;

use super::square_set::spaced;
use crate::game::{Board, Mark, PlayError, Rules, Square};

/// A board with the moves that led to it. It prints as those moves: `b2 a1 c3`.
///
/// ```
/// use tictactoe_core::{Game, Mark, Rules};
///
/// let mut game = Game::parse(Rules::CLASSIC, Mark::X, "5, 1")?;
/// game.play("c3".parse()?)?;
/// assert_eq!(game.to_string(), "b2 a1 c3");
/// game.undo();
/// assert_eq!(game.board().to_string(), "O../.X./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    moves: Vec<Square>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules, first: Mark) -> Game {
        Game { board: Board::with_rules(rules, first), moves: Vec::new() }
    }

    /// The game with these moves.
    ///
    /// # Errors
    ///
    /// At the first move that is against the rules.
    pub fn from_moves(
        rules: Rules,
        first: Mark,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Game, PlayError> {
        let mut game = Game::new(rules, first);
        moves.into_iter().try_for_each(|square| game.play(square))?;
        Ok(game)
    }

    /// The present position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Every position, from the empty board to the present one.
    pub fn positions(&self) -> impl Iterator<Item = Board> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start()), move |board| {
            moves.next().map(|&square| board.clone().after_all([square]))
        })
    }

    /// Plays `square` for the side to move.
    ///
    /// # Errors
    ///
    /// As [`Board::play`]. An error changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.board.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// Takes back the last move and returns it, even after the end. `None` if there is none.
    pub fn undo(&mut self) -> Option<Square> {
        let square = self.moves.pop()?;
        self.board = self.start().after_all(self.moves.iter().copied());
        Some(square)
    }

    fn start(&self) -> Board {
        Board::with_rules(self.board.rules(), self.board.first())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spaced(self.moves.iter().copied()))
    }
}
