use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::game::{Square, SquareSet};

/// The only source of chance in the library.
///
/// Within a release, a seed gives the same picks on every platform.
///
/// ```
/// use tictactoe_core::{Dice, Rules};
///
/// let squares = Rules::CLASSIC.squares();
/// assert_eq!(Dice::seeded(7).pick(squares), Dice::seeded(7).pick(squares));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice seeded by the system, which differ from run to run.
    pub fn new() -> Dice {
        // The standard library keys each `RandomState` from the system's entropy.
        Dice::seeded(RandomState::new().hash_one(()))
    }

    /// Dice that repeat their picks for the same `seed`.
    pub fn seeded(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `squares`, each as likely as the next. `None` if there are none.
    #[inline]
    pub fn pick(&mut self, squares: SquareSet) -> Option<Square> {
        match squares.len() as u32 {
            0 => None,
            len => squares.iter().nth(self.0.random_range(0..len) as usize),
        }
    }
}

impl Default for Dice {
    fn default() -> Dice {
        Dice::new()
    }
}
