use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use tictactoe_core::{
    Board, Budget, Cancel, Heuristic, Search, Solver, Square, SquareSet, Strategy, Value, WinBlock,
};

use super::{THOROUGHLY, threats};

/// About a third of a second.
const QUICKLY: Budget = Budget::Nodes(300_000);

/// A win in up to this many moves is shown by the fastest way, and counted.
const NEAR_WIN: usize = 3;

const LOST: &str = "the game is lost against best play";

/// A suggested move. It prints with its reason: `Try b2: it holds the draw.`
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub square: Square,
    /// What each move leads to for the side to move, as far as that is quickly proved.
    pub values: BTreeMap<Square, Value>,
    pub(crate) reason: String,
}

impl Hint {
    /// Values that are all the same tell no move from another, and only clutter a board.
    pub(crate) fn without_even_values(mut self) -> Hint {
        if self.values.values().min() == self.values.values().max() {
            self.values.clear();
        }
        self
    }
}

/// Suggests a move, usually within a second. `None` if the game is over, or if `cancel` is thrown
/// before the hint is ready.
///
/// It says so if the game is won or lost, but only where that is proved. If a win is at most three
/// moves off, it takes the fastest and says how many. On a large board it names the threat that the
/// move makes or stops.
pub fn hint(board: &Board, cancel: Cancel) -> Option<Hint> {
    let (mut square, mut values) = solved(board, &cancel).or_else(|| searched(board, &cancel))?;
    let mut win_in = None;
    if let Ok(Some(win)) = solver(&cancel).fastest_win(board, NEAR_WIN) {
        square = most_natural(board, win.first_moves)?;
        values.extend(win.first_moves.iter().map(|square| (square, Value::Win)));
        win_in = Some(win.play.len().div_ceil(2));
    }
    // A search that was cut short still names a move, which may be the worst of all.
    if cancel.is_cancelled() {
        return None;
    }
    let reason = reason(board, square, values.get(&square).copied(), win_in);
    Some(Hint { square, values, reason })
}

/// Why `square` is a good move, given its value and the moves that it wins in, if those are proved.
fn reason(board: &Board, square: Square, value: Option<Value>, win_in: Option<usize>) -> String {
    let me = board.turn();
    if board.winning_moves(me).contains(square) {
        return "it wins".to_owned();
    }
    let blocks = board.winning_moves(me.opponent()).contains(square);
    let forks = board.after(square).is_ok_and(|after| after.winning_moves(me).len() > 1);
    let deed = match threats::describe(board, square) {
        Some(threat) => Some(threat),
        None if blocks => Some("blocks a line".to_owned()),
        None if forks => Some("forks, with two ways to win".to_owned()),
        None => None,
    };
    let wins = match win_in {
        Some(moves) => format!("wins in {moves}"),
        None => "leads to a forced win".to_owned(),
    };
    match (deed, value) {
        (Some(deed), Some(Value::Win)) => format!("it {deed}, and {wins}"),
        (Some(deed), Some(Value::Loss)) => format!("it {deed}, but {LOST}"),
        (Some(deed), _) => format!("it {deed}"),
        (None, Some(Value::Win)) => format!("it {wins}"),
        (None, Some(Value::Draw)) => "it holds the draw".to_owned(),
        (None, Some(Value::Loss)) => format!("it fights on, but {LOST}"),
        (None, None) => "it looks the most promising".to_owned(),
    }
}

/// A move, and the values that are proved.
type Advice = (Square, BTreeMap<Square, Value>);

fn solver(cancel: &Cancel) -> Solver {
    Solver::new().with_budget(QUICKLY).with_cancel(cancel.clone())
}

fn solved(board: &Board, cancel: &Cancel) -> Option<Advice> {
    let solution = solver(cancel).solve_each(board).ok()?;
    let keeping = solution.each.iter().filter(|&(_, &value)| value == solution.value);
    let keeping = keeping.map(|(&square, _)| square).collect();
    let best = Search::new().with_cancel(cancel.clone()).candidates(board);
    let best = (best & keeping).or_else(|| keeping);
    Some((most_natural(board, best)?, solution.each))
}

/// Of equal moves, the one that a person would find natural.
fn most_natural(board: &Board, moves: SquareSet) -> Option<Square> {
    (moves & Heuristic.candidates(board)).or_else(|| moves).iter().next()
}

fn searched(board: &Board, cancel: &Cancel) -> Option<Advice> {
    let search = Search::new().with_budget(THOROUGHLY).with_cancel(cancel.clone());
    let (square, value) = search.best_of(board, WinBlock.candidates(board))?;
    let values = match value {
        // If the best move loses, they all do.
        Some(Value::Loss) => board.legal_moves().iter().map(|any| (any, Value::Loss)).collect(),
        Some(value) => BTreeMap::from([(square, value)]),
        None => BTreeMap::new(),
    };
    Some((square, values))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}: {}.", self.square, self.reason)
    }
}
