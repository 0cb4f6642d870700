//! What one mark threatens on an empty square, and how urgent that is, by its four patterns.

use std::sync::LazyLock;

use super::pattern::{Pattern, Patterns};
use super::threat::Threat;
use super::tuning::{self, Weights};
use crate::game::Mark;

/// What one mark's patterns on one square come to.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rating {
    pub threat: Threat,
    /// How urgent it is for the mark to make these patterns.
    pub making: i16,
    /// How urgent it is for the other to stop them.
    pub stopping: i16,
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
        Rating { threat, making: weigh(&tuning::MAKING), stopping: weigh(&tuning::STOPPING) }
    }
}

/// The rating of all the patterns that a mark can have on a square, worked out once. The index has
/// a hexadecimal digit for each of the four.
pub struct Ratings(Box<[Rating; 1 << 16]>);

pub static RATINGS: LazyLock<Ratings> = LazyLock::new(|| {
    let mut ratings = vec![Rating::default(); 1 << 16];
    for (index, rating) in ratings.iter_mut().enumerate() {
        let pattern = |shift: usize| Pattern::ALL.get((index >> shift) % 16).copied();
        *rating = Rating::of([0, 4, 8, 12].map(|shift| pattern(shift).unwrap_or_default()));
    }
    Ratings(ratings.try_into().expect("it has that length"))
});

impl Ratings {
    /// It gathers the mark's digits. Their order is of no account:
    ///
    /// ```text
    /// aA bB cC dD      the four pairs
    /// 0A 0B 0C 0D      O's digits
    ///       AC BD      with the upper half folded into the gaps
    /// ```
    #[inline]
    pub fn get(&self, Patterns(pairs): Patterns, mark: Mark) -> &Rating {
        let digits = (if mark == Mark::X { pairs >> 4 } else { pairs }) & 0x0f0f_0f0f;
        let index = (digits | (digits >> 12)) as u16;
        &self.0[usize::from(index)]
    }
}
