//! Where `move` and `solve` get their boards.

use std::io::{self, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;
use serde_json::json;
use tictactoe_bots::lines::{Line, Lines, MAX_BYTES};
use tictactoe_core::{
    Board, Game, Mark, ParseBoardError, ParseMovesError, ParseSquareError, Rules,
};
use tictactoe_match::BoardOptions;

use crate::console::Console;
use crate::{Result, Status, complain};

#[derive(Debug, clap::Args)]
pub struct Source {
    /// The position, such as XO./.X./... or "XO../..../.... line=2" [default: standard input]
    #[arg(conflicts_with_all = ["moves", "size", "line", "first"])]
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
    pub fn board(&self, console: &Console) -> Result<Board> {
        if let Some(text) = &self.board {
            Ok(text.parse()?)
        } else if self.is_input() {
            from_input(console)
        } else {
            let moves = self.moves.as_deref().unwrap_or_default();
            Ok(game(&self.options, self.first.unwrap_or(Mark::X), moves)?.board().clone())
        }
    }
}

/// The game of a `--moves` flag.
pub fn game(options: &BoardOptions, first: Mark, moves: &str) -> Result<Game> {
    Game::parse(options.rules()?, first, moves).map_err(|error| match &error {
        ParseMovesError::Square { reason: ParseSquareError::OffBoard { text, .. }, .. }
            if is_on_the_largest_board(text) =>
        {
            format!("{error}\nFor a larger board, give its --size.").into()
        }
        _ => error.into(),
    })
}

fn is_on_the_largest_board(square: &str) -> bool {
    let largest = Rules::sized(Rules::MAX_SIDE, Rules::MAX_SIDE);
    largest.is_ok_and(|rules| rules.parse_square(square).is_ok())
}

/// Standard input in UTF-8, though it may have come in UTF-16 with a byte order mark.
fn input() -> impl Read {
    DecodeReaderBytes::new(io::stdin())
}

fn from_input(console: &Console) -> Result<Board> {
    if console.is_terminal {
        complain("Type or paste a board, and then end the input with Ctrl-D.");
    }
    // One byte more than a board may take, so that a longer text is refused and not cut.
    let text = io::read_to_string(input().take(MAX_BYTES as u64 + 1));
    Ok(text.map_err(|error| format!("the board is not text: {error}"))?.parse()?)
}

/// Answers a board a line, with a line each. A bad one does not stop the rest.
pub fn batch(
    console: &mut Console,
    json: bool,
    mut answer: impl FnMut(&Board) -> Result<(String, Status)>,
) -> Result {
    let mut lines = Lines::new(BufReader::new(input()));
    let mut answer_line = |line: Line| answer(&line?.parse()?);

    let mut worst = Status::Done;
    // A blank line is an error only once another line follows, so a file may end with some.
    let mut blank_lines = 0;
    while let Some(line) = lines.read()? {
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
