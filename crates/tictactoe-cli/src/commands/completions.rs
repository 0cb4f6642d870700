//! `tictactoe completions`: a script that completes the commands in a shell.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use tictactoe_match::Level;

use crate::console::Console;
use crate::{Result, Status};

pub fn run(shell: Shell, command: Command, console: &mut Console) -> Result {
    let mut command = command.mut_args(suggest).mut_subcommands(|inner| inner.mut_args(suggest));
    // Into memory first, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tictactoe", &mut script);
    console.write_all(&script)?;
    Ok(Status::Done)
}

/// Lists the usual words for an argument. Its real parser takes more, such as other letter cases.
fn suggest(arg: Arg) -> Arg {
    let levels = Level::ALL.iter().map(Level::to_string);
    let words: Vec<String> = match (arg.get_id().as_str(), arg.get_value_names()) {
        ("x" | "o", _) => levels.chain(["human".into()]).collect(),
        ("level" | "bots", _) => levels.collect(),
        ("first" | "side", Some([choices])) => choices.split('|').map(String::from).collect(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(words))
}
