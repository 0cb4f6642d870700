//! `tictactoe solve`: a position's value, for people or for scripts.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use serde_json::json;
use tictactoe_core::{Board, Budget, Mark, Outcome, Solution, Solver, Square, Value};
use tictactoe_match::BoardOptions;

use crate::console::Console;
use crate::{Result, Status, boards, draw, progress};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The position, such as XO./.X./... or "XO../..../.... line=2" [default: standard input]
    #[arg(allow_hyphen_values = true, conflicts_with_all = ["size", "line"])]
    board: Option<String>,
    /// Find the value of every move too
    #[arg(long)]
    each: bool,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = crate::args::seconds)]
    time: Duration,
    /// The most memory for the table of solved positions
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: usize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Read a board a line, and answer each on a line
    #[arg(long, conflicts_with_all = ["board", "size", "line"])]
    batch: bool,
    #[command(flatten, next_help_heading = "To solve an empty board, and read none")]
    empty: BoardOptions,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    if args.batch {
        return boards::batch(console, args.json, |board| Ok(answer(args, board)));
    }
    let is_empty =
        args.empty != BoardOptions::default() || args.board.is_none() && io::stdin().is_terminal();
    let board = match is_empty {
        true => Board::with_rules(args.empty.rules()?, Mark::X),
        false => boards::one(args.board.as_deref(), console)?,
    };
    let (text, status) = answer(args, &board);
    writeln!(console, "{text}")?;
    Ok(status)
}

fn answer(args: &Args, board: &Board) -> (String, Status) {
    let solution = solve(args, board);
    let report = Report { board, solution: solution.as_ref(), each: args.each };
    let is_whole = solution.is_some() && report.each().all(|(_, value)| value.is_some());
    let text = match (args.json, args.batch) {
        (true, _) => report.json(),
        (false, true) => report.line(),
        (false, false) => report.page(args.time),
    };
    (text, if is_whole { Status::Done } else { Status::No })
}

fn solve(args: &Args, board: &Board) -> Option<Solution> {
    // Made on the first report, so that a quick solve shows nothing.
    let mut bar = None;
    let mut solver = Solver::new()
        .with_budget(Budget::Time(args.time))
        .with_memory(args.memory.saturating_mul(1 << 20))
        .with_progress(move |so_far| {
            bar.get_or_insert_with(|| progress::counter("nodes", None)).set_position(so_far.nodes)
        });
    if args.each { solver.solve_each(board) } else { solver.solve(board) }.ok()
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

impl Report<'_> {
    fn value(&self) -> Option<Value> {
        self.solution.map(|solution| solution.value)
    }

    fn best(&self) -> Option<Square> {
        self.solution?.best
    }

    /// Every move's value, if that was asked for.
    fn each(&self) -> impl Iterator<Item = (Square, Option<Value>)> {
        let moves = self.board.legal_moves().iter().filter(|_| self.each);
        moves.map(|square| (square, self.solution.and_then(|s| s.each.get(&square).copied())))
    }

    fn status(&self) -> &'static str {
        match self.board.outcome() {
            None => "ongoing",
            Some(Outcome::Win(Mark::X)) => "x_wins",
            Some(Outcome::Win(Mark::O)) => "o_wins",
            Some(Outcome::Draw) => "draw",
        }
    }

    fn json(&self) -> String {
        let mut object = json!({ "board": self.board.to_string(), "status": self.status() });
        if self.board.outcome().is_none() {
            object["turn"] = self.board.turn().to_string().into();
            object["value"] = word(self.value()).into();
            object["move"] = self.best().map(|square| square.to_string()).into();
            if self.each {
                object["each"] =
                    self.each().map(|(square, value)| (square.to_string(), word(value))).collect();
            }
        }
        object.to_string()
    }

    fn line(&self) -> String {
        if self.board.outcome().is_some() {
            return format!("over {}", self.status());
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
        format!("{}\n{picture}\n{verdict}", board.rules())
    }
}
