#![doc = include_str!("../README.md")]

mod board;
mod half;
mod position;
mod reader;

use std::io::{self, Read};

use board::Board;
use half::{Aim, Half};
use position::Turn;
use reader::Reader;

/// The error says why the file proves nothing.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What a proof has shown.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// In the slash form, such as `X../.O./..X`.
    pub board: String,
    /// `win`, `draw` or `loss`, for the side to move.
    pub value: String,
}

/// Checks a whole proof.
///
/// # Errors
///
/// If it cannot be read, or any step of it does not hold.
pub fn check(proof: impl Read) -> Result<Claim> {
    let mut reader = Reader::new(proof);
    match reader.line() {
        Ok(line) if line == "tictactoe proof 1" => {}
        Err(error) if error.is::<io::Error>() => return Err(error),
        _ => return Err("it does not start with the line `tictactoe proof 1`".into()),
    }
    check_claim(&mut reader).map_err(|error| format!("at byte {}, {error}", reader.offset).into())
}

fn check_claim(reader: &mut Reader<impl Read>) -> Result<Claim> {
    let claim = Claim { board: reader.line()?, value: reader.line()? };
    let board = Board::parse(&claim.board)?;
    let halves: &[(Turn, Aim)] = match claim.value.as_str() {
        "loss" if board.is_lost() => &[],
        _ if board.is_lost() => return Err("the game is over, and its value is a loss".into()),
        "win" => &[(Turn::Hero, Aim::Win)],
        "loss" => &[(Turn::Rival, Aim::Win)],
        // Strategy stealing: if the second player could win, the first could copy its plan.
        "draw" if board.is_empty() => &[(Turn::Rival, Aim::Hold)],
        "draw" => &[(Turn::Rival, Aim::Hold), (Turn::Hero, Aim::Hold)],
        _ => return Err("the value is not win, draw or loss".into()),
    };
    for &(turn, aim) in halves {
        Half::new(&board, aim, reader).check(&board.position(turn))?;
    }
    reader.end()?;
    Ok(claim)
}
