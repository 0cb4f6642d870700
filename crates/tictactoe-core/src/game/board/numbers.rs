//! A board as numbers, for tables, databases and learners.

use super::Board;
use crate::game::Mark;

/// 3⁴⁰ is the last power of three that fits 64 bits.
const MOST_SQUARES_IN_A_KEY: usize = 40;

/// What a digit is worth in each place of a number in base three.
const POWERS_OF_THREE: [u64; MOST_SQUARES_IN_A_KEY] = {
    let mut powers = [1; MOST_SQUARES_IN_A_KEY];
    let mut place = 1;
    while place < powers.len() {
        powers[place] = 3 * powers[place - 1];
        place += 1;
    }
    powers
};

impl Board {
    /// What each square holds, along the rows. [`from_marks`](Board::from_marks) is its inverse.
    ///
    /// ```
    /// use tictactoe_core::{Board, Mark};
    ///
    /// let board: Board = "XO./.X./...".parse()?;
    /// let numbers = board.marks().map(|mark| match mark {
    ///     Some(Mark::X) => 1,
    ///     Some(Mark::O) => -1,
    ///     None => 0,
    /// });
    /// assert_eq!(Vec::from_iter(numbers), [1, -1, 0, 0, 1, 0, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marks(&self) -> impl ExactSizeIterator<Item = Option<Mark>> {
        self.rules.squares().iter().map(|square| self.get(square))
    }

    /// A number for the position, to index a table by.
    ///
    /// It ends at 40 squares, and is `None` on a larger board such as 7×6. There, index by the
    /// board itself, or by the two sets from [`squares_of`](Board::squares_of).
    ///
    /// It is below 3 to the power of the number of squares, and no two boards with the same rules
    /// and first mover share one. Its digits in base three are the squares in reading order, from
    /// the lowest: 0 for empty, 1 for X and 2 for O.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert_eq!("XO./.../...".parse::<Board>()?.key(), Some(1 + 2 * 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn key(&self) -> Option<u64> {
        if self.rules.area() > MOST_SQUARES_IN_A_KEY {
            return None;
        }
        let mut key = 0;
        for square in self.squares_of(Mark::X) {
            key += POWERS_OF_THREE[self.rules.index(square)];
        }
        for square in self.squares_of(Mark::O) {
            key += 2 * POWERS_OF_THREE[self.rules.index(square)];
        }
        Some(key)
    }
}
