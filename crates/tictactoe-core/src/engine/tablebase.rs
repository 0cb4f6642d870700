//! Every position of a small board with its distance to the end, worked out as it is asked for.

use std::fmt;
use std::num::NonZeroI8;

use crate::engine::Value;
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
        let (mine, theirs) = (unpack(rules, self.mine), unpack(rules, self.theirs));
        let (starter, other) =
            if self.marks().is_multiple_of(2) { (mine, theirs) } else { (theirs, mine) };
        Board::with_rules(rules, first).after_turns(starter, other)
    }

    /// The empty squares, with every bit past the board's end.
    pub fn empty(self) -> u16 {
        !(self.mine | self.theirs)
    }

    pub fn marks(self) -> usize {
        (self.mine | self.theirs).count_ones() as usize
    }

    pub fn after(self, rules: Rules, square: Square) -> Packed {
        self.with(1 << rules.index(square))
    }

    fn with(self, bit: u16) -> Packed {
        Packed { mine: self.theirs, theirs: self.mine | bit }
    }
}

pub(crate) fn pack(rules: Rules, squares: SquareSet) -> u16 {
    squares.iter().fold(0, |bits, square| bits | 1 << rules.index(square))
}

pub(crate) fn unpack(rules: Rules, bits: u16) -> SquareSet {
    (0..rules.area()).filter(|index| bits >> index & 1 == 1).map(|i| rules.square(i)).collect()
}

#[derive(Clone)]
pub(crate) struct Tablebase {
    rules: Rules,
    /// For each set of squares, its bits read in base three, and whether it holds a line.
    sets: Vec<(u32, bool)>,
    scores: Vec<Option<NonZeroI8>>,
}

impl Tablebase {
    /// `rules` must have no more than [`MAX_SQUARES`].
    pub fn new(rules: Rules) -> Tablebase {
        let lines: Vec<u16> = rules.lines().map(|line| pack(rules, line)).collect();
        let mut sets = vec![(0, false); 1 << rules.area()];
        for set in 1..sets.len() {
            let has_line = lines.iter().any(|&line| line & !(set as u16) == 0);
            sets[set] = (3 * sets[set / 2].0 + set as u32 % 2, has_line);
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

    /// A number that no other position has.
    pub fn index(&self, position: Packed) -> usize {
        let digits = |set| self.sets[usize::from(set)].0 as usize;
        digits(position.mine) + 2 * digits(position.theirs)
    }

    /// Whether the last move completed a line.
    pub fn is_won(&self, position: Packed) -> bool {
        self.sets[usize::from(position.theirs)].1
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
        let (rules, position) = (self.rules, Packed::of(board));
        let best = self.score(position);
        let keeps_score = |&square: &Square| -self.score(position.after(rules, square)) == best;
        board.legal_moves().iter().filter(keeps_score).collect()
    }

    /// Above zero for a win and below for a loss, the further the sooner the game ends.
    pub fn score(&mut self, position: Packed) -> i8 {
        const BIAS: i8 = 64; // Keeps a stored score from being zero, which means unknown.
        if self.is_won(position) {
            return position.marks() as i8 - self.rules.area() as i8 - 1;
        }
        let index = self.index(position);
        if let Some(score) = self.scores[index] {
            return score.get() - BIAS;
        }
        let squares = (0..self.rules.area()).map(|index| 1 << index);
        let empty = squares.filter(|bit| position.empty() & bit != 0);
        let score = empty.map(|bit| -self.score(position.with(bit))).max().unwrap_or(0);
        self.scores[index] = (score + BIAS).try_into().ok();
        score
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tablebase({})", self.rules)
    }
}
