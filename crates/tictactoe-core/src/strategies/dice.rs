use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::game::{Square, SquareSet};
use crate::strategies::Chances;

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
    /// Dice that repeat their picks for the same `seed`.
    ///
    /// To tie them to a generator of your own, take the seed from it:
    ///
    /// ```
    /// use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    /// let dice = tictactoe_core::Dice::seeded(rng.random());
    /// ```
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

    /// One of the candidates, each as likely as `chances` say. `None` if there are none.
    #[inline]
    pub fn pick_weighted(&mut self, chances: &Chances) -> Option<Square> {
        if chances.is_even() {
            return self.pick(chances.candidates());
        }
        // The chances lie end to end from 0 to 1, and a point falls in one of them.
        let mut point = self.fraction();
        for (square, chance) in chances.iter() {
            point -= chance;
            if point < 0.0 {
                return Some(square);
            }
        }
        // Rounding can leave the chances a hair short of 1.
        chances.candidates().iter().last()
    }

    /// A number from 0 up to, but never, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        self.0.random()
    }
}
