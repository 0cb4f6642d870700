//! The board as the search sees it: what each mark would make on each empty square, and counts of
//! that, kept up to date as moves are made and taken back.

#[cfg(test)]
mod tests;

use super::pattern::{Pattern, Patterns, Threat};
use crate::game::{Board, Lane, MAX_SIDE, Mark, Rules, Square, SquareSet};

/// What one mark would make on one square.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Prospect {
    /// One for each lane through the square, in the order of its [`Crossing`]s.
    pub patterns: [Pattern; 4],
    pub threat: Threat,
}

/// One mark's prospects, counted over the empty squares.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Counts {
    pub patterns: [i16; Pattern::COUNT],
    pub threats: [i16; Threat::COUNT],
    /// The squares where it makes a four or better.
    pub fours: SquareSet,
}

impl Counts {
    #[inline]
    pub fn of(&self, threat: Threat) -> i16 {
        self.threats[threat as usize]
    }

    #[inline]
    fn add(&mut self, prospect: Prospect, times: i16) {
        prospect.patterns.iter().for_each(|&pattern| self.patterns[pattern as usize] += times);
        self.threats[prospect.threat as usize] += times;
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

/// All that a move changes but for tracks and prospects, which is small enough to copy.
#[derive(Clone, Copy)]
struct Summary {
    turn: Mark,
    hash: u64,
    empty: SquareSet,
    /// The squares close to a mark, taken or not.
    near: SquareSet,
    counts: [Counts; 2],
}

type BySquare<T> = [[T; MAX_SIDE]; MAX_SIDE];

pub(super) struct Field {
    rules: Rules,
    now: Summary,
    patterns: Patterns,
    tracks: Vec<Track>,
    crossings: Box<BySquare<[Option<Crossing>; 4]>>,
    neighbours: Vec<SquareSet>,
    /// A taken square keeps the prospects that it had, for when it is empty again.
    prospects: Box<BySquare<[Prospect; 2]>>,
    /// Each move, the summary before it, and how long `changed` was then.
    moves: Vec<(Square, Summary, usize)>,
    changed: Vec<(Square, [Prospect; 2])>,
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let (rules, empty) = (board.rules(), board.legal_moves());
        let mut crossings = Box::new([[[None; 4]; MAX_SIDE]; MAX_SIDE]);
        let mut tracks = Vec::new();
        for Lane { start, step, len } in rules.lanes() {
            let beyond = !(((1 << len) - 1) << MAX_SIDE);
            let mut track = Track { held: [beyond; 2], stops: [(Square::at(0, 0), 0); MAX_SIDE] };
            for place in 0..len {
                let square = rules.square(start + place * step);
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
        let mut counts = Counts::default();
        counts.add(Prospect::default(), empty.len() as i16);
        let mut field = Field {
            rules,
            now: Summary { turn: board.turn(), hash: 1, empty, near, counts: [counts; 2] },
            patterns: Patterns::new(rules.line()),
            tracks,
            crossings,
            neighbours,
            prospects: Box::default(),
            moves: Vec::new(),
            changed: Vec::new(),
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
        self.moves.len()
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
        &self.prospects[square.row()][square.column()][mark as usize]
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
            self.crossings(square).zip(self.prospect(mark, square).patterns)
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
        self.moves.push((square, self.now, self.changed.len()));
        self.now.turn = mark.opponent();
        self.now.hash ^= scramble(2 * index as u64 + mark as u64);
        self.now.empty.remove(square);
        self.now.near |= self.neighbours[index];
        for (counts, prospect) in
            self.now.counts.iter_mut().zip(self.prospects[square.row()][square.column()])
        {
            counts.add(prospect, -1);
            counts.fours.remove(square);
        }
        for Crossing { track, place } in self.crossings(square) {
            let bit = MAX_SIDE + usize::from(place);
            self.tracks[usize::from(track)].held[mark as usize] |= 1 << bit;
            self.refresh(track.into(), self.stretch() << (bit + 1 - self.rules.line()));
        }
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        let Some((square, before, changed)) = self.moves.pop() else { return };
        self.now = before;
        for Crossing { track, place } in self.crossings(square) {
            let held = &mut self.tracks[usize::from(track)].held[before.turn as usize];
            *held &= !(1 << (MAX_SIDE + usize::from(place)));
        }
        // The lanes of a move meet nowhere else, so no square is here twice.
        for (square, prospects) in self.changed.drain(changed..) {
            self.prospects[square.row()][square.column()] = prospects;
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
        let mut empty = bits & !(x | o);
        while empty != 0 {
            let bit = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let (square, which) = stops[bit - MAX_SIDE];
            let found =
                self.patterns.get(x >> (bit - reach) & stretch, o >> (bit - reach) & stretch);
            let prospects = &mut self.prospects[square.row()][square.column()];
            self.changed.push((square, *prospects));
            for ((prospect, counts), pattern) in
                prospects.iter_mut().zip(&mut self.now.counts).zip(found)
            {
                let old =
                    std::mem::replace(&mut prospect.patterns[usize::from(which) % 4], pattern);
                counts.patterns[old as usize] -= 1;
                counts.patterns[pattern as usize] += 1;
                let threat = Threat::of(prospect.patterns);
                let old = std::mem::replace(&mut prospect.threat, threat);
                counts.threats[old as usize] -= 1;
                counts.threats[threat as usize] += 1;
                match (old >= Threat::Four, threat >= Threat::Four) {
                    (false, true) => _ = counts.fours.insert(square),
                    (true, false) => _ = counts.fours.remove(square),
                    _ => {}
                }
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
