//! The `tictactoe-gui` window: clicks in, pixels out.
//!
//! Every rule of a match is in the controller of `tictactoe-match`. `view` draws that and turns
//! input into its actions, `state` runs its jobs, and `desktop` supplies threads and file dialogs.

// No console opens beside the window on Windows.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod desktop;
mod launch;
mod preferences;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod view;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use tictactoe_match::PlayOptions;
use tictactoe_match::text::printable;

/// Play tic-tac-toe in a window
#[derive(Debug, Parser)]
#[command(version, after_help = "Example:\n  tictactoe-gui --size 15 --o impossible")]
struct Cli {
    #[command(flatten)]
    options: PlayOptions,
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    // If this write fails there is no one left to tell.
    for line in error.to_string().lines() {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
    show_without_console(&error);
    ExitCode::from(2)
}

/// On Windows nobody sees what is printed.
fn show_without_console(text: &dyn Display) {
    if cfg!(windows) {
        rfd::MessageDialog::new().set_title("Tic-tac-toe").set_description(text.to_string()).show();
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    match Cli::try_parse() {
        Ok(cli) => launch::run(cli.options).map_err(|error| format!("error: {error}").into()),
        Err(error) if error.use_stderr() => Err(error.into()),
        Err(help) => {
            // A closed pipe is no error.
            _ = help.print();
            show_without_console(&help);
            Ok(())
        }
    }
}
