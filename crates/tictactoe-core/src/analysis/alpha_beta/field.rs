//! The board as alpha-beta sees it: what each mark would make on each empty square.
//!
//! A move changes that only for the squares that share a line with it. So the field looks again at
//! those alone, and keeps each mark's totals up to date: an incremental evaluation.

#[cfg(test)]
mod tests;

use std::{mem, slice};

use super::layout::{BySquare, Layout, Place};
use super::pattern::{Pattern, PatternCache, Patterns, stretch_len};
use super::rating::{RATINGS, Rating, Ratings};
use super::threat::Threat;
use super::totals::Totals;
use crate::analysis::{Meter, SolveError};
use crate::game::{Board, MAX_SIDE, Mark, Rules, Square, SquareSet};

/// The marks on one lane, as a word for X and one for O.
///
/// The lane's squares start at bit [`MARGIN`]. Both marks hold every bit beyond its ends, so the
/// board's edge blocks a line as an opponent would:
///
/// ```text
/// lane         . X O . .
/// X      … 1 1 0 1 0 0 0 1 1 …
/// O      … 1 1 0 0 1 0 0 1 1 …
/// ```
type LaneMarks = [u64; 2];

/// Room for the longest line before a lane's first square.
const MARGIN: usize = MAX_SIDE;

/// The bit of the square so far along a lane.
#[inline]
fn bit(along: usize) -> u64 {
    1 << (MARGIN + along)
}

/// All that a move changes, but for the marks on its lanes. To copy it is quicker than to undo it.
#[derive(Clone, Copy)]
struct Snapshot {
    turn: Mark,
    hash: u64,
    empty: SquareSet,
    /// The squares close to a mark, taken or not.
    near: SquareSet,
    /// For X and for O.
    totals: [Totals; 2],
    /// Those of a taken square are dead.
    patterns: BySquare<Patterns>,
}

/// What a move did to the patterns on one square.
pub struct Change {
    pub old: Patterns,
    pub new: Patterns,
}

pub struct Field {
    rules: Rules,
    layout: Layout,
    /// For each lane of the layout.
    marks: Vec<LaneMarks>,
    now: Snapshot,
    /// From before each move that has been made.
    earlier: Vec<Snapshot>,
    /// By the last move that was made.
    changes: Vec<Change>,
    cache: PatternCache,
    ratings: &'static Ratings,
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let rules = board.rules();
        let layout = Layout::new(rules);
        let empty = board.legal_moves();
        let mut near = SquareSet::new();
        for taken in rules.squares() - empty {
            near |= layout.neighbours(taken);
        }
        let mut field = Field {
            rules,
            marks: layout.lanes.iter().map(|lane| lane_marks(board, &lane.squares)).collect(),
            layout,
            now: Snapshot {
                turn: board.turn(),
                hash: 1, // Any number would do.
                empty,
                near: near.or_else(|| empty),
                totals: Default::default(),
                patterns: BySquare::default(),
            },
            earlier: Vec::new(),
            changes: Vec::new(),
            cache: PatternCache::new(rules.line()),
            ratings: &RATINGS,
        };
        for lane in 0..field.marks.len() {
            field.refresh(lane, u64::MAX);
        }
        field
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Mark {
        self.now.turn
    }

    /// A hash of the moves made on this field, in whatever order. See [`zobrist`].
    pub fn hash(&self) -> u64 {
        self.now.hash
    }

    /// How many moves have been made on it.
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    pub fn empty(&self) -> SquareSet {
        self.now.empty
    }

    /// The squares close to a mark, taken or not.
    pub fn near(&self) -> SquareSet {
        self.now.near
    }

    /// The totals of the side to move.
    #[inline]
    pub fn mine(&self) -> &Totals {
        &self.now.totals[self.turn() as usize]
    }

    /// The totals of the other side.
    #[inline]
    pub fn theirs(&self) -> &Totals {
        &self.now.totals[self.turn().opponent() as usize]
    }

    /// The squares that can share a line with `square`.
    pub fn in_line_with(&self, square: Square) -> SquareSet {
        self.layout.in_line_with(square)
    }

    pub fn patterns(&self, square: Square) -> Patterns {
        self.now.patterns[square]
    }

