//! Where `move` and `solve` get their boards.

use std::io::{Read, Write};

use tictactoe_core::{Board, ParseBoardError};
use tictactoe_match::decode;

use crate::console::Console;
use crate::lines::MAX_BYTES;
use crate::{Result, Status, complain};

/// The board given as an argument, or else all of standard input.
pub fn one(argument: Option<&str>, console: &mut Console) -> Result<Board> {
    if let Some(text) = argument {
        // A board may start with dashes, so clap hands over a mistyped flag as one.
        return text.parse::<Board>().map_err(|error| match text.strip_prefix("--") {
            Some(word) if word.starts_with(char::is_alphabetic) && !word.contains('/') => {
                format!("{text} is neither a flag nor a board; --help lists the flags").into()
            }
            _ => error.into(),
        });
    }
    if console.is_terminal {
        complain("Type or paste a board, and then end the input with Ctrl-D.");
    }
    let mut bytes = Vec::new();
    if console.input.reader.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES
    {
        return Err(ParseBoardError::TooLong.into());
    }
    Ok(decode(&bytes).ok_or("the board is not text in UTF-8 or UTF-16")?.parse()?)
}

/// Answers a board a line, with a line each. A bad one does not stop the rest.
pub fn batch(
    console: &mut Console,
    json: bool,
    mut answer: impl FnMut(&Board) -> Result<(String, Status)>,
) -> Result {
    let mut worst = Status::Done;
    while let Some(line) = console.input.read()? {
        let answer = (|| answer(&line?.parse()?))();
        let (text, status) = answer.unwrap_or_else(|error| match json {
            true => {
                (serde_json::json!({ "error": error.to_string() }).to_string(), Status::BadInput)
            }
            false => (format!("error: {error}"), Status::BadInput),
        });
        writeln!(console, "{text}")?;
        console.flush()?;
        worst = worst.max(status);
    }
    Ok(worst)
}
