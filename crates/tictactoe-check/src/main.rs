//! The `tictactoe-check` command.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: tictactoe-check FILE

Checks a proof from `tictactoe solve --proof FILE`. Prints the board, and then win, draw or loss for
the side to move. Exits with 1 if the file proves no value.";

const VERSION: &str = concat!("tictactoe-check ", env!("CARGO_PKG_VERSION"));

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let (written, status) = match arguments.as_slice() {
        [flag] if flag == "--help" || flag == "-h" => (writeln!(io::stdout(), "{USAGE}"), 0),
        [flag] if flag == "--version" || flag == "-V" => (writeln!(io::stdout(), "{VERSION}"), 0),
        [path] => match check_file(path.as_ref()) {
            Ok(claim) => (writeln!(io::stdout(), "{}\n{}", claim.board, claim.value), 0),
            Err(error) => (writeln!(io::stderr(), "error: {path:?}: {error}"), 1),
        },
        _ => (writeln!(io::stderr(), "{USAGE}"), 2),
    };
    ExitCode::from(if written.is_ok() { status } else { 2 })
}

fn check_file(path: &Path) -> tictactoe_check::Result<tictactoe_check::Claim> {
    tictactoe_check::check(File::open(path)?)
}