    /// What the last move did, unless one has been taken back since.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// `square` has to be empty.
    #[inline]
    pub fn rating(&self, mark: Mark, square: Square) -> &'static Rating {
        self.ratings.get(self.now.patterns[square], mark)
    }

    /// The squares where `mark` makes this threat or a greater one, which has to be a four or more.
    #[inline]
    pub fn squares_with(&self, mark: Mark, threat: Threat) -> impl Iterator<Item = Square> {
        let fours = self.now.totals[mark as usize].fours;
        fours.iter().filter(move |&square| self.rating(mark, square).threat >= threat)
    }

    /// A square where the opponent would complete a line.
    pub fn forced_block(&self) -> Option<Square> {
        if !self.theirs().can_make(Threat::Five) {
            return None;
        }
        self.squares_with(self.turn().opponent(), Threat::Five).next()
    }

    /// Every square that could complete a four made by `mark` on `square`, and perhaps others.
    ///
    /// A four has one gap. On each side of `square`, only the first square without the mark can be
    /// that gap. Here X plays the star, and those two are marked #:
    ///
    /// ```text
    /// . X # X * X # .
    /// ```
    pub fn completions(&self, mark: Mark, square: Square) -> SquareSet {
        let patterns = self.now.patterns[square];
        let mut completions = SquareSet::new();
        for (direction, &Place { lane, along }) in self.layout.places(square).iter().enumerate() {
            if patterns.get(direction).of(mark) < Pattern::Four {
                continue;
            }
            let squares = &self.layout.lanes[lane].squares;
            let lacks_mark = |other: &usize| self.marks[lane][mark as usize] & bit(*other) == 0;
            let before = (0..along).rfind(lacks_mark);
            let after = (along + 1..squares.len()).find(lacks_mark);
            completions.extend(before.map(|gap| squares[gap]));
            completions.extend(after.map(|gap| squares[gap]));
        }
        completions & self.empty()
    }

    /// Plays an empty square for the side to move, unless the meter says that it is time to stop.
    pub fn play(&mut self, square: Square, meter: &mut Meter) -> Result<(), SolveError> {
        meter.charge(self.nodes_per_move())?;
        // `push` and `pop` would each copy the snapshot twice, which shows in the benchmarks.
        self.earlier.extend_from_slice(slice::from_ref(&self.now));

        let mover = self.now.turn;
        self.now.turn = mover.opponent();
        self.now.hash ^= zobrist(self.rules.index(square), mover);
        self.now.empty.remove(square);
        self.now.near |= self.layout.neighbours(square);
        self.changes.clear();
        self.set_patterns(square, Default::default());
        for Place { lane, along } in self.layout.places(square) {
            self.marks[lane][mover as usize] |= bit(along);
            self.refresh(lane, self.stretch_mask() << self.stretch_start(along));
        }
        Ok(())
    }

    /// Takes back the last move, which was on `square`.
    pub fn undo(&mut self, square: Square) {
        let Some(before) = self.earlier.last() else { return };
        self.now = *before;
        self.earlier.truncate(self.earlier.len() - 1);
        for Place { lane, along } in self.layout.places(square) {
            self.marks[lane][self.now.turn as usize] &= !bit(along);
        }
    }

    /// Where the patterns have no table, a move is slower and counts for more.
    fn nodes_per_move(&self) -> u64 {
        let line = self.rules.line();
        if line <= PatternCache::LONGEST_LINE { 1 } else { line as u64 }
    }

    /// A bit for each square of a stretch.
    #[inline]
    fn stretch_mask(&self) -> u64 {
        (1 << stretch_len(self.rules.line())) - 1
    }

    /// The bit at which the stretch around a square starts.
    #[inline]
    fn stretch_start(&self, along: usize) -> usize {
        MARGIN + along + 1 - self.rules.line()
    }

    /// Looks again at the empty squares among these bits of a lane.
    #[inline]
    fn refresh(&mut self, lane: usize, bits: u64) {
        let [x, o] = self.marks[lane];
        let mask = self.stretch_mask();
        let direction = self.layout.lanes[lane].direction;
        let mut empty = bits & !(x | o);
        while empty != 0 {
            let along = empty.trailing_zeros() as usize - MARGIN;
            empty &= empty - 1; // Drops the lowest bit.

            let start = self.stretch_start(along);
            let found = self.cache.get((x >> start) & mask, (o >> start) & mask);
            let square = self.layout.lanes[lane].squares[along];
            self.set_patterns(square, self.now.patterns[square].with(direction, found));
        }
    }

    #[inline(always)]
    fn set_patterns(&mut self, square: Square, new: Patterns) {
        let old = mem::replace(&mut self.now.patterns[square], new);
        for mark in [Mark::X, Mark::O] {
            let threat = |patterns| self.ratings.get(patterns, mark).threat;
            self.now.totals[mark as usize].replace(square, threat(old), threat(new));
        }
        self.changes.push(Change { old, new });
    }
}

fn lane_marks(board: &Board, squares: &[Square]) -> LaneMarks {
    let on_board = bit(squares.len()) - bit(0);
    let mut marks = [!on_board; 2];
    for (along, &square) in squares.iter().enumerate() {
        if let Some(mark) = board.get(square) {
            marks[mark as usize] |= bit(along);
        }
    }
    marks
}

/// Zobrist hashing: each mark on each square has a number that looks random, and a move mixes its
/// number into the hash by exclusive or. Here the numbers come from scrambling, not from a table.
fn zobrist(index: usize, mark: Mark) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut number = 2 * index as u64 + mark as u64 + 1;
    for _ in 0..3 {
        number = (number ^ (number >> 31)).wrapping_mul(GOLDEN_RATIO);
    }
    // A product's high bits are the best mixed, and the table goes by the low ones.
    number.rotate_left(32)
}
