//! `tictactoe solve`: a position's value, for people or for scripts.

mod proof;
mod within;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use serde_json::json;
use tictactoe_core::{Board, Budget, Mark, Outcome, Solution, Solver, Square, Value};

use crate::console::Console;
use crate::{Result, Status, boards, draw, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: boards::Source,
    /// Find the value of every move too
    #[arg(long)]
    each: bool,
    /// Find the fastest win instead, if it takes at most N of the winner's moves
    #[arg(long, value_name = "N", conflicts_with = "each", value_parser = above_zero)]
    within: Option<NonZeroUsize>,
    /// Write a proof of the value, which tictactoe-check confirms; for up to 128 squares
    #[arg(long, value_name = "FILE", conflicts_with_all = ["each", "within", "batch"])]
    proof: Option<PathBuf>,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = crate::seconds::parse)]
    time: Duration,
    /// The most memory for the table of solved positions
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: usize,
    /// How many threads may search
    #[arg(long, value_name = "N", default_value_t = cores(), value_parser = above_zero)]
    threads: NonZeroUsize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn above_zero(text: &str) -> std::result::Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("give a whole number above 0"))
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    if args.source.batch {
        return boards::batch(console, args.json, |board| answer(args, board));
    }
    let has_no_board = args.source.is_input() && io::stdin().is_terminal();
    let board = if has_no_board { Board::new() } else { args.source.board(console)? };
    let (text, status) = answer(args, &board)?;
    console.conclude(&text, status)
}

fn answer(args: &Args, board: &Board) -> Result<(String, Status)> {
    if let Some(within) = args.within
        && board.outcome().is_none()
    {
        return Ok(within::answer(args, board, within.get()));
    }
    let (solution, status) = match &args.proof {
        Some(path) => proof::solve_and_write(solver(args), board, path)?,
        None if args.each => (solver(args).solve_each(board).ok(), Status::Done),
        None => (solver(args).solve(board).ok(), Status::Done),
    };
    let report = Report { board, solution: solution.as_ref(), each: args.each };
    let is_whole = solution.is_some() && report.each().all(|(_, value)| value.is_some());
    let text = match (args.json, args.source.batch) {
        (true, _) => report.json(),
        (false, true) => report.line(),
        (false, false) => report.page(args.time),
    };
    // A game that is over has a value, but no win to find.
    Ok((text, if is_whole && args.within.is_none() { status } else { Status::No }))
}

fn solver(args: &Args) -> Solver {
    // Made on the first report, so that a quick solve shows nothing.
    let mut bar = None;
    Solver::new()
        .with_budget(Budget::Time(args.time))
        .with_memory(args.memory.saturating_mul(1 << 20))
        .with_threads(args.threads.get())
        .with_progress(move |so_far| {
            bar.get_or_insert_with(|| progress::counter("nodes", None)).set_position(so_far.nodes)
        })
}

struct Report<'a> {
    board: &'a Board,
    /// `None` if time ran out.
    solution: Option<&'a Solution>,
    each: bool,
}

fn word(value: Option<Value>) -> String {
    value.map_or("unknown".to_owned(), |value| value.to_string())
}

fn status(board: &Board) -> &'static str {
    match board.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    }
}

impl Report<'_> {
    fn value(&self) -> Option<Value> {
        self.solution.map(|solution| solution.value)
    }

    fn best(&self) -> Option<Square> {
        self.solution?.best
    }

    fn plies(&self) -> Option<usize> {
        self.solution?.plies
    }

    /// Every move's value, if that was asked for.
    fn each(&self) -> impl Iterator<Item = (Square, Option<Value>)> {
        let moves = self.board.legal_moves().iter().filter(|_| self.each);
        moves.map(|square| (square, self.solution.and_then(|s| s.each.get(&square).copied())))
    }

    fn json(&self) -> String {
        let mut object = json!({ "board": self.board.to_string(), "status": status(self.board) });
        if self.board.outcome().is_none() {
            object["turn"] = self.board.turn().to_string().into();
            object["value"] = word(self.value()).into();
            object["move"] = self.best().map(|square| square.to_string()).into();
            object["plies"] = self.plies().into();
            if self.each {
                object["each"] =
                    self.each().map(|(square, value)| (square.to_string(), word(value))).collect();
            }
        }
        object.to_string()
    }

    fn line(&self) -> String {
        if self.board.outcome().is_some() {
            return format!("over {}", status(self.board));
        }
        let mut words = vec![word(self.value())];
        words.extend(self.best().map(|square| square.to_string()));
        words.extend(self.each().map(|(square, value)| format!("{square}={}", word(value))));
        words.join(" ")
    }

    fn page(&self, time: Duration) -> String {
        let (board, me) = (self.board, self.board.turn());
        let picture = match self.solution {
            Some(solution) if !solution.each.is_empty() => draw::with_values(board, &solution.each),
            _ => draw::labelled(board, None),
        };
        let verdict = match (board.outcome(), self.value().zip(self.best())) {
            (Some(outcome), _) => format!("The game is over: {outcome}."),
            (_, Some((Value::Win, best))) => {
                format!("{me} to move can force a win, starting with {best}.")
            }
            (_, Some((Value::Draw, best))) => {
                format!("It is a draw with best play; {me} to move holds it with {best}.")
            }
            (_, Some((Value::Loss, _))) => {
                format!("{me} to move loses: {} can force a win after any move.", me.opponent())
            }
            (_, None) => format!("The value is unknown after {time:?}; --time allows longer."),
        };
        format!("{}\n{picture}\n{verdict}{}", board.rules(), self.length().unwrap_or_default())
    }

    /// A sentence on how soon the game is won, where that is known.
    fn length(&self) -> Option<String> {
        let winner = match self.value()? {
            Value::Win => self.board.turn(),
            Value::Loss => self.board.turn().opponent(),
            Value::Draw => return None,
        };
        match self.plies()? {
            0 => None,
            1 => Some(format!("\nWith best play {winner} wins in 1 move.")),
            plies => Some(format!(
                "\nWith best play {winner} wins in {plies} moves, counting both sides."
            )),
        }
    }
}
