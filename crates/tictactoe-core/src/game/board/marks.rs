//! Which squares hold which mark, and nothing else. This file only picks the store that answers:
//! `classic` for 3×3 with three in a row, and `lanes` for every other board.
//!
//! `cold_path` only tells the compiler to make the 3×3 branch the fast one.

use core::hint::cold_path;

use super::classic::Classic;
use super::lanes::Lanes;
use crate::game::{Mark, Rules, Square, SquareSet, Symmetry};

/// The marks of one board. Every square given to it has to be on that board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Marks {
    /// The store under [`Rules::CLASSIC`], and otherwise unused.
    classic: Classic,
    /// The store under any other rules, and `None` on the classic board. An enum of the two stores
    /// would be plainer, but the compiler then copies the large one's kilobyte for both.
    lanes: Option<Lanes>,
}

impl Marks {
    #[inline]
    pub fn new(rules: Rules) -> Marks {
        let mut marks = Marks { classic: Classic::default(), lanes: None };
        if rules != Rules::CLASSIC {
            marks.lanes = Some(Lanes::EMPTY);
        }
        marks
    }

    /// A copy, if that takes only a few bytes.
    #[inline]
    pub fn cheap_copy(&self) -> Option<Marks> {
        self.lanes.is_none().then_some(Marks { classic: self.classic, lanes: None })
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<Mark> {
        let holds = |mark| match &self.lanes {
            None => self.classic.holds(mark, square),
            Some(lanes) => {
                cold_path();
                lanes.holds(mark, square)
            }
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
        match &self.lanes {
            None => self.classic.squares_of(mark),
            Some(lanes) => lanes.squares_of(mark),
        }
    }

    /// The squares that hold no mark.
    #[inline]
    pub fn empty(&self, rules: Rules) -> SquareSet {
        match &self.lanes {
            None => self.classic.empty(),
            Some(lanes) => {
                cold_path();
                rules.squares() - lanes.taken()
            }
        }
    }

    /// The empty squares that would give `mark` a line.
    #[inline]
    pub fn gaps(&self, mark: Mark, rules: Rules) -> SquareSet {
        match &self.lanes {
            None => self.classic.gaps(mark) & self.classic.empty(),
            Some(lanes) => lanes.gaps(mark, rules.line()) & self.empty(rules),
        }
    }

    /// Marks an empty square, and tells whether that makes a line.
    #[inline]
    pub fn place(&mut self, mark: Mark, square: Square, rules: Rules) -> bool {
        match &mut self.lanes {
            None => self.classic.place(mark, square),
            Some(lanes) => {
                cold_path();
                lanes.place(mark, square, rules.line())
            }
        }
    }

    /// The marks where `symmetry` takes them.
    #[inline]
    pub fn image(&self, symmetry: Symmetry, rules: Rules) -> Marks {
        if self.lanes.is_none() {
            return Marks { classic: self.classic.image(symmetry), lanes: None };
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
        let least = if self.lanes.is_none() {
            Rules::CLASSIC.symmetries().min_by_key(|&symmetry| self.classic.image(symmetry))
        } else {
            let x = self.squares_of(Mark::X);
            let o = self.squares_of(Mark::O);
            let order = |symmetry: &Symmetry| [x, o].map(|set| symmetry.image(set).words());
            rules.symmetries().min_by_key(order)
        };
        least.unwrap_or(Symmetry::numbered(rules, 0))
    }
}
