//! One word for whose turn it is and how the game ended, and on the classic board for the marks
//! too. A move there reads one word and writes one.

use crate::{Mark, Outcome, Square, SquareSet};

/// From the low end: three sets of classic squares, with a bit for each in reading order, and
/// three flags. The sets are the legal moves, X's squares and O's, and are empty on other boards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State(u32);

/// In octal, a digit is a row.
const ALL: u32 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const O_TO_MOVE: u32 = 1 << 27;
const OVER: u32 = 1 << 28;
const WON: u32 = 1 << 29;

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

/// Off the classic board, a square has no bit.
#[inline]
fn bit(square: Square) -> u32 {
    let (column, row) = (square.column(), square.row());
    if column < 3 && row < 3 { 1 << (3 * row + column) } else { 0 }
}

/// Where a mark's set starts.
#[inline]
fn offset(mark: Mark) -> u32 {
    9 + 9 * mark as u32
}

/// The squares of the lowest nine bits.
#[inline]
fn set(bits: u32) -> SquareSet {
    SquareSet::from_rows((0..3).map(|row| bits >> (3 * row) & 0o7))
}

impl State {
    #[inline]
    pub fn start(first: Mark, is_classic: bool) -> State {
        State(first as u32 * O_TO_MOVE + if is_classic { ALL } else { 0 })
    }

    #[inline]
    pub fn turn(self) -> Mark {
        if self.0 & O_TO_MOVE == 0 { Mark::X } else { Mark::O }
    }

    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let outcome =
            if self.0 & WON == 0 { Outcome::Draw } else { Outcome::Win(self.turn().opponent()) };
        (self.0 & OVER != 0).then_some(outcome)
    }

    /// Ends a move that may have won, or filled the board.
    #[inline]
    pub fn pass_turn(self, won: bool, full: bool) -> State {
        let passed = self.0 ^ O_TO_MOVE;
        State(if won { passed & !ALL | OVER | WON } else { passed | (u32::from(full) * OVER) })
    }

    /// Whether `square` is a legal move on the classic board. This one test covers the edges,
    /// taken squares and a finished game.
    #[inline]
    pub fn is_open(self, square: Square) -> bool {
        self.0 & bit(square) != 0
    }

    #[inline]
    pub fn open(self) -> SquareSet {
        set(self.0)
    }

    #[inline]
    pub fn get(self, square: Square) -> Option<Mark> {
        let (x, o) = (self.0 >> offset(Mark::X), self.0 >> offset(Mark::O));
        ((x | o) & bit(square) != 0).then_some(if x & bit(square) != 0 { Mark::X } else { Mark::O })
    }

    #[inline]
    pub fn held(self, mark: Mark) -> SquareSet {
        set(self.0 >> offset(mark))
    }

    #[inline]
    pub fn winning_moves(self, mark: Mark) -> SquareSet {
        set(self.gaps(mark) & self.0)
    }

    /// Plays an open square.
    #[inline]
    pub fn after(self, square: Square) -> State {
        let (mark, bit) = (self.turn(), bit(square));
        let marked = State(self.0 - bit + (bit << offset(mark)));
        marked.pass_turn(self.gaps(mark) & bit != 0, marked.0 & ALL == 0)
    }

    #[inline]
    fn gaps(self, mark: Mark) -> u32 {
        GAPS[(self.0 >> offset(mark) & ALL) as usize].into()
    }
}
