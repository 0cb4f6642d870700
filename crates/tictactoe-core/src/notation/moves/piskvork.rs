//! The `.psq` files of Piskvork, in which five-in-a-row tournaments publish their games.

use alloc::format;
use alloc::vec::Vec;

use super::{number, play};
use crate::game::{Game, Mark, Rules};
use crate::notation::{ParseMovesError, excerpt};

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
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
        let (width, height) = lines.next().and_then(size).ok_or(ParseMovesError::NotPiskvork)?;
        let rules = Rules::sized(width, height)?;

        let lines: Vec<&str> = lines.collect();
        let moves: Vec<_> = lines.iter().map_while(|line| column_and_row(line)).collect();

        // The players' names and the result follow. A damaged move must not pass for their start.
        let rest = &lines[moves.len()..];
        let has_more_moves = rest.iter().any(|line| column_and_row(line).is_some());
        if let Some(next) = rest.first()
            && (has_more_moves || resembles_move(next))
        {
            return Err(ParseMovesError::PiskvorkLine(excerpt(next)));
        }

        let square = |(column, row)| rules.parse_square(&format!("{row} {column}"));
        play(Game::new(rules, Mark::X), moves.into_iter().map(square))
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

/// Whether two of the line's fields are numbers. A result such as `1,Freestyle` has one.
fn resembles_move(line: &str) -> bool {
    line.split(',').filter(|field| field.trim().parse::<i64>().is_ok()).count() > 1
}
