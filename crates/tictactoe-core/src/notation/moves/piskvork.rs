//! The `.psq` files of Piskvork, in which five-in-a-row tournaments publish their games.

use alloc::format;
use alloc::vec::Vec;

use super::{number, play};
use crate::game::{Game, Mark, Rules};
use crate::notation::{ParseMovesError, excerpt, without_byte_order_mark};

impl Game {
    /// Plays a game from the text of a Piskvork `.psq` file. X moves first, and the line is that of
    /// [`Rules::sized`].
    ///
    /// ```
    /// use tictactoe_core::Game;
    ///
    /// let game = Game::parse_piskvork("Piskvorky 15x15, 8:8, 0\n8,8,0\n8,9,10\none.zip\n-1")?;
    /// assert_eq!(game.to_string(), "h8 h9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ParseMovesError::NotPiskvork`] if the header is missing, and otherwise at the first move
    /// that cannot be read or played.
    pub fn parse_piskvork(text: &str) -> Result<Game, ParseMovesError> {
        let (game, fault) = Game::parse_piskvork_leniently(text)?;
        fault.map_or(Ok(game), Err)
    }

    /// As [`parse_piskvork`](Game::parse_piskvork), but it also takes two kinds of game that
    /// tournaments record: one that ends with an illegal move, which forfeits it, and one that goes
    /// on after a line, since six does not win in exact five or renju. Those are played as far as
    /// they are legal, and come with the reason why the next move is not.
    ///
    /// # Errors
    ///
    /// At any other fault.
    pub fn parse_piskvork_leniently(
        text: &str,
    ) -> Result<(Game, Option<ParseMovesError>), ParseMovesError> {
        let lines = without_byte_order_mark(text).split(['\n', '\r']);
        let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
        let (width, height) = lines.next().and_then(size).ok_or(ParseMovesError::NotPiskvork)?;
        let rules = Rules::sized(width, height)?;

        let lines: Vec<&str> = lines.collect();
        let moves: Vec<_> = lines.iter().map_while(|line| column_and_row(line)).collect();

        // The players' names and the result follow. A damaged move must not pass for their start.
        let rest = &lines[moves.len()..];
        let has_more_moves = rest.iter().any(|line| column_and_row(line).is_some());
        let names = rest.iter().take_while(|&&line| line != "-1").count();
        let has_names_for_moves = moves.is_empty() && names > 2;
        if let Some(next) = rest.first()
            && (has_more_moves || has_names_for_moves || resembles_move(next))
        {
            return Err(ParseMovesError::PiskvorkLine(excerpt(next)));
        }

        let square = |(column, row)| rules.parse_square(&format!("{row} {column}"));
        let mut game = Game::new(rules, Mark::X);
        let played = play(&mut game, moves.iter().copied().map(square));
        let lacks_only_the_last = game.moves().len() + 1 == moves.len();
        match played {
            Err(fault) if !lacks_only_the_last && game.board().outcome().is_none() => Err(fault),
            played => Ok((game, played.err())),
        }
    }
}

/// The width and height in `Piskvorky 15x15, 8:8, 0`.
fn size(header: &str) -> Option<(usize, usize)> {
    let first_field = header.split(',').next()?;
    let (width, height) = first_field.strip_prefix("Piskvorky")?.split_once('x')?;
    Some((number(width.trim())?, number(height.trim())?))
}

/// The square in `8,9,10`. The last number is the time that the move took.
fn column_and_row(line: &str) -> Option<(usize, usize)> {
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    match fields[..] {
        [column, row, time] if time.parse::<i64>().is_ok() => Some((number(column)?, number(row)?)),
        _ => None,
    }
}

/// Whether the line is a move in any spelling: `8,8,x`, `8;8;0`, `X (8 8)`, `1. h8` or `h8h9`. The
/// names of players are not, and nor is a result such as `-1` or `1,Freestyle`.
fn resembles_move(line: &str) -> bool {
    let is_number = |word: &&str| word.trim().parse::<i64>().is_ok();
    let has_no_long_word = line.split(|c: char| !c.is_alphabetic()).all(|word| word.len() < 2);
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let is_more_than_a_result = words.len() > 1 || !words.iter().all(is_number);
    let begins_with_two_numbers = words.len() > 1 && words[..2].iter().all(is_number);

    (has_no_long_word && line.contains(char::is_numeric) && is_more_than_a_result)
        || begins_with_two_numbers
        || line.split(',').filter(is_number).count() > 1
}
