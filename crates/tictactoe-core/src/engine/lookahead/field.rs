//! The board as the search sees it: what each mark would make on each empty square, and counts of
//! that, kept up to date as moves are made and taken back.

#[cfg(test)]
mod tests;

use super::pattern::{Pattern, Patterns};
use super::prospect::{ByTurn, Cross, PROSPECTS, Prospect, Prospects, Threat};
use crate::game::{Board, Lane, MAX_SIDE, Mark, Rules, Square, SquareSet};

/// One mark's prospects, added up over the empty squares.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Counts {
    pub worth: ByTurn<i32>,
    /// The squares where it makes a four or better.
    pub fours: SquareSet,
    threats: [i16; Threat::COUNT],
}

impl Counts {
    /// Lesser threats come and go too often to be worth counting.
    const LEAST: Threat = Threat::TwoThrees;

    /// On how many squares it makes this threat, which has to be two threes or more.
    #[inline]
    pub fn of(&self, threat: Threat) -> i16 {
        self.threats[threat as usize]
    }

    #[inline]
    fn replace(&mut self, square: Square, old: &Prospect, new: &Prospect) {
        self.worth.to_move += i32::from(new.worth.to_move - old.worth.to_move);
        self.worth.waiting += i32::from(new.worth.waiting - old.worth.waiting);
        if old.threat.max(new.threat) >= Counts::LEAST {
            self.replace_threat(square, old.threat, new.threat);
        }
    }

    #[inline(never)]
    fn replace_threat(&mut self, square: Square, old: Threat, new: Threat) {
        self.threats[old as usize] -= i16::from(old >= Counts::LEAST);
        self.threats[new as usize] += i16::from(new >= Counts::LEAST);
        self.fours.remove(square);
        self.fours.extend((new >= Threat::Four).then_some(square));
    }
}

/// A row, column or diagonal with room for a line.
struct Track {
    /// For each mark, a bit for each square that it holds. The squares start at bit [`MAX_SIDE`],
    /// and both marks hold every bit beyond the ends.
    held: [u64; 2],
    /// Each square, and which of its crossings this is.
    stops: [(Square, u8); MAX_SIDE],
}

/// Where a square lies on a track.
#[derive(Clone, Copy)]
struct Crossing {
    track: u8,
    place: u8,
}

/// All that a move changes but for its tracks. To copy it is quicker than to undo it.
#[derive(Clone, Copy)]
struct Position {
    turn: Mark,
    hash: u64,
    empty: SquareSet,
    /// The squares close to a mark, taken or not.
    near: SquareSet,
    counts: [Counts; 2],
    crosses: BySquare<[Cross; 2]>,
}

type BySquare<T> = [[T; MAX_SIDE]; MAX_SIDE];

pub(super) struct Field {
    rules: Rules,
    now: Position,
    earlier: Vec<Position>,
    tracks: Vec<Track>,
    crossings: Box<BySquare<[Option<Crossing>; 4]>>,
    neighbours: Vec<SquareSet>,
    patterns: Patterns,
    prospects: &'static Prospects,
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let (rules, empty) = (board.rules(), board.legal_moves());
        let mut crossings = Box::new([[[None; 4]; MAX_SIDE]; MAX_SIDE]);
        let mut tracks = Vec::new();
        for lane @ Lane { len, .. } in rules.lanes() {
            let beyond = !(((1 << len) - 1) << MAX_SIDE);
            let mut track = Track { held: [beyond; 2], stops: [(Square::at(0, 0), 0); MAX_SIDE] };
            for place in 0..len {
                let square = rules.square(lane.index(place));
                let known = &mut crossings[square.row()][square.column()];
                let which = known.iter().flatten().count();
                known[which] = Some(Crossing { track: tracks.len() as u8, place: place as u8 });
                track.stops[place] = (square, which as u8);
                if let Some(mark) = board.get(square) {
                    track.held[mark as usize] |= 1 << (MAX_SIDE + place);
                }
            }
            tracks.push(track);
        }

