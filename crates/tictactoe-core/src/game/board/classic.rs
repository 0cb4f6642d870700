//! The marks of the 3×3 board with three in a row. This is all for speed, so skip it on a first
//! reading.
//!
//! A set of its squares is a number of nine bits, one for each square in reading order. Written in
//! octal, each digit is a row, the top one last: `0o007` is the top row, and `0o111` the left
//! column. There are only 512 such sets, so questions about them are answered by tables.

use crate::game::{Mark, Rules, Square, SquareSet, Symmetry};

/// The set of X in the low half, and that of O in the high half.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Classic(u32);

const SETS: usize = 512;
const SYMMETRIES: usize = 8;
const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the squares that would complete a line of it.
static GAPS: [u16; SETS] = {
    // The tables are filled while compiling, where `for` is not allowed.
    let mut table = [0; SETS];
    let mut set = 0;
    while set < SETS {
        table[set] = gaps_of(set as u16);
        set += 1;
    }
    table
};

/// For each symmetry, the image of each set.
static IMAGES: [[u16; SETS]; SYMMETRIES] = {
    let mut table = [[0; SETS]; SYMMETRIES];
    let mut number = 0;
    while number < SYMMETRIES {
        table[number] = images_under(Symmetry::numbered(Rules::CLASSIC, number));
        number += 1;
    }
    table
};

const fn gaps_of(set: u16) -> u16 {
    let mut gaps = 0;
    let mut line = 0;
    while line < LINES.len() {
        let missing = LINES[line] & !set;
        if missing.count_ones() == 1 {
            gaps |= missing;
        }
        line += 1;
    }
    gaps
}

const fn images_under(symmetry: Symmetry) -> [u16; SETS] {
    let mut images = [0; SETS];
    let mut set = 1;
    while set < SETS {
        // Without its first square the set is a lower number, whose image is known already.
        let first = Rules::CLASSIC.square(set.trailing_zeros() as usize);
        let others = set - bit(first) as usize;
        images[set] = images[others] | bit(symmetry.apply(first));
        set += 1;
    }
    images
}

/// The bit of a square that is on the board.
#[inline]
const fn bit(square: Square) -> u16 {
    1 << Rules::CLASSIC.index(square)
}

#[inline]
fn unpack(set: u16) -> SquareSet {
    SquareSet::from_rows(3, |row| (u32::from(set) >> (3 * row)) & 0o7)
}

/// `set`, moved to the half that holds `mark`.
#[inline]
fn in_half(mark: Mark, set: u16) -> u32 {
    u32::from(set) << (u16::BITS * mark as u32)
}

impl Classic {
    #[inline]
    fn set(self, mark: Mark) -> u16 {
        let half = self.0 >> (u16::BITS * mark as u32);
        half as u16 & ALL
    }

    #[inline]
    pub fn holds(self, mark: Mark, square: Square) -> bool {
        self.set(mark) & bit(square) != 0
    }

    #[inline]
    pub fn squares_of(self, mark: Mark) -> SquareSet {
        unpack(self.set(mark))
    }

    #[inline]
    pub fn empty(self) -> SquareSet {
        unpack(!(self.set(Mark::X) | self.set(Mark::O)))
    }

    /// The squares, taken or not, that would give `mark` a line.
    #[inline]
    pub fn gaps(self, mark: Mark) -> SquareSet {
        unpack(GAPS[usize::from(self.set(mark))])
    }

    /// Marks an empty square, and tells whether that makes a line.
    #[inline]
    pub fn place(&mut self, mark: Mark, square: Square) -> bool {
        let gaps = GAPS[usize::from(self.set(mark))];
        self.0 |= in_half(mark, bit(square));
        gaps & bit(square) != 0
    }

    #[inline]
    pub fn image(self, symmetry: Symmetry) -> Classic {
        let images = &IMAGES[symmetry.number()];
        let x = images[usize::from(self.set(Mark::X))];
        let o = images[usize::from(self.set(Mark::O))];
        Classic(in_half(Mark::X, x) | in_half(Mark::O, o))
    }
}
