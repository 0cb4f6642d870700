use std::fmt;

use serde::{Deserialize, Serialize};
use tictactoe_core::{Board, Budget, Cancel, Game, Search, Solver, Square, Value};

use super::THOROUGHLY;

/// About a tenth of a second for each position.
const QUICKLY: Budget = Budget::Nodes(100_000);

/// After this many unsolved positions in a row, the next get only a glance. That keeps a long quiet
/// game quick, and still finds a blunder in the middle of it.
const PATIENCE: usize = 4;
const GLANCE: Budget = Budget::Nodes(2000);

/// A move that lowered the position's value. It prints as `throws away the draw; b2 keeps it`, or
/// where the value before it is not known as `loses by force; h8 is a better try`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The value that the mover had. On a large board, see [`is_exact`](Mistake::is_exact).
    pub had: Value,
    /// A move that would have kept it, with the same proviso.
    pub better: Square,
    /// Whether those two are proved, as they always are on a small board. If not, `had` is
    /// [`Value::Draw`] for a game that still looked open: the move is proved to lose, and a long
    /// search found no loss after `better`.
    pub is_exact: bool,
}

/// For each move of the game, its mistake if it is quickly proved to throw something away.
///
/// It works back from the end. On a board too large to solve, it follows a forced loss back to the
/// last move that had an alternative. That mistake is not [exact](Mistake::is_exact).
///
/// Once `cancel` is thrown it finds no more mistakes, so a cancelled review looks like that of a
/// flawless game. Ask [`Cancel::is_cancelled`] before you show one.
pub fn review(game: &Game, cancel: Cancel) -> Vec<Option<Mistake>> {
    let positions: Vec<Board> = game.positions().collect();
    let mut mistakes = vec![None; game.moves().len()];
    // The value that the move played got for its mover, if that is proved.
    let mut got = None;
    let mut unsolved = 0;
    for (index, board) in positions.iter().enumerate().rev() {
        let losing = game.moves().get(index).copied().filter(|_| got == Some(Value::Loss));
        let budget = if unsolved < PATIENCE { QUICKLY } else { GLANCE };
        let (better, had) = match got {
            // No move could have done better.
            Some(Value::Win) => (None, got),
            _ => best(board, losing, budget, &cancel),
        };
        let mistake = |had, is_exact| better.map(|better| Mistake { had, better, is_exact });
        match (got, had) {
            (Some(got), Some(had)) if got < had => mistakes[index] = mistake(had, true),
            (Some(Value::Loss), None) if !cancel.is_cancelled() => {
                mistakes[index] = mistake(Value::Draw, false);
            }
            _ => {}
        }
        got = had.map(Value::opposite);
        unsolved = if had.is_some() { 0 } else { unsolved + 1 };
    }
    mistakes
}

/// The best move, and the position's value if that is proved, given a move that is known to lose.
fn best(
    board: &Board,
    losing: Option<Square>,
    budget: Budget,
    cancel: &Cancel,
) -> (Option<Square>, Option<Value>) {
    let mut solver = Solver::new().with_budget(budget).with_cancel(cancel.clone());
    if let Ok(solution) = solver.solve(board) {
        return (solution.best, Some(solution.value));
    }
    // The losing move is left out, and so are its mirror images.
    let image = |square| board.after(square).ok().map(|next| next.canonical().0);
    let lost = losing.and_then(image);
    let is_another = |&square: &Square| lost.is_none() || image(square) != lost;
    let others = board.legal_moves().iter().filter(is_another);
    // Before a move takes the blame, the others get a long search.
    let search = Search::new().with_budget(if lost.is_some() { THOROUGHLY } else { budget });
    match search.with_cancel(cancel.clone()).best_of(board, others.collect()) {
        Some((square, value)) => (Some(square), value),
        None => (None, Some(Value::Loss)),
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_exact {
            write!(f, "throws away the {}; {} keeps it", self.had, self.better)
        } else {
            write!(f, "loses by force; {} is a better try", self.better)
        }
    }
}
