//! The marks of a board of any size.
//!
//! A lane is a whole row, column or diagonal, kept as a word with a bit for each square. Each mark
//! is thus stored four times over, and a line in any direction is a run of bits in one word.

use crate::game::{MAX_SIDE, Mark, Square, SquareSet};

// The rows come first. These are where the other kinds of lane start.
const COLUMNS: usize = MAX_SIDE;
const FALLING: usize = COLUMNS + MAX_SIDE;
const RISING: usize = FALLING + 2 * MAX_SIDE - 1;
const LANES: usize = RISING + 2 * MAX_SIDE - 1;

/// The lanes of X, and those of O. They are laid out for 20×20, whatever the size of the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lanes([[u32; LANES]; 2]);

/// The four lanes through a square, and its bit in each.
#[inline]
fn lanes_through(square: Square) -> [(usize, usize); 4] {
    let (column, row) = (square.column(), square.row());
    [
        (row, column),
        (COLUMNS + column, row),
        (FALLING + MAX_SIDE - 1 + row - column, column),
        (RISING + row + column, column),
    ]
}

/// The inverse of [`lanes_through`]. `None` for a bit beyond the end of its lane.
fn square_in(lane: usize, bit: usize) -> Option<Square> {
    match lane {
        ..COLUMNS => Square::new(bit, lane),
        COLUMNS..FALLING => Square::new(lane - COLUMNS, bit),
        FALLING..RISING => Square::new(bit, (lane - FALLING + bit).checked_sub(MAX_SIDE - 1)?),
        _ => Square::new(bit, (lane - RISING).checked_sub(bit)?),
    }
}

impl Lanes {
    pub const EMPTY: Lanes = Lanes([[0; LANES]; 2]);

    #[inline]
    pub fn holds(&self, mark: Mark, square: Square) -> bool {
        self.0[mark as usize][square.row()] >> square.column() & 1 == 1
    }

    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        SquareSet::from_rows(MAX_SIDE, |row| self.0[mark as usize][row])
    }

    pub fn taken(&self) -> SquareSet {
        SquareSet::from_rows(MAX_SIDE, |row| self.0[0][row] | self.0[1][row])
    }

    /// The squares, taken or not and on the board or not, that would give `mark` a line.
    pub fn gaps(&self, mark: Mark, line: usize) -> SquareSet {
        let lanes = &self.0[mark as usize];
        // After `n` rounds, a bit of `whole` starts `n` marks in a row, and a bit of `gapped`
        // starts `n` squares of which at most one is not a mark. All lanes go side by side.
        let (mut whole, mut gapped) = ([u32::MAX; LANES], [u32::MAX; LANES]);
        for n in 0..line {
            for lane in 0..LANES {
                gapped[lane] = gapped[lane] & lanes[lane] >> n | whole[lane];
                whole[lane] &= lanes[lane] >> n;
            }
        }
        let mut squares = SquareSet::new();
        for (lane, starts) in gapped.into_iter().enumerate().filter(|&(_, starts)| starts != 0) {
            let mut gaps = (0..line).fold(0, |covered, n| covered | starts << n) & !lanes[lane];
            while gaps != 0 {
                squares.extend(square_in(lane, gaps.trailing_zeros() as usize));
                gaps &= gaps - 1;
            }
        }
        squares
    }

    /// Marks an empty square, and tells whether a lane through it now holds a line.
    #[inline(never)]
    pub fn place(&mut self, mark: Mark, square: Square, line: usize) -> bool {
        let lanes = &mut self.0[mark as usize];
        let mut set = |(lane, bit): (usize, usize)| {
            lanes[lane] |= 1 << bit;
            u64::from(lanes[lane])
        };
        let [a, b, c, d] = lanes_through(square);
        let runs = (set(a) | set(b) << 32, set(c) | set(d) << 32);
        // Two lanes share a word. Each round shortens every run by one, so only a line leaves a bit.
        let shorten = |runs: u64| runs & runs >> 1;
        (1..line).fold(runs, |(ab, cd), _| (shorten(ab), shorten(cd))) != (0, 0)
    }
}