        let neighbours = Vec::from_iter(rules.squares().iter().map(|s| neighbours(rules, s)));
        let near = (rules.squares() - empty).iter().map(|square| neighbours[rules.index(square)]);
        let near = near.reduce(|a, b| a | b).unwrap_or(empty);
        let (counts, crosses) = Default::default();
        let mut field = Field {
            rules,
            now: Position { turn: board.turn(), hash: 1, empty, near, counts, crosses },
            earlier: Vec::new(),
            tracks,
            crossings,
            neighbours,
            patterns: Patterns::new(rules.line()),
            prospects: &PROSPECTS,
        };
        (0..field.tracks.len()).for_each(|track| field.refresh(track, u64::MAX));
        field
    }

    pub fn turn(&self) -> Mark {
        self.now.turn
    }

    /// The same for the same moves in any order.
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

    pub fn near(&self) -> SquareSet {
        self.now.near
    }

    pub fn counts(&self, mark: Mark) -> &Counts {
        &self.now.counts[mark as usize]
    }

    /// `square` has to be empty.
    #[inline]
    pub fn prospect(&self, mark: Mark, square: Square) -> &Prospect {
        self.prospects.get(self.cross(mark, square))
    }

    #[inline]
    fn cross(&self, mark: Mark, square: Square) -> Cross {
        self.now.crosses[square.row()][square.column()][mark as usize]
    }

    /// The squares where `mark` makes this threat or a greater one, which has to be a four or more.
    #[inline]
    pub fn squares_with(&self, mark: Mark, threat: Threat) -> impl Iterator<Item = Square> {
        let fours = self.counts(mark).fours.iter();
        fours.filter(move |&square| self.prospect(mark, square).threat >= threat)
    }

    /// Every square that could complete a four made by `mark` on `square`, and perhaps others.
    pub fn completions(&self, mark: Mark, square: Square) -> SquareSet {
        let mut squares = SquareSet::new();
        for (Crossing { track, place }, pattern) in
            self.crossings(square).zip(self.cross(mark, square).patterns())
        {
            // A four has one gap, so on either side that is the first square that is not the mark's.
            let Track { held, stops } = &self.tracks[usize::from(track)];
            let own = held[mark as usize] & !held[mark.opponent() as usize];
            let is_gap = |place: &usize| own >> (MAX_SIDE + place) & 1 == 0;
            let place = usize::from(place);
            let gaps = [(0..place).rfind(is_gap), (place + 1..MAX_SIDE).find(is_gap)];
            let is_empty = |place: &usize| (held[0] | held[1]) >> (MAX_SIDE + place) & 1 == 0;
            if pattern >= Pattern::Four {
                squares.extend(gaps.into_iter().flatten().filter(is_empty).map(|at| stops[at].0));
            }
        }
        squares
    }

    /// Plays an empty square for the side to move.
    pub fn play(&mut self, square: Square) {
        let (mark, index) = (self.now.turn, self.rules.index(square));
        self.earlier.extend_from_slice(std::slice::from_ref(&self.now));
        self.now.turn = mark.opponent();
        self.now.hash ^= scramble(2 * index as u64 + mark as u64);
        self.now.empty.remove(square);
        self.now.near |= self.neighbours[index];
        for mark in [Mark::X, Mark::O] {
            let old = self.prospects.get(self.cross(mark, square));
            self.now.counts[mark as usize].replace(square, old, &Prospect::default());
        }
        for Crossing { track, place } in self.crossings(square) {
            let bit = MAX_SIDE + usize::from(place);
            self.tracks[usize::from(track)].held[mark as usize] |= 1 << bit;
            self.refresh(track.into(), self.stretch() << (bit + 1 - self.rules.line()));
        }
    }

    /// Takes back the last move, which was on `square`.
    pub fn undo(&mut self, square: Square) {
        let Some(before) = self.earlier.last() else { return };
        self.now = *before;
        self.earlier.truncate(self.earlier.len() - 1);
        for Crossing { track, place } in self.crossings(square) {
            let held = &mut self.tracks[usize::from(track)].held[self.now.turn as usize];
            *held &= !(1 << (MAX_SIDE + usize::from(place)));
        }
    }

    #[inline]
    fn crossings(&self, square: Square) -> impl Iterator<Item = Crossing> + use<> {
        self.crossings[square.row()][square.column()].into_iter().map_while(|crossing| crossing)
    }

    /// A bit for each square that can share a line with the middle one.
    #[inline]
    fn stretch(&self) -> u64 {
        (1 << (2 * self.rules.line() - 1)) - 1
    }

    /// Looks again at the empty squares among these bits of a track.
    #[inline]
    fn refresh(&mut self, track: usize, bits: u64) {
        let (stretch, reach) = (self.stretch(), self.rules.line() - 1);
        let Track { held: [x, o], ref stops } = self.tracks[track];
        let (prospects, mut empty) = (self.prospects, bits & !(x | o));
        while empty != 0 {
            let bit = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let (square, which) = stops[bit - MAX_SIDE];
            let found =
                self.patterns.get(x >> (bit - reach) & stretch, o >> (bit - reach) & stretch);
            let crosses = &mut self.now.crosses[square.row()][square.column()];
            for side in 0..2 {
                let (old, new) = (crosses[side], crosses[side].with(which, found[side]));
                crosses[side] = new;
                self.now.counts[side].replace(square, prospects.get(old), prospects.get(new));
            }
        }
    }
}

/// The squares within two steps of `square`, or within three in a straight line.
fn neighbours(rules: Rules, square: Square) -> SquareSet {
    let steps = (-3..=3_isize).flat_map(|down| (-3..=3_isize).map(move |right| (down, right)));
    let is_near = |&(down, right): &(isize, isize)| {
        down.abs().max(right.abs()) < 3 || down * right == 0 || down.abs() == right.abs()
    };
    let reached = steps.filter(is_near).filter_map(|(down, right)| {
        Square::new(
            square.column().checked_add_signed(right)?,
            square.row().checked_add_signed(down)?,
        )
    });
    reached.filter(|&square| rules.contains(square)).collect()
}

/// Spreads a small number over all 64 bits.
fn scramble(number: u64) -> u64 {
    let mix = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(number + 1))).rotate_left(32)
}
