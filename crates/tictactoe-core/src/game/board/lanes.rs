//! The marks of a board of any size, kept four times over so that every line is a run of bits.

use crate::game::{MAX_SIDE, Mark, Rules, Square, SquareSet};

// A lane is a whole row, column or diagonal. These are where each kind starts.
const COLUMNS: usize = MAX_SIDE;
const FALLING: usize = COLUMNS + MAX_SIDE;
const RISING: usize = FALLING + 2 * MAX_SIDE - 1;
const LANES: usize = RISING + 2 * MAX_SIDE - 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lanes {
    marks: [[u32; LANES]; 2],
    filled: u16,
}

/// The four lanes through a square, and its bit in each.
#[inline]
fn lanes_through(column: usize, row: usize) -> [(usize, usize); 4] {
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
    pub const EMPTY: Lanes = Lanes { marks: [[0; LANES]; 2], filled: 0 };

    #[inline]
    pub fn filled(&self) -> usize {
        self.filled.into()
    }

    #[inline(never)]
    pub fn get(&self, square: Square) -> Option<Mark> {
        let holds =
            |&mark: &Mark| self.marks[mark as usize][square.row()] >> square.column() & 1 == 1;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    #[inline]
    pub fn is_empty(&self, square: Square) -> bool {
        let [x, o] = &self.marks;
        (x[square.row()] | o[square.row()]) >> square.column() & 1 == 0
    }

    pub fn held(&self, mark: Mark) -> SquareSet {
        SquareSet::from_rows(self.marks[mark as usize][..COLUMNS].iter().copied())
    }

    pub fn empty(&self, rules: Rules) -> SquareSet {
        let [x, o] = &self.marks;
        let whole_row = (1 << rules.width()) - 1;
        SquareSet::from_rows((0..rules.height()).map(|row| whole_row & !(x[row] | o[row])))
    }

    /// The squares, taken or not and on the board or not, that would give `mark` a line.
    pub fn gaps(&self, mark: Mark, line: usize) -> SquareSet {
        let lanes = &self.marks[mark as usize];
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
    #[inline]
    pub fn play(&mut self, mark: Mark, square: Square, line: usize) -> bool {
        let lanes = &mut self.marks[mark as usize];
        let mut set = |(lane, bit): (usize, usize)| {
            lanes[lane] |= 1 << bit;
            u64::from(lanes[lane])
        };
        let [a, b, c, d] = lanes_through(square.column(), square.row());
        let runs = (set(a) | set(b) << 32, set(c) | set(d) << 32);
        self.filled += 1;
        // Two lanes share a word. Each round shortens every run by one, so only a line leaves a bit.
        let shorten = |runs: u64| runs & runs >> 1;
        let runs = (1..line).fold(runs, |(ab, cd), _| (shorten(ab), shorten(cd)));
        runs != (0, 0)
    }
}
