use std::collections::BTreeMap;
use std::fmt;

use tictactoe_core::{Board, Budget, Cancel, Heuristic, Search, Solver, Square, Strategy, Value};

/// About a third of a second.
const QUICKLY: Budget = Budget::Nodes(300_000);

/// A suggested move. It prints with its reason: `Try b2: it holds the draw.`
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub square: Square,
    /// What each move leads to for the side to move, as far as the solver finds quickly.
    pub values: BTreeMap<Square, Value>,
    reason: &'static str,
}

/// Suggests a move, within about a second. `None` if the game is over.
pub fn hint(board: &Board, cancel: Cancel) -> Option<Hint> {
    let mut solver = Solver::new().with_budget(QUICKLY).with_cancel(cancel.clone());
    let solution = solver.solve_each(board).ok();
    let value = solution.as_ref().map(|solution| solution.value);
    let values = solution.map(|solution| solution.each).unwrap_or_default();

    let best = Search::new().with_cancel(cancel).candidates(board);
    let proved =
        values.iter().filter(|&(_, &v)| Some(v) == value).map(|(&square, _)| square).collect();
    let best = (best & proved).or_else(|| proved).or_else(|| best);
    // Of equal moves, suggest the one that a person would find natural.
    let square = (best & Heuristic.candidates(board)).or_else(|| best).iter().next()?;

    let me = board.turn();
    let mut after = board.clone();
    after.play(square).ok()?;
    let reason = match value {
        _ if board.winning_moves(me).contains(square) => "it wins",
        _ if board.winning_moves(me.opponent()).contains(square) => "it blocks a line",
        _ if after.winning_moves(me).len() > 1 => "it forks, with two ways to win",
        Some(Value::Win) => "it leads to a forced win",
        Some(Value::Draw) => "it holds the draw",
        Some(Value::Loss) => "it fights on, though every move loses to best play",
        None => "it looks the most promising",
    };
    Some(Hint { square, values, reason })
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}: {}.", self.square, self.reason)
    }
}
