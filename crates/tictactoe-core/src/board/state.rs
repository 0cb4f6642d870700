//! One word for whose turn it is and how the game ended, and on the classic board for the marks
//! too. A move there reads one word and writes one.

use crate::{Mark, Outcome, Square, SquareSet};

/// Flags, and three sets of classic squares with a bit for each in reading order. The lowest set is
/// the legal moves. All three are empty on other boards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State(u32);

/// In octal, a digit is a row.
const ALL: u32 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

// Where the other sets start: the squares that are taken, and those of the side to move.
const TAKEN: u32 = 9;
const MINE: u32 = 18;

const O_TO_MOVE: u32 = 1 << 27;
const WON: u32 = 1 << 28;
/// Stands for the legal moves of any other board.
const OTHER_MOVES: u32 = 1 << 29;
/// The game goes on while any of these bits is set.
const MOVES: u32 = ALL | OTHER_MOVES;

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
    pub fn start(first: Mark, is_classic: bool) -> State {
        State(first as u32 * O_TO_MOVE + if is_classic { ALL } else { OTHER_MOVES })
    }

    #[inline]
    pub fn turn(self) -> Mark {
        if self.0 & O_TO_MOVE == 0 { Mark::X } else { Mark::O }
    }

    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let outcome =
            if self.0 & WON == 0 { Outcome::Draw } else { Outcome::Win(self.turn().opponent()) };
        (self.0 & MOVES == 0).then_some(outcome)
    }

    /// Ends a move that may have won, or filled a board other than the classic one.
    #[inline]
    pub fn pass_turn(self, won: bool, full: bool) -> State {
        let passed = self.0 ^ O_TO_MOVE;
        State(if won { passed & !MOVES | WON } else { passed & !(u32::from(full) * OTHER_MOVES) })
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
        let holds = |start: u32| self.0 & bit(square) << start != 0;
        holds(TAKEN).then_some(if holds(MINE) { self.turn() } else { self.turn().opponent() })
    }

    #[inline]
    pub fn held(self, mark: Mark) -> SquareSet {
        set(self.bits_of(mark))
    }

    #[inline]
    pub fn winning_moves(self, mark: Mark) -> SquareSet {
        set(self.gaps(mark) & self.0)
    }

    /// Plays an open square.
    #[inline]
    pub fn after(self, square: Square) -> State {
        // The next side's squares are those that were taken and not the mover's.
        let swapped = self.0 ^ (self.0 >> TAKEN & ALL) << MINE;
        let bit = bit(square);
        State(swapped ^ (bit | bit << TAKEN)).pass_turn(self.gaps(self.turn()) & bit != 0, false)
    }

    #[inline]
    fn bits_of(self, mark: Mark) -> u32 {
        let mine = self.0 >> MINE;
        ALL & if mark == self.turn() { mine } else { mine ^ self.0 >> TAKEN }
    }

    #[inline]
    fn gaps(self, mark: Mark) -> u32 {
        GAPS[self.bits_of(mark) as usize].into()
    }
}
