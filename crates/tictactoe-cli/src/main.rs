//! The `tictactoe` command: arguments and lines in, text out.

mod args;
mod background;
mod boards;
mod bots;
mod commands;
mod console;
mod draw;
mod progress;
mod screen;
mod seconds;
#[cfg(unix)]
mod signals;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tictactoe_match::text::printable;

use args::{Cli, Command};
use commands::{arena, audit, choose, completions, gomocup, play, replay, solve};
use console::Console;

type Result<T = Status> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// How a command ends. Of several, the greatest is the exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// An audit fell short, or a solve ran out of time.
    No = 1,
    BadInput = 2,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Some(error) if error.kind() == io::ErrorKind::Interrupted => {
            // By now the bots have been stopped.
            #[cfg(unix)]
            signals::interrupt();
            Status::Interrupted
        }
        _ => {
            complain(&format!("error: {error}"));
            Status::BadInput
        }
    });
    ExitCode::from(status as u8)
}

fn run() -> Result {
    // On Windows the shell leaves a pattern such as class/*/bot.py for the program to expand.
    let arguments = args::as_its_name_implies(wild::args_os().collect());
    let arguments = args::with_dashed_values_marked(arguments);
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        // This repeats the bad argument, which may hold control characters.
        Err(error) if error.use_stderr() => {
            complain(&error.to_string());
            return Ok(Status::BadInput);
        }
        Err(help) => return Ok(help.print().map(|()| Status::Done)?),
    };
    let console = &mut Console::new();
    match cli.command {
        None if console.is_terminal && std::env::args_os().len() == 1 => play::ask_and_run(console),
        None => play::run(&cli.play, console),
        Some(Command::Play(args)) => play::run(&args, console),
        Some(Command::Move(args)) => choose::run(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Replay(args)) => replay::run(&args, console),
        Some(Command::Audit(args)) => audit::run(&args, console),
        Some(Command::Arena(args)) => arena::run(&args, console),
        Some(Command::Gomocup(args)) => gomocup::run(&args, console),
        Some(Command::Completions { shell }) => completions::run(shell, Cli::command(), console),
    }
}

/// Writes to standard error. If that fails there is no one left to tell.
fn complain(message: &str) {
    let message = Vec::from_iter(message.lines().map(printable)).join("\n");
    let message = if io::stderr().is_terminal() { screen::wrap(&message) } else { message };
    _ = writeln!(io::stderr(), "{message}");
}
