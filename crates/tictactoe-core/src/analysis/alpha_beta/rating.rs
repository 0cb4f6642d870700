//! What an empty square is worth to one mark, by its four patterns.

use std::sync::LazyLock;

use super::pattern::Pattern;
use super::threat::Threat;
use super::tuning::{self, Weights};

/// One mark's patterns on one square, packed with a hexadecimal digit for each direction. They
/// start out dead.
#[derive(Debug, Clone, Copy, Default)]
pub struct Patterns(u16);

const DIGIT: u16 = 0xf;
const DIGIT_BITS: usize = 4;

impl Patterns {
    #[inline]
    pub fn with(self, direction: usize, pattern: Pattern) -> Patterns {
        let shift = DIGIT_BITS * direction;
        let others = self.0 & !(DIGIT << shift);
        Patterns(others | ((pattern as u16) << shift))
    }

    pub fn unpack(self) -> [Pattern; 4] {
        std::array::from_fn(|direction| {
            let digit = (self.0 >> (DIGIT_BITS * direction)) & DIGIT;
            Pattern::ALL.get(usize::from(digit)).copied().unwrap_or_default()
        })
    }
}

/// What one mark's patterns on one square come to.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rating {
    pub threat: Threat,
    /// Its part in the score of a position.
    pub worth: ByTurn<i16>,
    /// Its part in the rank of a move there, which makes these patterns or stops them.
    pub urgency: ByTurn<i16>,
}

/// One number for when the mark is to move, and one for when it is not.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ByTurn<T> {
    pub to_move: T,
    pub waiting: T,
}

impl Rating {
    pub fn of(patterns: [Pattern; 4]) -> Rating {
        let threat = Threat::of(patterns);
        let weigh = |weights: &Weights| {
            let mut sum = weights.threats[threat as usize];
            for pattern in patterns {
                sum += weights.patterns[pattern as usize];
            }
            sum
        };
        Rating {
            threat,
            worth: ByTurn { to_move: weigh(&tuning::TO_MOVE), waiting: weigh(&tuning::WAITING) },
            urgency: ByTurn { to_move: weigh(&tuning::MAKING), waiting: weigh(&tuning::STOPPING) },
        }
    }
}

/// The rating of all the patterns that a square can have, worked out once.
pub struct Ratings(Box<[Rating]>);

pub static RATINGS: LazyLock<Ratings> = LazyLock::new(|| {
    let all_patterns = (0..=u16::MAX).map(Patterns);
    Ratings(all_patterns.map(|patterns| Rating::of(patterns.unpack())).collect())
});

impl Ratings {
    #[inline]
    pub fn get(&self, patterns: Patterns) -> &Rating {
        &self.0[usize::from(patterns.0)]
    }
}
