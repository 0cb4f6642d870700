//! The marks of a 3×3 board with line 3: a word each, judged by a table.

use crate::square::ROW_BITS;
use crate::{Square, SquareSet};

/// Each field is the first word of a [`SquareSet`]. All are empty on any other board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Classic {
    /// The legal moves, so that one test covers the edges, taken squares and a finished game.
    open: u64,
    /// The squares of the side to move, then those of the other.
    sides: [u64; 2],
}

/// In octal, a digit is a row.
const LINES: [usize; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of a mark's squares, those that would complete a line. A set that holds a line
/// has [`WON`] too.
static GAPS: [u16; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * LINES.len() {
        let (held, line) = (i % 512, LINES[i / 512]);
        table[held] |= match (line & !held).count_ones() {
            0 => WON,
            1 => (line & !held) as u16,
            _ => 0,
        };
        i += 1;
    }
    table
};
const WON: u16 = 1 << 15;

/// Closes the space between the rows, to make an index of nine bits.
#[inline]
const fn pack(word: u64) -> usize {
    (word | word >> (ROW_BITS - 3) | word >> (2 * (ROW_BITS - 3))) as usize % 512
}

#[inline]
const fn unpack(bits: u16) -> u64 {
    let bits = bits as u64;
    bits & 0o7 | (bits & 0o70) << (ROW_BITS - 3) | (bits & 0o700) << (2 * (ROW_BITS - 3))
}

#[inline]
const fn bit(square: Square) -> u64 {
    if square.bit() < 64 { 1 << square.bit() } else { 0 }
}

impl Classic {
    pub const EMPTY: Classic = Classic { open: unpack(0o777), sides: [0; 2] };

    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.open & bit(square) != 0
    }

    #[inline]
    pub fn open(&self) -> SquareSet {
        SquareSet::from_word(self.open)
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
        SquareSet::from_word(self.sides[side])
    }

    #[inline]
    pub fn winning_moves(&self, side: usize) -> SquareSet {
        SquareSet::from_word(unpack(GAPS[pack(self.sides[side])]) & self.open)
    }

    /// Plays an open square for the side to move, and tells whether that wins.
    #[inline]
    pub fn play(&mut self, square: Square) -> bool {
        let held = self.sides[0] | bit(square);
        let won = GAPS[pack(held)] & WON != 0;
        self.open = if won { 0 } else { self.open ^ bit(square) };
        self.sides = [self.sides[1], held];
        won
    }
}
