use std::fmt;

use tictactoe_core::{Board, Budget, Cancel, Game, Solver, Square, Value};

/// About a tenth of a second for each position.
const QUICKLY: Budget = Budget::Nodes(100_000);

/// After this many unsolved positions in a row, the next get only a glance. That keeps a long quiet
/// game quick, and still finds a blunder in the middle of it.
const PATIENCE: usize = 4;
const GLANCE: Budget = Budget::Nodes(2000);

/// A move that lowered the position's value. It prints as `throws away the draw; b2 keeps it`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The value that the mover had.
    pub had: Value,
    /// A move that would have kept it.
    pub better: Square,
}

/// For each move of the game, its mistake if the solver quickly proves one.
pub fn review(game: &Game, cancel: Cancel) -> Vec<Option<Mistake>> {
    let positions: Vec<Board> = game.positions().collect();
    let mut mistakes = vec![None; game.moves().len()];
    let (mut value_after, mut unsolved) = (None, 0);

    for (index, board) in positions.iter().enumerate().rev() {
        let budget = if unsolved < PATIENCE { QUICKLY } else { GLANCE };
        let solution =
            Solver::new().with_budget(budget).with_cancel(cancel.clone()).solve(board).ok();
        if let Some(solution) = &solution
            && value_after.is_some_and(|after: Value| after.opposite() < solution.value)
        {
            mistakes[index] = solution.best.map(|better| Mistake { had: solution.value, better });
        }
        value_after = solution.map(|solution| solution.value);
        unsolved = if value_after.is_some() { 0 } else { unsolved + 1 };
    }
    mistakes
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "throws away the {}; {} keeps it", self.had, self.better)
    }
}
