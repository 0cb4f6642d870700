//! `tictactoe solve`: a position's value, for people or for scripts.

mod proof;
mod within;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use serde_json::json;
use tictactoe_core::{Board, Budget, Mark, Outcome, Solution, Solver, Value};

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

/// What was found, in each form that can be asked for.
struct Report {
    status: Status,
    json: serde_json::Value,
    line: String,
    picture: String,
    sentences: String,
}

fn answer(args: &Args, board: &Board) -> Result<(String, Status)> {
    let report = match args.within {
        Some(within) if board.outcome().is_none() => within::report(args, board, within.get()),
        _ => report(args, board)?,
    };
    let text = match (args.json, args.source.batch) {
        (true, _) => report.json.to_string(),
        (false, true) => report.line,
        (false, false) => format!("{}\n{}\n{}", board.rules(), report.picture, report.sentences),
    };
    Ok((text, report.status))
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

fn report(args: &Args, board: &Board) -> Result<Report> {
    // The solution is `None` if time ran out.
    let (solution, status) = match &args.proof {
        Some(path) => proof::solve_and_write(solver(args), board, path)?,
        None if args.each => (solver(args).solve_each(board).ok(), Status::Done),
        None => (solver(args).solve(board).ok(), Status::Done),
    };
    if let Some(outcome) = board.outcome() {
        // It has a value, but no win to find.
        return Ok(over(board, outcome, if args.within.is_some() { Status::No } else { status }));
    }
    let solution = solution.as_ref();
    let value = word(solution.map(|solution| solution.value));
    let best = solution.and_then(|solution| solution.best).map(|square| square.to_string());
    let mut words = Vec::from_iter([Some(value.clone()), best.clone()].into_iter().flatten());
    let mut json = json!({
        "board": board.to_string(),
        "status": "ongoing",
        "turn": board.turn().to_string(),
        "value": value,
        "move": best,
        "plies": solution.and_then(|solution| solution.plies),
    });
    let mut is_whole = solution.is_some();
    if args.each {
        for square in board.legal_moves() {
            let value = solution.and_then(|solution| solution.each.get(&square).copied());
            is_whole &= value.is_some();
            json["each"][square.to_string()] = word(value).into();
            words.push(format!("{square}={}", word(value)));
        }
    }
    let picture = match solution {
        Some(solution) if !solution.each.is_empty() => draw::with_values(board, &solution.each),
        _ => draw::labelled(board, None),
    };
    let status = if is_whole { status } else { Status::No };
    let sentences = verdict(board.turn(), solution, args.time);
    Ok(Report { status, json, line: words.join(" "), picture, sentences })
}

fn over(board: &Board, outcome: Outcome, status: Status) -> Report {
    let word = match outcome {
        Outcome::Win(Mark::X) => "x_wins",
        Outcome::Win(Mark::O) => "o_wins",
        Outcome::Draw => "draw",
    };
    Report {
        status,
        json: json!({ "board": board.to_string(), "status": word }),
        line: format!("over {word}"),
        picture: draw::labelled(board, None),
        sentences: format!("The game is over: {outcome}."),
    }
}

fn word(value: Option<Value>) -> String {
    value.map_or("unknown".to_owned(), |value| value.to_string())
}

fn verdict(me: Mark, solution: Option<&Solution>, time: Duration) -> String {
    let Some(&Solution { value, best: Some(best), plies, .. }) = solution else {
        return format!("The value is unknown after {time:?}; --time allows longer.");
    };
    let length = |winner: Mark| match plies {
        None => String::new(),
        Some(1) => format!("\nWith best play {winner} wins in 1 move."),
        Some(n) => format!("\nWith best play {winner} wins in {n} moves, counting both sides."),
    };
    let other = me.opponent();
    match value {
        Value::Win => format!("{me} to move can force a win, starting with {best}.{}", length(me)),
        Value::Draw => format!("It is a draw with best play; {me} to move holds it with {best}."),
        Value::Loss => {
            format!("{me} to move loses: {other} can force a win after any move.{}", length(other))
        }
    }
}
