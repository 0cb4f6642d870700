//! The marks of a 3×3 board with line 3: nine bits each, judged by a table.

use crate::square::ROW_BITS;
use crate::{Square, SquareSet};

/// Sets of squares, with a bit for each in reading order. All are empty on any other board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Classic {
    /// The legal moves, so that one test covers the edges, taken squares and a finished game.
    open: u16,
    /// The squares of the side to move, then those of the other.
    sides: [u16; 2],
}

/// In octal, a digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of a mark's squares, those that would complete a line.
static GAPS: [u16; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * LINES.len() {
        let missing = LINES[i / 512] & !(i as u16 % 512);
        if missing.count_ones() == 1 {
            table[i % 512] |= missing;
        }
        i += 1;
    }
    table
};

/// For each square of any board, its bit here. Off this board it has none.
static BITS: [u16; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 9 {
        table[Square::at(i % 3, i / 3).bit()] = 1 << i;
        i += 1;
    }
    table
};

#[inline]
fn bit(square: Square) -> u16 {
    BITS[square.bit() % 512]
}

#[inline]
fn set(bits: u16) -> SquareSet {
    let row = |row| u64::from(bits >> (3 * row) & 0o7) << (ROW_BITS * row);
    SquareSet::from_word(row(0) | row(1) | row(2))
}

impl Classic {
    pub const EMPTY: Classic = Classic { open: 0o777, sides: [0; 2] };

    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.open & bit(square) != 0
    }

    #[inline]
    pub fn open(&self) -> SquareSet {
        set(self.open)
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.open == 0
    }

    /// `side` is 0 for the side to move and 1 for the other.
    #[inline]
    pub fn holds(&self, side: usize, square: Square) -> bool {
        self.sides[side] & bit(square) != 0
    }

    #[inline]
    pub fn held(&self, side: usize) -> SquareSet {
        set(self.sides[side])
    }

    #[inline]
    pub fn winning_moves(&self, side: usize) -> SquareSet {
        set(self.gaps(side) & self.open)
    }

    /// Plays an open square for the side to move, and tells whether that wins.
    #[inline]
    pub fn play(&mut self, square: Square) -> bool {
        let won = self.gaps(0) & bit(square) != 0;
        self.open = if won { 0 } else { self.open - bit(square) };
        self.sides = [self.sides[1], self.sides[0] + bit(square)];
        won
    }

    #[inline]
    fn gaps(&self, side: usize) -> u16 {
        GAPS[usize::from(self.sides[side]) % 512]
    }
}
