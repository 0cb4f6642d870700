//! A game as a list of moves.

mod numbered;
mod piskvork;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::game::{Game, Mark, PlayError, Rules, RulesError, Square};
use crate::notation::{ParseSquareError, without_byte_order_mark};
use numbered::{is_numbered, without_counters};

/// What may stand between two moves in place of a space.
const JOINERS: [char; 2] = ['_', '-'];

/// Why a list of moves is not a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// A word names no square of the board.
    #[error("move {number}: {}", as_in_a_list(reason))]
    #[non_exhaustive]
    Square {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with the word.
        reason: ParseSquareError,
    },
    /// The moves are numbered, as in `1. 5 2. 3`, and could be taken for squares.
    #[error("leave out the move numbers, which would be read as squares; write moves like b2 c1")]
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
    /// The text does not begin as a Piskvork game does.
    #[error("a Piskvork game begins with a line like \"Piskvorky 15x15, 8:8, 0\"")]
    NotPiskvork,
    /// This line of a Piskvork game stands among the moves, and is not one.
    #[error("{0:?} is not a move; Piskvork writes a column, a row and a time, like 8,8,0")]
    PiskvorkLine(String),
    /// A Piskvork game's size is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// Alone, a square may be a row and a column. A list would take those for two moves.
fn as_in_a_list(reason: &ParseSquareError) -> String {
    match reason {
        ParseSquareError::Unreadable(text) => {
            format!("{text:?} is not a square; a list of moves looks like b2 c1")
        }
        _ => reason.to_string(),
    }
}

impl Game {
    /// Plays a list of squares or square numbers, separated by spaces or commas. Names may also be
    /// run together, joined or counted: `h8h9`, `h8-h9`, `1. h8 h9 2. i9`.
    ///
    /// # Errors
    ///
    /// At the first move that cannot be read or played, and if a number could be a square or a count.
    pub fn parse(rules: Rules, first: Mark, moves: &str) -> Result<Game, ParseMovesError> {
        let moves = without_brackets(without_byte_order_mark(moves).trim());
        let words = if is_numbered(moves) {
            without_counters(moves).ok_or(ParseMovesError::Numbered)?
        } else if are_pairs(moves) {
            return Err(ParseMovesError::Pairs);
        } else {
            split(moves)
        };
        let squares = words.into_iter().map(|word| rules.parse_square(word));
        let mut game = Game::new(rules, first);
        play(&mut game, squares)?;
        Ok(game)
    }
}

/// Plays the squares until one could not be read, or is illegal.
fn play(
    game: &mut Game,
    squares: impl Iterator<Item = Result<Square, ParseSquareError>>,
) -> Result<(), ParseMovesError> {
    for (number, square) in (1..).zip(squares) {
        let square = square.map_err(|reason| ParseMovesError::Square { number, reason })?;
        game.play(square).map_err(|reason| ParseMovesError::Illegal { number, reason })?;
    }
    Ok(())
}

fn without_brackets(moves: &str) -> &str {
    let inside = moves.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.unwrap_or(moves)
}

/// Whether numbers are set apart in twos: `2,3 1,1`, `2,3, 1,1`, `2 3, 1 1` or `2, 3⏎1, 1`.
fn are_pairs(moves: &str) -> bool {
    let is_pair = |group: &&str| match words(group)[..] {
        [row, column] => row.parse::<u8>().is_ok() && column.parse::<u8>().is_ok(),
        _ => false,
    };
    let are_parted_by = |parting: fn(char) -> bool| {
        let groups = Vec::from_iter(moves.split(parting).filter(|group| !words(group).is_empty()));
        groups.len() > 1 && groups.iter().all(is_pair)
    };
    let partings: [fn(char) -> bool; 3] = [char::is_whitespace, |c| c == ',', |c| c == '\n'];
    moves.contains(',') && partings.into_iter().any(are_parted_by)
}

/// What stands between commas and spaces.
fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()).collect()
}

/// The text of each move.
fn split(moves: &str) -> Vec<&str> {
    if let Some(numbers) = joined_numbers(moves) {
        return numbers;
    }
    let mut squares = Vec::new();
    for word in words(moves) {
        squares.extend(joined_names(word).unwrap_or(vec![word]));
    }
    squares
}

/// The numbers in `5-1-9`. It takes three, since `2-3` may be a row and a column.
fn joined_numbers(moves: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = moves.split(JOINERS).collect();
    let are_numbers = parts.iter().all(|part| number(part).is_some());
    (are_numbers && parts.len() >= 3).then_some(parts)
}

/// The names in `h8h9` or `h8_h9`. `None` if it holds anything else.
fn joined_names(word: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let after_letter = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let digits = after_letter.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return None;
        }
        let (name, after_name) = rest.split_at(1 + digits);
        names.push(name);
        rest = after_name.strip_prefix(JOINERS).unwrap_or(after_name);
    }
    Some(names)
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok()
}
