//! `tictactoe move`: the computer's choice, for scripts.

use std::io::Write;

use tictactoe_core::{Board, Cancel, Dice, PlayError};
use tictactoe_match::Level;

use crate::console::Console;
use crate::{Result, Status, boards};

#[derive(Debug, clap::Args)]
#[command(mut_arg("size", |size| size.requires("moves")))]
#[command(mut_arg("line", |line| line.requires("moves")))]
pub struct Args {
    #[command(flatten)]
    source: boards::Source,
    /// easy, medium, hard, expert, impossible or 1 to 10
    #[arg(long, default_value_t = Level::Impossible)]
    level: Level,
    /// Print every move that the level might play
    #[arg(long)]
    all: bool,
    /// Makes the choice repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let mut strategy = args.level.strategy(Cancel::new());
    let mut dice = args.seed.map_or_else(Dice::new, Dice::seeded);
    let mut answer = |board: &Board| -> Result<String> {
        if let Some(outcome) = board.outcome() {
            return Err(PlayError::GameOver(outcome).into());
        }
        let squares = if args.all {
            strategy.candidates(board)
        } else {
            strategy.choose(board, &mut dice).into_iter().collect()
        };
        Ok(squares.to_string())
    };
    if args.source.batch {
        return boards::batch(console, false, |board| Ok((answer(board)?, Status::Done)));
    }
    let squares = answer(&args.source.board(console)?)?;
    writeln!(console, "{squares}")?;
    Ok(Status::Done)
}
