//! A move on a board with too many positions to look at each: by the solver if it can finish, and
//! otherwise by alpha-beta.

use crate::analysis::alpha_beta::Aim;
use crate::analysis::{Budget, Cancel, Meter, Solution, Solver, Value, alpha_beta};
use crate::game::{Board, Square, SquareSet};

/// A move's budget is shared out in this many parts.
const PARTS: u32 = 32;
/// With more squares empty than this, the solver seldom finishes, so it gets one part and not half.
const SOLVABLE: usize = 64;
/// How many moves are tried for a draw, before the solver's own is taken. They share half the parts.
const TRIES: u32 = 4;
/// A win in up to this many moves is taken by the fastest way.
const NEAR_WIN: usize = 3;
/// The most parts that the search for such a win gets. It seldom needs a thousand nodes, so they are
/// not taken from the other searches.
const NEAR_WIN_PARTS: u32 = 4;
const SOLVER_MEMORY: usize = 256 << 20;
pub const DEFAULT_NODES: u64 = 1_000_000;
/// The nodes of the first attempt, when there is no budget.
const FIRST_ATTEMPT: u64 = 10_000;

/// The best moves, with their mirror images. The side to move has no line to complete or block.
pub(super) fn candidates(board: &Board, budget: Budget, cancel: &Cancel) -> SquareSet {
    let best = match budget {
        Budget::Unlimited => until_proved(board, cancel),
        _ => Attempt { board, budget, cancel }.choose().moves,
    };
    board.mirror_images(best).into_iter().flatten().collect()
}

/// An unlimited share for the solver would leave alpha-beta no turn at all. So it makes attempts with
/// a budget, each twice as large as the last, and a cancelled one is answered by the one before.
fn until_proved(board: &Board, cancel: &Cancel) -> SquareSet {
    let mut so_far = SquareSet::new();
    let mut nodes = FIRST_ATTEMPT;
    loop {
        let choice = Attempt { board, budget: Budget::Nodes(nodes), cancel }.choose();
        if cancel.is_cancelled() && !choice.is_proved {
            return so_far.or_else(|| choice.moves);
        }
        // Of the moves that keep the value, it should pick no worse than the default budget does.
        if choice.is_proved && (nodes >= DEFAULT_NODES || cancel.is_cancelled()) {
            return choice.moves;
        }
        so_far = choice.moves;
        nodes = nodes.saturating_mul(2);
    }
}

struct Choice {
    moves: SquareSet,
    /// Whether they are proved to keep the position's value.
    is_proved: bool,
}

/// One attempt at a move, within a budget.
struct Attempt<'a> {
    board: &'a Board,
    budget: Budget,
    cancel: &'a Cancel,
}

impl Attempt<'_> {
    fn choose(&self) -> Choice {
        if let Ok(Some(win)) = self.solver(NEAR_WIN_PARTS).fastest_win(self.board, NEAR_WIN) {
            return Choice { moves: win.first_moves, is_proved: true };
        }

        let legal = self.board.legal_moves();
        let solvers_parts = if legal.len() <= SOLVABLE { PARTS / 2 } else { 1 };
        let solution = self.solver(solvers_parts).solve(self.board).ok();
        if let Some(Solution { value, best: Some(best), .. }) = solution {
            match value {
                Value::Win => return Choice { moves: best.into(), is_proved: true },
                Value::Draw => {
                    let moves = self.urgent_draws().or_else(|| best.into());
                    return Choice { moves, is_proved: true };
                }
                // Every move loses, and alpha-beta finds one that holds out.
                Value::Loss => {}
            }
        }

        let mut rest = Meter::new(self.share(PARTS - solvers_parts), self.cancel, None);
        match alpha_beta::best(self.board, legal, Aim::Move, &mut rest) {
            Some((square, value)) => {
                Choice { moves: square.into(), is_proved: solution.is_some() || value.is_some() }
            }
            None => Choice { moves: SquareSet::new(), is_proved: true },
        }
    }

    /// The most urgent moves that are proved to hold a draw, if a few tries find any.
    fn urgent_draws(&self) -> SquareSet {
        let mut draws = SquareSet::new();
        let mut tries_left = TRIES;
        for rank in alpha_beta::ranks(self.board) {
            for square in rank.iter().take(tries_left as usize) {
                tries_left -= 1;
                if self.holds_draw(square) {
                    draws.insert(square);
                }
            }
            if !draws.is_empty() {
                break;
            }
        }
        draws
    }

    fn holds_draw(&self, square: Square) -> bool {
        let reply = self.solver(PARTS / 2 / TRIES).solve(&self.board.after_legal(square));
        reply.is_ok_and(|reply| reply.value == Value::Draw)
    }

    fn solver(&self, parts: u32) -> Solver {
        Solver::new()
            .with_budget(self.share(parts))
            .with_memory(SOLVER_MEMORY)
            .with_cancel(self.cancel.clone())
    }

    /// So many of the [`PARTS`] of the budget.
    fn share(&self, parts: u32) -> Budget {
        match self.budget {
            Budget::Nodes(nodes) => Budget::Nodes(nodes / u64::from(PARTS) * u64::from(parts)),
            Budget::Time(time) => Budget::Time(time / PARTS * parts),
            Budget::Unlimited => Budget::Unlimited,
        }
    }
}
