use std::cmp::Reverse;

use super::promise::promise;
use super::win_block::win_or_block;
use crate::engine::tablebase::{Packed, Tablebase};
use crate::engine::{Budget, Cancel, Meter, Solution, Solver, Value, lookahead};
use crate::game::{Board, Square, SquareSet};
use crate::strategies::Strategy;

/// Up to this many squares, looking at every position takes a few milliseconds.
const SMALL: usize = 12;
const DEFAULT_BUDGET: Budget = Budget::Nodes(600_000);
/// How many moves to look ahead from.
const ROOT_MOVES: usize = 24;
const MEMORY: usize = 256 << 20;

/// Wins or blocks, and otherwise plays the best moves that looking ahead finds.
///
/// - On boards of up to 12 squares it is perfect, and takes the fastest win or the slowest loss.
/// - Wherever the [`Solver`](crate::Solver) finishes within half the budget, it keeps the value.
/// - Elsewhere it searches the threats and weighs the open lines a few moves ahead.
///
/// ```
/// use tictactoe_core::{Board, Search, Strategy};
///
/// // A corner here would lose to a fork.
/// let board: Board = "X../.O./..X".parse()?;
/// assert_eq!(Search::new().candidates(&board).to_string(), "b1 a2 c2 b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Search {
    budget: Option<Budget>,
    cancel: Cancel,
    tablebase: Option<Tablebase>,
}

impl Search {
    /// A search whose budget counts nodes, so that it always answers a position in the same way.
    /// It comes to about a second a move at most.
    pub fn new() -> Search {
        Search::default()
    }

    /// Sets the budget for each move.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Search {
        Search { budget: Some(budget), ..self }
    }

    /// Lets another thread stop it. It then answers at once with the best that it has found.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Search {
        Search { cancel, ..self }
    }

    fn perfect(&mut self, board: &Board) -> SquareSet {
        let (rules, position) = (board.rules(), Packed::of(board));
        self.tablebase.take_if(|table| table.rules() != rules);
        let table = self.tablebase.get_or_insert_with(|| Tablebase::new(rules));
        let best = table.score(position);
        board
            .legal_moves()
            .iter()
            .filter(|&s| -table.score(position.after(rules, s)) == best)
            .collect()
    }

    fn look_ahead(&self, board: &Board) -> SquareSet {
        let budget = self.budget.unwrap_or(DEFAULT_BUDGET);
        let mut meter = Meter::new(budget, &self.cancel, None);
        let mut solver = Solver::new().with_cancel(self.cancel.clone()).with_memory(MEMORY);
        solver = solver.with_budget(match budget {
            Budget::Nodes(nodes) => Budget::Nodes(nodes / 2),
            Budget::Time(time) => Budget::Time(time / 2),
            unlimited => unlimited,
        });
        let best = match solver.solve(board) {
            Ok(Solution { value: Value::Win, best: Some(best), .. }) => best.into(),
            Ok(Solution { value: Value::Draw, best: Some(best), .. }) => {
                drawing(board, &mut solver).or_else(|| best.into())
            }
            _ => {
                let moves = Vec::from_iter(ranks(board).into_iter().flatten().take(ROOT_MOVES));
                meter.share(2, |meter| lookahead::best(board, &moves, meter))
            }
        };
        board.mirror_images(best).flatten().collect()
    }
}

impl Strategy for Search {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        win_or_block(board).or_else(|| match board.outcome() {
            Some(_) => SquareSet::new(),
            None if board.rules().area() <= SMALL => self.perfect(board),
            None => self.look_ahead(board),
        })
    }
}

/// The legal moves, without mirror images, in groups of equal rank: the most promising first, and
/// then the most central.
fn ranks(board: &Board) -> Vec<SquareSet> {
    let (rules, promise) = (board.rules(), promise(board));
    let off_centre = |square: Square| {
        (2 * square.column() + 1)
            .abs_diff(rules.width())
            .max((2 * square.row() + 1).abs_diff(rules.height()))
    };
    let rank = |&square: &Square| (Reverse(promise(square)), off_centre(square));
    let firsts = board.mirror_images(board.legal_moves()).filter_map(|group| group.iter().next());
    let mut moves = Vec::from_iter(firsts.collect::<SquareSet>());
    moves.sort_by_cached_key(rank);
    moves.chunk_by(|a, b| rank(a) == rank(b)).map(|rank| rank.iter().copied().collect()).collect()
}

/// The best-ranked moves that are proved to hold a draw.
fn drawing(board: &Board, solver: &mut Solver) -> SquareSet {
    let mut draws = |&square: &Square| {
        solver
            .solve(&board.clone().after_all([square]))
            .is_ok_and(|reply| reply.value == Value::Draw)
    };
    ranks(board).iter().fold(SquareSet::new(), |found, rank| {
        found.or_else(|| rank.iter().filter(&mut draws).collect())
    })
}
