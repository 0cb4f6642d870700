//! Which squares hold which mark, and nothing else. This file only picks the store that answers.

use alloc::boxed::Box;

use super::classic::Classic;
use super::lanes::Lanes;
use crate::game::{Mark, Rules, Square, SquareSet, Symmetry};

/// The marks of one board. Every square given to it has to be on that board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    /// On 3×3 with three in a row, four bytes.
    Classic(Classic),
    /// On any other board, a kilobyte. The box keeps that out of the classic board.
    Lanes(Box<Lanes>),
}

impl Marks {
    #[inline]
    pub fn new(rules: Rules) -> Marks {
        match rules {
            Rules::CLASSIC => Marks::Classic(Classic::default()),
            _ => Marks::Lanes(Box::new(Lanes::EMPTY)),
        }
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<Mark> {
        let holds = |mark| match self {
            Marks::Classic(classic) => classic.holds(mark, square),
            Marks::Lanes(lanes) => lanes.holds(mark, square),
        };
        // Most squares that are asked about are empty, and `|` settles that with a single branch.
        let is_taken = holds(Mark::X) | holds(Mark::O);
        if !is_taken {
            return None;
        }
        Some(if holds(Mark::X) { Mark::X } else { Mark::O })
    }

    #[inline]
    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        match self {
            Marks::Classic(classic) => classic.squares_of(mark),
            Marks::Lanes(lanes) => lanes.squares_of(mark),
        }
    }

    /// The squares that hold no mark.
    #[inline]
    pub fn empty(&self, rules: Rules) -> SquareSet {
        match self {
            Marks::Classic(classic) => classic.empty(),
            Marks::Lanes(lanes) => lanes.empty(rules),
        }
    }

    /// The empty squares that would give `mark` a line.
    #[inline]
    pub fn gaps(&self, mark: Mark, rules: Rules) -> SquareSet {
        match self {
            Marks::Classic(classic) => classic.gaps(mark) & classic.empty(),
            Marks::Lanes(lanes) => lanes.gaps(mark, rules.line()) & lanes.empty(rules),
        }
    }

    /// Marks an empty square, and tells whether that makes a line.
    #[inline]
    pub fn place(&mut self, mark: Mark, square: Square, rules: Rules) -> bool {
        match self {
            Marks::Classic(classic) => classic.place(mark, square),
            Marks::Lanes(lanes) => lanes.place(mark, square, rules.line()),
        }
    }

    /// The marks where `symmetry` takes them.
    #[inline]
    pub fn image(&self, symmetry: Symmetry, rules: Rules) -> Marks {
        if let Marks::Classic(classic) = self {
            return Marks::Classic(classic.image(symmetry));
        }
        let mut image = Marks::new(rules);
        for mark in [Mark::X, Mark::O] {
            for square in self.squares_of(mark) {
                image.place(mark, symmetry.apply(square), rules);
            }
        }
        image
    }

    /// The symmetry that gives the least image, by an order that means nothing.
    #[inline]
    pub fn way_to_least_image(&self, rules: Rules) -> Symmetry {
        let least = match self {
            Marks::Classic(classic) => {
                Rules::CLASSIC.symmetries().min_by_key(|&symmetry| classic.image(symmetry))
            }
            Marks::Lanes(lanes) => {
                let sets = [lanes.squares_of(Mark::X), lanes.squares_of(Mark::O)];
                let order = |symmetry: &Symmetry| sets.map(|set| symmetry.image(set).words());
                rules.symmetries().min_by_key(order)
            }
        };
        least.unwrap_or(Symmetry::numbered(rules, 0))
    }
}
