//! The marks of a board of any size: for each mark a word for each row, with a bit for each column.

use crate::game::{MAX_SIDE, Mark, Rules, Square, SquareSet, Symmetry};

/// The rows of X, and those of O.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Rows([[u32; MAX_SIDE]; 2]);

impl Rows {
    #[inline]
    pub fn holds(&self, mark: Mark, square: Square) -> bool {
        self.0[mark as usize][square.row()] >> square.column() & 1 == 1
    }

    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        SquareSet::from_rows(self.0[mark as usize].iter().copied())
    }

    pub fn empty(&self, rules: Rules) -> SquareSet {
        let ([x, o], whole_row) = (&self.0, (1 << rules.width()) - 1);
        SquareSet::from_rows((0..rules.height()).map(|row| whole_row & !(x[row] | o[row])))
    }

    /// The squares, taken or not, that would give `mark` a line. Some may be off the board.
    pub fn gaps(&self, mark: Mark, line: usize) -> SquareSet {
        // Blank rows below the board let a line start in any row.
        let mut rows = [0; 2 * MAX_SIDE];
        rows[..MAX_SIDE].copy_from_slice(&self.0[mark as usize]);
        let mut gaps = [0; 2 * MAX_SIDE];
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            // The `n`th square of a line lies this many columns to the right of its first. Off
            // either side, a word has bits to spare that no mark sets.
            let shift = |n: usize| (n as i32 * right).cast_unsigned();
            // A bit of `whole` starts a run of marks, and one of `gapped` a run with at most one gap.
            let (mut whole, mut gapped) = ([u32::MAX; MAX_SIDE], [u32::MAX; MAX_SIDE]);
            for n in 0..line {
                for (start, row) in rows[n * down..][..MAX_SIDE].iter().enumerate() {
                    let marks = row.rotate_right(shift(n));
                    gapped[start] = gapped[start] & marks | whole[start];
                    whole[start] &= marks;
                }
            }
            for (start, starts) in gapped.into_iter().enumerate().filter(|&(_, bits)| bits != 0) {
                (0..line).for_each(|n| gaps[start + n * down] |= starts.rotate_left(shift(n)));
            }
        }
        SquareSet::from_rows(gaps[..MAX_SIDE].iter().map(|row| row & ((1 << MAX_SIDE) - 1)))
    }

    #[inline]
    pub fn place(&mut self, mark: Mark, square: Square) {
        self.0[mark as usize][square.row()] |= 1 << square.column();
    }

    /// Whether the mark on `square` is part of a line, given that there was none before it.
    pub fn is_in_line(&self, mark: Mark, square: Square, line: usize) -> bool {
        let rows = &self.0[mark as usize];
        let row = |index: usize| rows.get(index).copied().unwrap_or(0);
        // Gather the column and both diagonals through the square, each into a word as a row is.
        let bit = 1 << square.column();
        let (mut left, mut right) = (bit, bit);
        let (mut column, mut falling, mut rising) = (1_u64 << MAX_SIDE, bit, bit);
        for n in 1..line {
            let (above, below) = (row(square.row().wrapping_sub(n)), row(square.row() + n));
            (left, right) = (left >> 1, right << 1);
            falling |= above & left | below & right;
            rising |= above & right | below & left;
            column |= u64::from(above & bit != 0) << (MAX_SIDE - n);
            column |= u64::from(below & bit != 0) << (MAX_SIDE + n);
        }
        // Each round shortens every run of marks by one, so only a line leaves a bit.
        let lanes = [rows[square.row()].into(), column, falling.into(), rising.into()];
        (1..line).fold(lanes, |lanes, _| lanes.map(|runs| runs & runs >> 1)) != [0; 4]
    }

    pub fn image(&self, symmetry: Symmetry) -> Rows {
        let mut image = Rows::default();
        for mark in [Mark::X, Mark::O] {
            self.squares_of(mark).iter().for_each(|from| image.place(mark, symmetry.apply(from)));
        }
        image
    }
}
