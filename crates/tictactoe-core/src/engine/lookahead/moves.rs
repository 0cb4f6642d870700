//! The order in which moves are tried.

use super::field::Field;
use super::score;
use super::tree::Depth;
use super::tuning;
use crate::game::{MAX_SIDE, Mark, Square, SquareSet};

/// What the search has learned about moves, and room for those that it has yet to try.
#[derive(Default)]
pub(super) struct Order {
    /// For each mark and square, the urgency that it has earned, in parts of [`FINE`].
    history: Box<[[[i32; MAX_SIDE]; MAX_SIDE]; 2]>,
    /// The untried moves of each position on the present line, one after another.
    untried: Vec<Move>,
}

const FINE: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub square: Square,
    pub urgency: i32,
}

/// The moves of one position. Most positions need only the first, so they are ranked in stages.
pub(super) struct Moves {
    /// The one that was best here before, and those near a mark.
    likely: std::array::IntoIter<SquareSet, 2>,
    far: SquareSet,
    /// Where its part of [`Order::untried`] starts.
    start: usize,
}

impl Order {
    pub fn start(&self, field: &Field, moves: SquareSet, earlier_best: Option<Square>) -> Moves {
        let first = moves & SquareSet::from_iter(earlier_best);
        let near = (moves - first) & field.near();
        Moves {
            likely: [first, near].into_iter(),
            far: moves - first - near,
            start: self.untried.len(),
        }
    }

    /// The most urgent of the likely moves that are left.
    pub fn next_likely(&mut self, moves: &mut Moves, field: &Field) -> Option<Move> {
        while self.untried.len() == moves.start {
            let history = &self.history[field.turn() as usize];
            self.untried.extend(moves.likely.next()?.iter().map(|square| {
                let earned = history[square.row()][square.column()] / FINE;
                Move { square, urgency: score::urgency(field, square) + earned }
            }));
        }
        let places = moves.start..self.untried.len();
        let place = places.max_by_key(|&place| self.untried[place].urgency)?;
        Some(self.untried.swap_remove(place))
    }

    pub fn finish(&mut self, moves: &Moves) {
        self.untried.truncate(moves.start);
    }

    /// Moves a square's earned urgency toward `target`, the further the deeper it was searched.
    pub fn learn(&mut self, mark: Mark, square: Square, depth: Depth, target: i32) {
        let earned = &mut self.history[mark as usize][square.row()][square.column()];
        let plies = (depth / tuning::PLY + 1).clamp(1, tuning::HISTORY_SPAN / 2);
        *earned += (target * FINE - *earned) * plies / tuning::HISTORY_SPAN;
    }
}

impl Moves {
    /// One of the others, which matter only to prove a loss.
    pub fn next_far(&mut self) -> Option<Move> {
        let square = self.far.iter().next()?;
        self.far.remove(square);
        Some(Move { square, urgency: 0 })
    }
}
