//! Where `move` and `solve` get their boards.

use std::io::{self, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;
use serde_json::json;
use tictactoe_core::{Board, Game, Mark, ParseBoardError};
use tictactoe_match::BoardOptions;
use tictactoe_match::text::decode;

use crate::console::Console;
use crate::lines::{Line, MAX_BYTES};
use crate::{Result, Status, complain};

#[derive(Debug, clap::Args)]
pub struct Source {
    /// The position, such as XO./.X./... or "XO../..../.... line=2" [default: standard input]
    #[arg(allow_hyphen_values = true, conflicts_with_all = ["moves", "size", "line", "first"])]
    board: Option<String>,
    /// Read a board a line, and answer each on a line
    #[arg(long, conflicts_with_all = ["board", "moves", "size", "line", "first"])]
    pub batch: bool,
    /// The position after these moves, such as "h8 h9 i8"
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    options: BoardOptions,
    /// Who made the first of the moves [default: x]
    #[arg(long, value_name = "x|o", requires = "moves")]
    first: Option<Mark>,
}

impl Source {
    /// Whether the arguments leave the board to standard input.
    pub fn is_input(&self) -> bool {
        self.board.is_none() && self.moves.is_none() && self.options == BoardOptions::default()
    }

    /// The board in the arguments, or else on standard input. A size with no moves is an empty board.
    pub fn board(&self, console: &mut Console) -> Result<Board> {
        if let Some(text) = &self.board {
            from_argument(text)
        } else if self.is_input() {
            from_input(console)
        } else {
            let (rules, first) = (self.options.rules()?, self.first.unwrap_or(Mark::X));
            let moves = self.moves.as_deref().unwrap_or_default();
            Ok(Game::parse(rules, first, moves)?.board().clone())
        }
    }
}

fn from_argument(text: &str) -> Result<Board> {
    // A board may start with dashes, so clap hands over a mistyped flag as one.
    text.parse().map_err(|error: ParseBoardError| match text.strip_prefix("--") {
        Some(word) if word.starts_with(char::is_alphabetic) && !word.contains('/') => {
            format!("{text} is neither a flag nor a board; --help lists the flags").into()
        }
        _ => error.into(),
    })
}

fn from_input(console: &mut Console) -> Result<Board> {
    if console.is_terminal {
        complain("Type or paste a board, and then end the input with Ctrl-D.");
    }
    let mut bytes = Vec::new();
    console.input.reader.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(ParseBoardError::TooLong.into());
    }
    Ok(decode(&bytes).ok_or("the board is not text in UTF-8 or UTF-16")?.parse()?)
}

/// Answers a board a line, with a line each. A bad one does not stop the rest. The lines are in
/// UTF-8, or in UTF-16 with a byte order mark.
pub fn batch(
    console: &mut Console,
    json: bool,
    mut answer: impl FnMut(&Board) -> Result<(String, Status)>,
) -> Result {
    let bytes = mem::replace(&mut console.input.reader, Box::new(io::empty()));
    console.input.reader = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
    let mut answer_line = |line: Line| answer(&line?.parse()?);

    let mut worst = Status::Done;
    // A blank line is an error only once another line follows, so a file may end with some.
    let mut blank_lines = 0;
    while let Some(line) = console.input.read()? {
        if line.as_deref().is_ok_and(is_blank) {
            blank_lines += 1;
            continue;
        }
        for _ in 0..mem::take(&mut blank_lines) {
            worst = worst.max(print(console, json, Err(ParseBoardError::Empty.into()))?);
        }
        worst = worst.max(print(console, json, answer_line(line))?);
        console.flush()?;
    }
    Ok(worst)
}

/// Nine spaces are the empty board, but a stray one or an indent is not a smaller board.
fn is_blank(line: &str) -> bool {
    let is_a_board = || line.len() >= 9 && line.parse::<Board>().is_ok();
    line.trim().is_empty() && !is_a_board()
}

fn print(console: &mut Console, json: bool, answer: Result<(String, Status)>) -> Result {
    let (text, status) = match answer {
        Ok(answered) => answered,
        Err(error) if json => (json!({ "error": error.to_string() }).to_string(), Status::BadInput),
        Err(error) => (format!("error: {error}"), Status::BadInput),
    };
    writeln!(console, "{text}")?;
    Ok(status)
}
