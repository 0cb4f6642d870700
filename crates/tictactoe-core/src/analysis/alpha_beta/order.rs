//! Move ordering. The sooner the best move is tried, the more of the others alpha-beta can skip.

use std::mem;

use super::depth::{Depth, PLY};
use super::field::Field;
use super::layout::BySquare;
use super::{evaluation, tuning};
use crate::game::{Mark, Square, SquareSet};

/// The history is kept in this many parts of a point of urgency, so that small steps add up.
const PARTS: i32 = 64;

#[derive(Clone, Copy)]
pub struct Move {
    pub square: Square,
    pub urgency: i32,
}

#[derive(Default)]
pub struct Order {
    /// For each mark, the urgency that each square has earned elsewhere in the tree.
    history: Box<[BySquare<i32>; 2]>,
    /// The untried moves of each position from the root down, one after another. They share this
    /// list so that no position allocates.
    untried: Vec<Move>,
}

/// The moves of one position that are not yet ranked, in the order in which they will be. Most
/// positions need only the first stage.
pub struct Stages {
    /// The move that was best here before, if any.
    earlier_best: SquareSet,
    near_a_mark: SquareSet,
    far: SquareSet,
    /// Where this position's part of [`Order::untried`] starts.
    start: usize,
}

impl Order {
    /// Starts on the `moves` of a position. [`finish`](Order::finish) has to follow.
    pub fn start(&self, field: &Field, moves: SquareSet, earlier_best: Option<Square>) -> Stages {
        let earlier_best = moves & SquareSet::from_iter(earlier_best);
        let others = moves - earlier_best;
        Stages {
            earlier_best,
            near_a_mark: others & field.near(),
            far: others - field.near(),
            start: self.untried.len(),
        }
    }

    /// The move that was best before, and after it the most urgent that is left near a mark.
    pub fn next_likely(&mut self, stages: &mut Stages, field: &Field) -> Option<Move> {
        if self.untried.len() == stages.start {
            let next_stage =
                mem::take(&mut stages.earlier_best).or_else(|| mem::take(&mut stages.near_a_mark));
            let history = &self.history[field.turn() as usize];
            for square in next_stage {
                let urgency = evaluation::urgency(field, square) + history[square] / PARTS;
                self.untried.push(Move { square, urgency });
            }
        }
        let places = stages.start..self.untried.len();
        let most_urgent = places.max_by_key(|&place| self.untried[place].urgency)?;
        Some(self.untried.swap_remove(most_urgent))
    }

    /// As [`next_likely`](Order::next_likely), and then the far moves, which matter only to prove
    /// a loss.
    pub fn next_of_all(&mut self, stages: &mut Stages, field: &Field) -> Option<Move> {
        if let Some(likely) = self.next_likely(stages, field) {
            return Some(likely);
        }
        let square = stages.far.iter().next()?;
        stages.far.remove(square);
        Some(Move { square, urgency: 0 })
    }

    /// Forgets the moves that the position did not need.
    pub fn finish(&mut self, stages: &Stages) {
        self.untried.truncate(stages.start);
    }

    /// The history heuristic: a move that refutes one position is likely to refute the next. Each
    /// try moves the square's earned urgency up or down, the further the deeper it was searched.
    pub fn learn(&mut self, mark: Mark, square: Square, depth: Depth, has_refuted: bool) {
        let target = if has_refuted { tuning::HISTORY * PARTS } else { 0 };
        let plies = (depth / PLY + 1).clamp(1, tuning::HISTORY_SPAN / 2);
        let earned = &mut self.history[mark as usize][square];
        *earned += (target - *earned) * plies / tuning::HISTORY_SPAN;
    }
}
