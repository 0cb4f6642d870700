//! The marks of the 3×3 board with three in a row, packed for speed.
//!
//! A set of its squares is a number of nine bits, one for each square in reading order. Written in
//! octal, each digit is a row, the top one last: `0o007` is the top row, and `0o111` the left
//! column. There are only 512 such sets, so questions about them are answered by tables.

use crate::game::{Mark, Rules, Square, SquareSet, Symmetry};

/// The set of X in the low half, and that of O in the high half.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Classic(u32);

const SETS: usize = 512;
const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the squares that would complete a line of it.
static GAPS: [u16; SETS] = {
    let mut table = [0; SETS];
    let mut i = 0;
    while i < SETS * LINES.len() {
        let (set, line) = (i % SETS, LINES[i / SETS]);
        let missing = line & !(set as u16);
        if missing.count_ones() == 1 {
            table[set] |= missing;
        }
        i += 1;
    }
    table
};

/// For each set, its image under each symmetry.
static IMAGES: [[u16; 8]; SETS] = {
    let mut table = [[0; 8]; SETS];
    let mut i = 0;
    while i < SETS * 8 * 9 {
        let (set, symmetry, index) = (i / 72, i / 9 % 8, i % 9);
        let square = Rules::CLASSIC.square(index);
        if set as u16 & bit(square) != 0 {
            table[set][symmetry] |= bit(Symmetry::numbered(Rules::CLASSIC, symmetry).apply(square));
        }
        i += 1;
    }
    table
};

/// The bit of a square that is on the board.
#[inline]
const fn bit(square: Square) -> u16 {
    1 << Rules::CLASSIC.index(square)
}

#[inline]
fn unpack(set: u16) -> SquareSet {
    SquareSet::from_rows(3, |row| u32::from(set) >> (3 * row) & 0o7)
}

impl Classic {
    #[inline]
    fn set(self, mark: Mark) -> u16 {
        (self.0 >> (16 * mark as u32)) as u16 & ALL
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
        self.0 |= u32::from(bit(square)) << (16 * mark as u32);
        gaps & bit(square) != 0
    }

    #[inline]
    pub fn image(self, symmetry: Symmetry) -> Classic {
        let image = |mark| u32::from(IMAGES[usize::from(self.set(mark))][symmetry.number()]);
        Classic(image(Mark::X) | image(Mark::O) << 16)
    }
}
