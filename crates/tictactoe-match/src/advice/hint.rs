use std::collections::BTreeMap;
use std::fmt;

use tictactoe_core::{
    Board, Budget, Cancel, Heuristic, Search, Solver, Square, Strategy, Value, WinBlock,
};

/// About a third of a second.
const QUICKLY: Budget = Budget::Nodes(300_000);

/// A suggested move. It prints with its reason: `Try b2: it holds the draw.`
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub square: Square,
    /// What each move leads to for the side to move, as far as that is quickly proved.
    pub values: BTreeMap<Square, Value>,
    reason: &'static str,
}

/// Suggests a move, within about a second. `None` if the game is over, or if `cancel` is thrown
/// before the hint is ready.
///
/// It says so if the game is won or lost, but only where that is proved.
pub fn hint(board: &Board, cancel: Cancel) -> Option<Hint> {
    let (square, values) = solved(board, &cancel).or_else(|| searched(board, &cancel))?;
    // A search that was cut short still names a move, which may be the worst of all.
    if cancel.is_cancelled() {
        return None;
    }
    let (me, value) = (board.turn(), values.get(&square));
    let blocks = board.winning_moves(me.opponent()).contains(square);
    let forks = board.after(square).ok()?.winning_moves(me).len() > 1;
    let reason = match value {
        _ if board.winning_moves(me).contains(square) => "it wins",
        Some(Value::Win) if blocks => "it blocks a line, and leads to a forced win",
        Some(Value::Loss) if blocks => "it blocks a line, but the game is lost against best play",
        _ if blocks => "it blocks a line",
        _ if forks => "it forks, with two ways to win, so the game is won",
        Some(Value::Win) => "it leads to a forced win",
        Some(Value::Draw) => "it holds the draw",
        Some(Value::Loss) => "it fights on, but the game is lost against best play",
        None => "it looks the most promising",
    };
    Some(Hint { square, values, reason })
}

/// A move, and the values that are proved.
type Advice = (Square, BTreeMap<Square, Value>);

fn solved(board: &Board, cancel: &Cancel) -> Option<Advice> {
    let mut solver = Solver::new().with_budget(QUICKLY).with_cancel(cancel.clone());
    let solution = solver.solve_each(board).ok()?;
    let keeping = solution.each.iter().filter(|&(_, &value)| value == solution.value);
    let keeping = keeping.map(|(&square, _)| square).collect();
    let best = Search::new().with_cancel(cancel.clone()).candidates(board);
    let best = (best & keeping).or_else(|| keeping);
    // Of equal moves, suggest the one that a person would find natural.
    let square = (best & Heuristic.candidates(board)).or_else(|| best).iter().next()?;
    Some((square, solution.each))
}

fn searched(board: &Board, cancel: &Cancel) -> Option<Advice> {
    let search = Search::new().with_cancel(cancel.clone());
    let (square, value) = search.best_of(board, WinBlock.candidates(board))?;
    // If the best move loses, they all do.
    let proved = if value == Some(Value::Loss) { board.legal_moves() } else { square.into() };
    Some((square, proved.iter().filter_map(|square| Some((square, value?))).collect()))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}: {}.", self.square, self.reason)
    }
}
