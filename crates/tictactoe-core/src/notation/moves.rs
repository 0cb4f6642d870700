//! A game as a list of moves.

use crate::game::{Game, Mark, PlayError, Rules};
use crate::notation::ParseSquareError;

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
}

fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()))
}
