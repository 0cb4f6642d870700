//! `tictactoe gomocup`: an engine for a Gomocup manager, such as Piskvork.

use std::io::{self, Write};

use tictactoe_bots::gomocup::{Brain, is_end};
use tictactoe_bots::lines::Lines;
use tictactoe_match::Level;

use crate::console::Console;
use crate::{Result, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// easy, medium, hard, expert, impossible or 1 to 10
    #[arg(long, default_value_t = Level::Impossible)]
    level: Level,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let (mut brain, mut lines) = (Brain::new(args.level), Lines::new(io::stdin().lock()));
    while let Some(line) = lines.read()? {
        // The protocol lets a line be dropped if it is too long.
        let line = line.unwrap_or_default();
        if is_end(&line) {
            break;
        }
        if let Some(reply) = brain.obey(&line) {
            writeln!(console, "{reply}")?;
            console.flush()?;
        }
    }
    Ok(Status::Done)
}
