//! A five-in-a-row engine that speaks the protocol of the Gomocup tournament.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use tictactoe_core::{Game, Square};

/// Some engines print an answer before they are ready for more, and drop what comes meanwhile.
const PAUSE: Duration = Duration::from_millis(50);
/// The time for a move, in milliseconds. In the protocol, 0 would mean "at once".
const DAY: u32 = 24 * 60 * 60 * 1000;

/// A running engine, for one game.
#[derive(Debug)]
pub struct Engine {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    /// Starts `program` on a square board, with this many nodes for each move. It has to know
    /// `INFO max_node`, which extends the protocol, or it will think for a day.
    ///
    /// # Errors
    ///
    /// If it does not start, or refuses the board.
    pub fn start(program: &Path, side: usize, nodes: u64) -> io::Result<Engine> {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut engine = Engine { child, input, output: BufReader::new(output) };
        match engine.ask(&format!("START {side}"))?.as_str() {
            "OK" => writeln!(engine.input, "INFO max_node {nodes}\nINFO timeout_turn {DAY}")?,
            other => return Err(io::Error::other(format!("it answered {other:?} to START"))),
        }
        Ok(engine)
    }

    /// Its move, for the side whose turn it is.
    ///
    /// # Errors
    ///
    /// If it exits, or its answer is not a square.
    pub fn choose(&mut self, game: &Game) -> io::Result<Square> {
        let board = game.board();
        let stones = game.moves().iter().map(|&square| {
            let owner = if board.get(square) == Some(board.turn()) { 1 } else { 2 };
            format!("{},{},{owner}\n", square.column(), square.row())
        });
        let answer = self.ask(&format!("BOARD\n{}DONE", String::from_iter(stones)))?;
        let square = |(x, y): (&str, &str)| Square::new(x.parse().ok()?, y.trim().parse().ok()?);
        let refuse = || io::Error::other(format!("it answered {answer:?} to BOARD"));
        answer.split_once(',').and_then(square).ok_or_else(refuse)
    }

    fn ask(&mut self, question: &str) -> io::Result<String> {
        std::thread::sleep(PAUSE);
        writeln!(self.input, "{question}")?;
        let is_remark = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = (&mut self.output).lines().find(|line| !line.as_ref().is_ok_and(is_remark));
        Ok(answer.ok_or_else(|| io::Error::other("it exited"))??.trim().to_owned())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
