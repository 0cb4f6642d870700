//! `tictactoe move`: the computer's choice, for scripts.

use std::io::Write;

use tictactoe_core::{Board, Cancel, Dice, PlayError};
use tictactoe_match::Level;

use crate::console::Console;
use crate::{Result, Status, boards};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The position, such as XO./.X./... or "XO../..../.... line=2" [default: standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// easy, medium, hard, expert or impossible
    #[arg(long, default_value_t = Level::Impossible)]
    level: Level,
    /// Print every move that the level likes best
    #[arg(long)]
    all: bool,
    /// Makes the choice repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Read a board a line, and answer each on a line
    #[arg(long, conflicts_with = "board")]
    batch: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let mut strategy = args.level.strategy(Cancel::new());
    let mut dice = args.seed.map_or_else(Dice::new, Dice::seeded);
    let mut answer = |board: &Board| -> Result<String> {
        if let Some(outcome) = board.outcome() {
            return Err(PlayError::GameOver(outcome).into());
        }
        let candidates = strategy.candidates(board);
        let squares =
            if args.all { candidates } else { dice.pick(candidates).into_iter().collect() };
        Ok(squares.to_string())
    };
    if args.batch {
        return boards::batch(console, false, |board| Ok((answer(board)?, Status::Done)));
    }
    let squares = answer(&boards::one(args.board.as_deref(), console)?)?;
    writeln!(console, "{squares}")?;
    Ok(Status::Done)
}
