//! One mark's threats, counted over the empty squares.

use super::threat::Threat;
use crate::game::{Square, SquareSet};

/// Lesser threats come and go too often to be worth counting.
pub const LEAST_COUNTED: Threat = Threat::TwoThrees;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Totals {
    /// The squares where the mark makes a four or better.
    pub fours: SquareSet,
    threats: [i16; Threat::COUNT],
}

impl Totals {
    /// On how many squares the mark makes this threat, which has to be [`LEAST_COUNTED`] or more.
    #[inline]
    pub fn count(&self, threat: Threat) -> i16 {
        self.threats[threat as usize]
    }

    /// Whether there is any such square.
    #[inline]
    pub fn can_make(&self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    /// Takes account of a change in the threat on `square`.
    #[inline]
    pub fn replace(&mut self, square: Square, old: Threat, new: Threat) {
        if old.max(new) >= LEAST_COUNTED {
            self.replace_threat(square, old, new);
        }
    }

    #[inline(never)] // It is rare, and would slow the common case.
    fn replace_threat(&mut self, square: Square, old: Threat, new: Threat) {
        self.threats[old as usize] -= i16::from(old >= LEAST_COUNTED);
        self.threats[new as usize] += i16::from(new >= LEAST_COUNTED);
        self.fours.remove(square);
        if new >= Threat::Four {
            self.fours.insert(square);
        }
    }
}
