//! A game as a list of moves.

mod piskvork;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::game::{Game, Mark, PlayError, Rules, RulesError, Square};
use crate::notation::ParseSquareError;

const JOINERS: [char; 2] = ['_', '-'];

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

impl Game {
    /// Plays a list of squares or square numbers, separated by spaces or commas. Names may also be
    /// run together, or joined by `_` or `-`: `h8h9`, `h8-h9`.
    ///
    /// # Errors
    ///
    /// At the first move that cannot be read or played, and if the moves are numbered.
    pub fn parse(rules: Rules, first: Mark, moves: &str) -> Result<Game, ParseMovesError> {
        let moves = moves.trim_start_matches('\u{feff}').trim();
        let moves =
            moves.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(moves);
        if is_numbered(moves) {
            return Err(ParseMovesError::Numbered);
        }
        if moves.split_whitespace().nth(1).is_some() && moves.split_whitespace().all(is_pair) {
            return Err(ParseMovesError::Pairs);
        }
        let words = joined_numbers(moves).unwrap_or_else(|| words(moves).flat_map(names).collect());
        play(Game::new(rules, first), words.iter().map(|word| rules.parse_square(word)))
    }
}

fn play(
    mut game: Game,
    squares: impl Iterator<Item = Result<Square, ParseSquareError>>,
) -> Result<Game, ParseMovesError> {
    for (number, square) in (1..).zip(squares) {
        let square = square.map_err(|reason| ParseMovesError::Square { number, reason })?;
        game.play(square).map_err(|reason| ParseMovesError::Illegal { number, reason })?;
    }
    Ok(game)
}

fn words(moves: &str) -> impl Iterator<Item = &str> {
    moves.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// The names in `h8h9` or `h8_h9`. Any other word comes back whole.
fn names(word: &str) -> Vec<&str> {
    let (mut names, mut rest) = (Vec::new(), word);
    while let Some(row) = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())
        && row.starts_with(|c: char| c.is_ascii_digit())
    {
        let after = row.trim_start_matches(|c: char| c.is_ascii_digit());
        names.push(&rest[..rest.len() - after.len()]);
        rest = after.strip_prefix(JOINERS).unwrap_or(after);
    }
    if rest.is_empty() { names } else { vec![word] }
}

/// The numbers in `5-1-9`. It takes three, since `2-3` may be a row and a column.
fn joined_numbers(moves: &str) -> Option<Vec<&str>> {
    let numbers: Vec<&str> = moves.split(JOINERS).collect();
    (numbers.len() > 2 && numbers.iter().all(|word| number(word).is_some())).then_some(numbers)
}

/// Whether some of the numbers count the moves or the turns, and so name no square.
fn is_numbered(moves: &str) -> bool {
    let after_dot = moves.strip_prefix("1.").unwrap_or_default();
    after_dot.starts_with(|c: char| c == ' ' || c.is_alphanumeric())
        || ["1)", "1:"].iter().any(|one| moves.starts_with(one))
        || counts_every(2, moves)
        || counts_every(3, moves)
}

/// Whether every `step`th word counts up, and stands out from the words between: by a dot, by
/// being the only number, or by beginning a line. `1 5 2 9` is four moves.
fn counts_every(step: usize, moves: &str) -> bool {
    let all: Vec<&str> = moves.split_whitespace().collect();
    let counters = || all.iter().step_by(step);
    let between = || all.chunks(step).flat_map(|turn| &turn[1..]);
    let lengths = moves.lines().map(|line| line.split_whitespace().count()).filter(|&n| n > 0);
    let numbers = counters().map(|word| number(word.trim_end_matches('.')));
    let are_dotted =
        counters().all(|word| word.ends_with('.')) && !between().any(|word| word.ends_with('.'));

    numbers.is_sorted_by(|&a, &b| a.zip(b).is_some_and(|(a, b)| b.checked_sub(a) == Some(1)))
        && match all[..] {
            ["1.", _, ..] => are_dotted,
            _ if all.len() < step + 2 => false,
            ["1", ..] if between().all(|word| word.starts_with(char::is_alphabetic)) => true,
            ["1", ..] => lengths.eq(all.chunks(step).map(<[_]>::len)),
            _ => are_dotted,
        }
}

fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()))
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok()
}
