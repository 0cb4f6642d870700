//! Which squares hold which mark, and nothing else. This file only picks the store that answers.

use super::classic::Classic;
use super::rows::Rows;
use crate::game::{Mark, Rules, Square, SquareSet, Symmetry};

/// Every square given to it has to be on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Marks {
    Classic(Classic),
    Rows(Rows),
}

impl Marks {
    #[inline]
    pub fn new(rules: Rules) -> Marks {
        match rules {
            Rules::CLASSIC => Marks::Classic(Classic::default()),
            _ => Marks::Rows(Rows::default()),
        }
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| match self {
            Marks::Classic(marks) => marks.holds(mark, square),
            Marks::Rows(marks) => marks.holds(mark, square),
        })
    }

    #[inline]
    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        match self {
            Marks::Classic(marks) => marks.squares_of(mark),
            Marks::Rows(marks) => marks.squares_of(mark),
        }
    }

    #[inline]
    pub fn empty(&self, rules: Rules) -> SquareSet {
        match self {
            Marks::Classic(marks) => marks.empty(),
            Marks::Rows(marks) => marks.empty(rules),
        }
    }

    /// The empty squares that would give `mark` a line.
    #[inline]
    pub fn gaps(&self, mark: Mark, rules: Rules) -> SquareSet {
        match self {
            Marks::Classic(marks) => marks.gaps(mark) & marks.empty(),
            Marks::Rows(marks) => marks.gaps(mark, rules.line()) & marks.empty(rules),
        }
    }

    #[inline]
    pub fn place(&mut self, mark: Mark, square: Square) {
        match self {
            Marks::Classic(marks) => marks.place(mark, square),
            Marks::Rows(marks) => marks.place(mark, square),
        }
    }

    /// Whether the mark just placed on `square` is part of a line.
    #[inline]
    pub fn is_in_line(&self, mark: Mark, square: Square, rules: Rules) -> bool {
        match self {
            Marks::Classic(marks) => marks.is_in_line(mark, square),
            Marks::Rows(marks) => marks.is_in_line(mark, square, rules.line()),
        }
    }

    /// The first symmetry that gives the least of the mirror images.
    #[inline]
    pub fn least_symmetry(&self, rules: Rules) -> Option<Symmetry> {
        match self {
            Marks::Classic(marks) => Rules::CLASSIC.symmetries().min_by_key(|&s| marks.image(s)),
            Marks::Rows(marks) => rules.symmetries().min_by_key(|&s| marks.image(s)),
        }
    }

    #[inline]
    pub fn image(&self, symmetry: Symmetry) -> Marks {
        match self {
            Marks::Classic(marks) => Marks::Classic(marks.image(symmetry)),
            Marks::Rows(marks) => Marks::Rows(marks.image(symmetry)),
        }
    }
}
