//! One word for whose turn it is and how the game ended, and on the classic board for the marks
//! too. A move there reads one word and writes one.

use crate::game::{Mark, Outcome, Square, SquareSet};

/// Flags, and two sets of classic squares with a bit for each in reading order. The lowest set is
/// the squares that are taken. Any other board sets all of those when it is full, and none before.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State(u32);

/// In octal, a digit is a row.
const ALL: u32 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const WON: u32 = 1 << 9;
const O_TO_MOVE: u32 = 1 << 10;
/// Where the squares of the side to move start. They are the top nine bits, so shifting the word
/// up to them drops the flags.
const MINE: u32 = 23;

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

/// The squares of the lowest nine bits.
#[inline]
fn set(bits: u32) -> SquareSet {
    SquareSet::from_rows((0..3).map(|row| bits >> (3 * row) & 0o7))
}

impl State {
    #[inline]
    pub fn start(first: Mark) -> State {
        State(first as u32 * O_TO_MOVE)
    }

    #[inline]
    pub fn turn(self) -> Mark {
        if self.0 & O_TO_MOVE == 0 { Mark::X } else { Mark::O }
    }

    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if self.0 & WON != 0 {
            return Some(Outcome::Win(self.turn().opponent()));
        }
        (self.0 & ALL == ALL).then_some(Outcome::Draw)
    }

    /// Ends a move that may have won, or filled a board other than the classic one.
    #[inline]
    pub fn pass_turn(self, won: bool, full: bool) -> State {
        State(self.0 ^ O_TO_MOVE | (u32::from(won) * WON) | (u32::from(full) * ALL))
    }

    /// Whether `square` is a legal move on the classic board.
    #[inline]
    pub fn is_open(self, square: Square) -> bool {
        bit(square) != 0 && self.0 & WON == 0 && self.0 & bit(square) == 0
    }

    #[inline]
    pub fn open(self) -> SquareSet {
        set(self.open_bits())
    }

    #[inline]
    pub fn get(self, square: Square) -> Option<Mark> {
        let (is_taken, is_mine) = (self.0 & bit(square) != 0, self.0 >> MINE & bit(square) != 0);
        is_taken.then_some(if is_mine { self.turn() } else { self.turn().opponent() })
    }

    #[inline]
    pub fn held(self, mark: Mark) -> SquareSet {
        set(self.bits_of(mark))
    }

    #[inline]
    pub fn winning_moves(self, mark: Mark) -> SquareSet {
        set(self.gaps(mark) & self.open_bits())
    }

    /// Plays an open square.
    #[inline]
    pub fn after(self, square: Square) -> State {
        // The next side's squares are those that were taken and not the mover's.
        let swapped = self.0 ^ self.0 << MINE;
        let bit = bit(square);
        State(swapped | bit).pass_turn(self.gaps(self.turn()) & bit != 0, false)
    }

    #[inline]
    fn open_bits(self) -> u32 {
        if self.0 & WON == 0 { !self.0 } else { 0 }
    }

    #[inline]
    fn bits_of(self, mark: Mark) -> u32 {
        let mine = self.0 >> MINE;
        ALL & if mark == self.turn() { mine } else { mine ^ self.0 }
    }

    #[inline]
    fn gaps(self, mark: Mark) -> u32 {
        GAPS[self.bits_of(mark) as usize].into()
    }
}
