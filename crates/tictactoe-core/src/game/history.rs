use std::fmt;

use super::square_set::spaced;
use crate::{Board, Mark, ParseSquareError, PlayError, Rules, Square};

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

/// Why a list of moves is not a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// A word names no square of the board.
    #[error("move {number}: {reason}")]
    #[non_exhaustive]
    Square {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with the word.
        reason: ParseSquareError,
    },
    /// The moves are numbered, as in `1. b2 2. c1`.
    #[error("leave out the move numbers; they would be read as squares")]
    Numbered,
    /// The moves look like rows and columns, as in `2,3 1,1`.
    #[error("each pair like 2,3 could be one square or two; write squares as c2 or 6")]
    Pairs,
    /// A move is against the rules.
    #[error("move {number}: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// Which move, from 1.
        number: usize,
        /// The rule that it breaks.
        reason: PlayError,
    },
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

    /// Plays a list of squares or square numbers, separated by spaces or commas.
    ///
    /// # Errors
    ///
    /// At the first move that cannot be read or played.
    pub fn parse(rules: Rules, first: Mark, moves: &str) -> Result<Game, ParseMovesError> {
        let mut game = Game::new(rules, first);
        let moves = moves.trim();
        let moves =
            moves.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(moves);
        if moves.starts_with("1. ") {
            return Err(ParseMovesError::Numbered);
        }
        if moves.split_whitespace().nth(1).is_some() && moves.split_whitespace().all(is_pair) {
            return Err(ParseMovesError::Pairs);
        }
        let words = moves.split(|c: char| c == ',' || c.is_whitespace());
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            let square = rules.parse_square(word);
            let square = square.map_err(|reason| ParseMovesError::Square { number, reason })?;
            game.play(square).map_err(|reason| ParseMovesError::Illegal { number, reason })?;
        }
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
            moves.next().map(|&square| board.clone().after([square]))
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
        self.board = self.start().after(self.moves.iter().copied());
        Some(square)
    }

    fn start(&self) -> Board {
        Board::with_rules(self.board.rules(), self.board.first())
    }
}

fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()))
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spaced(self.moves.iter().copied()))
    }
}
