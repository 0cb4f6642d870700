//! Every position of a small board with its distance to the end, worked out as it is asked for.
//!
//! This is plain minimax in its negamax form, with a table so that no position is scored twice.

use std::fmt;
use std::num::NonZeroI8;

use crate::analysis::Value;
use crate::game::{Board, Mark, Rules, Square, SquareSet};

/// The table has a byte for each of 3ⁿ arrangements, so 41 MiB at this size.
pub(crate) const MAX_SQUARES: usize = 16;

/// Up to this many squares, looking at every position takes a few milliseconds.
pub(crate) const SMALL: usize = 12;

/// A position as the side to move sees it: a bit for each square, in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Packed {
    mine: u16,
    theirs: u16,
}

impl Packed {
    pub fn of(board: &Board) -> Packed {
        let held = |mark| pack(board.rules(), board.squares_of(mark));
        Packed { mine: held(board.turn()), theirs: held(board.turn().opponent()) }
    }

    /// The board, for a game that is not over.
    pub fn board(self, rules: Rules, first: Mark) -> Board {
        let mine = unpack(rules, self.mine);
        let theirs = unpack(rules, self.theirs);
        let empty = Board::with_rules(rules, first);
        if self.is_starters_turn() {
            empty.after_turns(mine, theirs)
        } else {
            empty.after_turns(theirs, mine)
        }
    }

    /// Whether the side that made the first move is to move.
    pub fn is_starters_turn(self) -> bool {
        self.marks().is_multiple_of(2)
    }

    /// The empty squares, with every bit past the board's end.
    pub fn empty(self) -> u16 {
        !(self.mine | self.theirs)
    }

    fn marks(self) -> usize {
        (self.mine | self.theirs).count_ones() as usize
    }

    pub fn after(self, rules: Rules, square: Square) -> Packed {
        self.with(1 << rules.index(square))
    }

    /// The side to move takes the square with this bit, and the sides change places.
    fn with(self, bit: u16) -> Packed {
        Packed { mine: self.theirs, theirs: self.mine | bit }
    }
}

/// A bit for each of `squares`.
pub(crate) fn pack(rules: Rules, squares: SquareSet) -> u16 {
    let mut bits = 0;
    for square in squares {
        bits |= 1 << rules.index(square);
    }
    bits
}

/// The inverse of [`pack`]. It ignores bits past the board's end.
pub(crate) fn unpack(rules: Rules, bits: u16) -> SquareSet {
    let mut squares = SquareSet::new();
    for index in 0..rules.area() {
        if bits & (1 << index) != 0 {
            squares.insert(rules.square(index));
        }
    }
    squares
}

#[derive(Clone)]
pub(crate) struct Tablebase {
    rules: Rules,
    /// For each set of squares, by its bits.
    sets: Vec<SetFacts>,
    /// Each known score plus [`BIAS`], by the position's index. `None` is a zero byte, and the
    /// system hands out zeroed memory only as it is used.
    scores: Vec<Option<NonZeroI8>>,
}

/// Keeps a stored score from being zero.
const BIAS: i8 = 64;

#[derive(Clone, Copy, Default)]
struct SetFacts {
    /// Its bits read as digits in base three: `0b101` gives 9 + 1.
    in_base_three: u32,
    has_line: bool,
}

impl Tablebase {
    /// `rules` must have no more than [`MAX_SQUARES`].
    pub fn new(rules: Rules) -> Tablebase {
        let lines: Vec<u16> = rules.lines().map(|line| pack(rules, line)).collect();
        let mut sets = vec![SetFacts::default(); 1 << rules.area()];
        for set in 1..sets.len() {
            let (higher_digits, last_digit) = (set / 2, set % 2);
            let lacks = !(set as u16);
            sets[set] = SetFacts {
                in_base_three: 3 * sets[higher_digits].in_base_three + last_digit as u32,
                has_line: lines.iter().any(|&line| line & lacks == 0),
            };
        }
        Tablebase { rules, sets, scores: vec![None; 3_usize.pow(rules.area() as u32)] }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// One more than the greatest [`index`](Tablebase::index).
    pub fn len(&self) -> usize {
        self.scores.len()
    }

    /// A number that no other position has: a digit in base three for each square.
    pub fn index(&self, position: Packed) -> usize {
        let digits = |set| self.sets[usize::from(set)].in_base_three as usize;
        digits(position.mine) + 2 * digits(position.theirs)
    }

    /// Whether the last move completed a line.
    pub fn is_won(&self, position: Packed) -> bool {
        self.sets[usize::from(position.theirs)].has_line
    }

    pub fn is_over(&self, position: Packed) -> bool {
        self.is_won(position) || position.marks() == self.rules.area()
    }

    pub fn value(&mut self, position: Packed) -> Value {
        match self.score(position) {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        }
    }

    /// The fastest wins, or else the draws, or else the slowest losses.
    pub fn best_moves(&mut self, board: &Board) -> SquareSet {
        let position = Packed::of(board);
        let best = self.score(position);
        let mut moves = SquareSet::new();
        for square in board.legal_moves() {
            if -self.score(position.after(self.rules, square)) == best {
                moves.insert(square);
            }
        }
        moves
    }

    /// How many moves are left of a game that is won or lost, if the winner hurries and the loser
    /// delays.
    pub fn plies_left(&mut self, position: Packed) -> usize {
        let empty_now = self.rules.area() - position.marks();
        let empty_at_end = usize::from(self.score(position).unsigned_abs()) - 1;
        empty_now - empty_at_end
    }

    /// Zero for a draw. A win scores one more than the number of squares that stay empty, so a
    /// sooner one scores more, and a loss scores the negative of that.
    fn score(&mut self, position: Packed) -> i8 {
        let empty_count = (self.rules.area() - position.marks()) as i8;
        if self.is_won(position) {
            return -(empty_count + 1);
        }
        if empty_count == 0 {
            return 0;
        }
        let index = self.index(position);
        if let Some(stored) = self.scores[index] {
            return stored.get() - BIAS;
        }

        let mut best = i8::MIN;
        for square in 0..self.rules.area() {
            let bit = 1 << square;
            if position.empty() & bit != 0 {
                best = best.max(-self.score(position.with(bit)));
            }
        }
        self.scores[index] = NonZeroI8::new(best + BIAS);
        best
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tablebase({})", self.rules)
    }
}
