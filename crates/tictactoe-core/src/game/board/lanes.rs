//! The marks of a board of any size. This is all for speed, so skip it on a first reading.
//!
//! Each lane (a whole row, column or diagonal) is one number, or word, with a bit for each of its
//! squares. Every mark is thus stored four times over, and a line in any direction is a run of bits
//! in one word. Chess programs call that rotated bitboards.
//!
//! These are the lanes through the middle of a 3×3 board, with the bit that each square has there:
//!
//! ```text
//!  row       column    falling   rising
//! . . .      . 0 .     0 . .     . . 2
//! 0 1 2      . 1 .     . 1 .     . 1 .
//! . . .      . 2 .     . . 2     0 . .
//! ```

use crate::game::{MAX_SIDE, Mark, Rules, Square, SquareSet};

const LAST: usize = MAX_SIDE - 1;
const DIAGONALS: usize = 2 * MAX_SIDE - 1;

// The lanes are numbered, the rows first. These are where the other kinds start.
const COLUMNS: usize = MAX_SIDE;
const FALLING: usize = COLUMNS + MAX_SIDE;
const RISING: usize = FALLING + DIAGONALS;
const LANES: usize = RISING + DIAGONALS;

/// The lanes of X, and those of O. They are laid out for 20×20, whatever the size of the board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Lanes([[u32; LANES]; 2]);

/// The four lanes through a square, and its bit in each.
#[inline]
fn lanes_through(square: Square) -> [(usize, usize); 4] {
    let (column, row) = (square.column(), square.row());
    // Along a falling diagonal `row - column` stays the same, and along a rising one their sum.
    [
        (row, column),
        (COLUMNS + column, row),
        (FALLING + LAST + row - column, column),
        (RISING + row + column, column),
    ]
}

/// The inverse of [`lanes_through`]. `None` for a bit beyond the end of its lane.
fn square_in(lane: usize, bit: usize) -> Option<Square> {
    let (column, row) = match lane {
        ..COLUMNS => (bit, lane),
        COLUMNS..FALLING => (lane - COLUMNS, bit),
        FALLING..RISING => (bit, (lane - FALLING + bit).checked_sub(LAST)?),
        _ => (bit, (lane - RISING).checked_sub(bit)?),
    };
    Square::new(column, row)
}

impl Lanes {
    pub const EMPTY: Lanes = Lanes([[0; LANES]; 2]);

    #[inline]
    fn of(&self, mark: Mark) -> &[u32; LANES] {
        &self.0[mark as usize]
    }

    #[inline]
    pub fn holds(&self, mark: Mark, square: Square) -> bool {
        let row = self.of(mark)[square.row()];
        row & (1 << square.column()) != 0
    }

    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        SquareSet::from_rows(MAX_SIDE, |row| self.of(mark)[row])
    }

    pub fn empty(&self, rules: Rules) -> SquareSet {
        let taken = |row| self.of(Mark::X)[row] | self.of(Mark::O)[row];
        rules.squares() - SquareSet::from_rows(MAX_SIDE, taken)
    }

    /// Marks an empty square, and tells whether a lane through it now holds a line.
    ///
    /// To `&` a lane with itself, shifted by one, makes every run of marks one shorter. So only a
    /// run as long as a line leaves a bit. With three in a row:
    ///
    /// ```text
    /// X X X . X X      the lane
    /// X X . . X .      shortened once
    /// X . . . . .      and twice: a line starts here
    /// ```
    #[inline(never)]
    pub fn place(&mut self, mark: Mark, square: Square, line: usize) -> bool {
        let lanes = &mut self.0[mark as usize];
        let mut mark_in = |(lane, bit): (usize, usize)| {
            lanes[lane] |= 1 << bit;
            u64::from(lanes[lane])
        };
        // Two lanes fit in one word with room between them, which halves the work.
        let [row, column, falling, rising] = lanes_through(square);
        let mut straight = mark_in(row) | (mark_in(column) << 32);
        let mut diagonal = mark_in(falling) | (mark_in(rising) << 32);
        for _ in 1..line {
            straight &= straight >> 1;
            diagonal &= diagonal >> 1;
        }
        straight != 0 || diagonal != 0
    }

    /// The squares, taken or not and on the board or not, that would give `mark` a line.
    pub fn gaps(&self, mark: Mark, line: usize) -> SquareSet {
        let lanes = self.of(mark);
        let mut squares = SquareSet::new();
        for (lane, &starts) in nearly_whole_lines(lanes, line).iter().enumerate() {
            if starts == 0 {
                continue;
            }
            let mut in_those_lines = 0;
            for step in 0..line {
                in_those_lines |= starts << step;
            }
            let mut gaps = in_those_lines & !lanes[lane];
            while gaps != 0 {
                let bit = gaps.trailing_zeros() as usize;
                gaps &= !(1 << bit);
                squares.extend(square_in(lane, bit));
            }
        }
        squares
    }
}

/// For each lane, a bit where a line starts that lacks at most one mark.
///
/// It walks along all such lines at once, a square at a time, and keeps two bits for each: whether
/// the line is whole so far, and whether it has at most one gap. For the line `XX.XX`:
///
/// ```text
/// square       X    X    .    X    X
/// whole        yes  yes  no   no   no
/// nearly       yes  yes  yes  yes  yes
/// ```
#[inline]
fn nearly_whole_lines(lanes: &[u32; LANES], line: usize) -> [u32; LANES] {
    let mut whole = [u32::MAX; LANES];
    let mut nearly = [u32::MAX; LANES];
    for step in 0..line {
        // With this loop inside, the processor does several lanes in one instruction.
        for lane in 0..LANES {
            let has_mark_here = lanes[lane] >> step;
            let may_have_its_gap_here = whole[lane];
            nearly[lane] = (nearly[lane] & has_mark_here) | may_have_its_gap_here;
            whole[lane] &= has_mark_here;
        }
    }
    nearly
}
