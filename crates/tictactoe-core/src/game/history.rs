use alloc::vec::Vec;
use core::fmt;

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
///
/// A game can start from any position, as a puzzle does. It still prints as its moves alone, so
/// show [`start`](Game::start) beside them.
///
/// ```
/// use tictactoe_core::{Board, Game};
///
/// let mut puzzle = Game::from("X../.O./..X".parse::<Board>()?);
/// puzzle.play("b1".parse()?)?;
/// assert_eq!(format!("{}: {puzzle}", puzzle.start()), "X../.O./..X: b1");
/// assert!(puzzle.undo().is_some() && puzzle.undo().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    start: Board,
    board: Board,
    moves: Vec<Square>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules, first: Mark) -> Game {
        Game::from(Board::with_rules(rules, first))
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
        for square in moves {
            game.play(square)?;
        }
        Ok(game)
    }

    /// The position before its first move: the empty board, unless it was made from another.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The present position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Every position, from the start to the present one.
    pub fn positions(&self) -> impl Iterator<Item = Board> {
        let mut moves = self.moves.iter();
        core::iter::successors(Some(self.start.clone()), move |board| {
            moves.next().map(|&square| board.after_legal(square))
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
        self.board = self.start.clone();
        for &earlier in &self.moves {
            self.board.play_legal(earlier);
        }
        Some(square)
    }
}

/// A game that starts from this position, and cannot be undone beyond it.
impl From<Board> for Game {
    fn from(start: Board) -> Game {
        Game { board: start.clone(), start, moves: Vec::new() }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spaced(self.moves.iter().copied()))
    }
}
