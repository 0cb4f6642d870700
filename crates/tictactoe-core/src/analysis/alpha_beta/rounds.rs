//! Iterative deepening: the tree is searched in rounds, each a ply deeper than the one before.

use super::depth::{Depth, PLY};
use super::score::{INFINITY, Score, WON, Window};
use super::tree::Tree;
use super::tuning;
use crate::analysis::SolveError;
use crate::game::SquareSet;

/// What a search is for, which decides when it may stop.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Only the best move matters, so it stops once that is clear.
    Move,
    /// The score matters too, so it stops only at a proof or at the budget's end.
    Score,
    /// Only a proof matters, so once a side is far ahead it looks for nothing but that side's win.
    Proof,
}

/// The score of the last round that is finished. The tree has the move, which may be from the next,
/// and so may be a win that the score does not show.
pub fn deepen(tree: &mut Tree, moves: SquareSet, empty_squares: usize, aim: Aim) -> Score {
    let mut score: Score = 0;
    // Late moves lose depth, so it takes more rounds than there are squares to see to the end.
    for plies in 1..=2 * empty_squares as Depth {
        let deeper = if aim == Aim::Proof && score.abs() > tuning::FAR_AHEAD {
            round_for_proof(tree, moves, plies * PLY, score)
        } else {
            round(tree, moves, plies * PLY, score)
        };
        let Ok(deeper) = deeper else { break };
        score = deeper;
        if score.abs() > WON || (aim == Aim::Move && is_clear(tree)) {
            break;
        }
    }
    score
}

/// Aspiration windows: the score is expected close to the last, and a narrow window cuts off more.
/// A score that falls outside is only a bound, so the window is widened on that side.
fn round(
    tree: &mut Tree,
    moves: SquareSet,
    depth: Depth,
    expected: Score,
) -> Result<Score, SolveError> {
    let mut margin = tuning::ASPIRATION;
    let mut window = Window { alpha: expected - margin, beta: expected + margin };
    loop {
        let score = tree.search_root(moves, depth, window)?;
        margin *= 3;
        let is_far_off = margin > tuning::WIDEST_ASPIRATION || score.abs() > WON;
        if score <= window.alpha {
            window.alpha = if is_far_off { -INFINITY } else { score - margin };
        } else if score >= window.beta {
            window.beta = if is_far_off { INFINITY } else { score + margin };
        } else {
            return Ok(score);
        }
    }
}

/// A proved score, or else `lead` as it was. No node goes to telling one guess from another.
fn round_for_proof(
    tree: &mut Tree,
    moves: SquareSet,
    depth: Depth,
    lead: Score,
) -> Result<Score, SolveError> {
    let win = Window { alpha: WON, beta: WON + 1 };
    let score = tree.search_root(moves, depth, if lead > 0 { win } else { win.opposite() })?;
    Ok(if score.abs() > WON { score } else { lead })
}

/// A poor move is refuted in few nodes. So the less of the effort has gone to the choice's rivals,
/// the clearer the choice is, and the less of the budget it needs.
fn is_clear(tree: &Tree) -> bool {
    let needed = tuning::LEAST_SHARE + tuning::SHARE_FOR_RIVALS * tree.effort_on_rivals();
    tree.share_spent() > needed
}
