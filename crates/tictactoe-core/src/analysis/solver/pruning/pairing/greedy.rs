//! The greedy search for a pairing. It gives a pair to one line after another, the line with the
//! fewest free squares first, and never takes a pair back. Local search costs more, and finds fewer.
//!
//! A `Bits<N>` is a set of squares, as everywhere. A `Bits<L>` is a set of lines, by their indexes.

use crate::analysis::solver::bits::{Bits, PerSquare};
use crate::analysis::solver::line::Line;

/// An attempt that only just fails is made again with the missed lines first, up to this many times
/// in all.
const ATTEMPTS: usize = 3;
/// How many lines such an attempt may miss.
const NEAR_MISS: usize = 2;

/// The merit of a pair for each line that it serves.
const SERVING: i32 = 8;
/// The cost of taking one square from a line that has so many free.
const HARM_TO_TWO: i32 = 1000;
const HARM_TO_THREE: i32 = 8;
const HARM_TO_FOUR: i32 = 4;
const HARM_TO_MORE: i32 = 2;
/// The cost of using a square that the attacker has yet to try. The pairs make up the zone, and the
/// attacker's moves outside it are skipped.
const UNTRIED: i32 = 8;

pub struct Greedy<'a, const N: usize, const L: usize> {
    lines: &'a [Line<N>],
    /// The lines through each square.
    through: &'a PerSquare<Bits<L>, N>,
    /// Every line, before any square is paired.
    at_start: Waiting<L>,
    untried: Bits<N>,
    attempts: usize,
    /// Those of the latest attempt.
    pub pairs: Vec<[usize; 2]>,
}

/// What one attempt came to.
struct Attempt<const N: usize, const L: usize> {
    paired: Bits<N>,
    missed: Bits<L>,
}

impl<'a, const N: usize, const L: usize> Greedy<'a, N, L> {
    pub fn new(lines: &'a [Line<N>], through: &'a PerSquare<Bits<L>, N>, untried: Bits<N>) -> Self {
        let mut at_start = Waiting::NONE;
        for (index, line) in lines.iter().enumerate() {
            at_start.add(index, line.short);
        }
        Greedy { lines, through, at_start, untried, attempts: 0, pairs: Vec::with_capacity(32 * N) }
    }

    /// What all its attempts have cost.
    pub fn nodes(&self) -> u64 {
        let per_attempt = (self.lines.len() * L).div_ceil(64);
        (self.attempts * per_attempt) as u64
    }

    /// The squares of a pairing for all but the `blocked` lines, or else the fewest lines missed.
    pub fn pair(&mut self, blocked: Bits<L>) -> Result<Bits<N>, usize> {
        let mut urgent = Bits::NONE;
        let mut fewest_missed = usize::MAX;
        for _ in 0..ATTEMPTS {
            self.attempts += 1;
            let Attempt { paired, missed } = self.attempt(blocked, urgent);
            if missed.is_empty() {
                return Ok(paired);
            }
            fewest_missed = fewest_missed.min(missed.len());
            if missed.len() > NEAR_MISS || missed.is_within(urgent) {
                break;
            }
            urgent |= missed;
        }
        Err(fewest_missed)
    }

    fn attempt(&mut self, blocked: Bits<L>, urgent: Bits<L>) -> Attempt<N, L> {
        self.pairs.clear();
        let mut paired = Bits::NONE;
        let mut missed = Bits::NONE;
        let mut waiting = self.at_start;
        waiting.remove(blocked);
        while let Some(index) = waiting.tightest(urgent) {
            let free = self.lines[index].needs - paired;
            if let Some((a, b)) = self.best_pair(free, &waiting) {
                self.pairs.push([a, b]);
                paired |= Bits::of(a) | Bits::of(b);
                waiting.remove(self.through[a] & self.through[b]);
                waiting.take_a_square_from(self.through[a] | self.through[b]);
            } else {
                missed |= Bits::of(index);
                waiting.remove(Bits::of(index));
            }
        }
        Attempt { paired, missed }
    }

    /// The two of these squares that serve the most lines, and take least from the others.
    fn best_pair(&self, free: Bits<N>, waiting: &Waiting<L>) -> Option<(usize, usize)> {
        if free.len() <= 2 {
            let mut squares = free.iter();
            return Some((squares.next()?, squares.next()?));
        }
        let all_waiting = waiting.all();
        let cost = |square| if self.untried.has(square) { UNTRIED } else { 0 };
        let mut best = None;
        let mut best_merit = i32::MIN;
        let mut later = free;
        for a in free.iter() {
            later -= Bits::of(a);
            for b in later.iter() {
                let served = self.through[a] & self.through[b] & all_waiting;
                let squeezed = (self.through[a] | self.through[b]) - served;
                let gain = served.len() as i32 * SERVING;
                let merit = gain - waiting.harm_to(squeezed) - cost(a) - cost(b);
                // Of equals the last is furthest from the centre, where squares are in demand.
                if merit >= best_merit {
                    best = Some((a, b));
                    best_merit = merit;
                }
            }
        }
        best
    }
}

/// The lines that still lack a pair, by how many of their squares are free. A line in `more` counts
/// as `four` once it loses a square, even if it had six, which only sways the choice of pairs.
#[derive(Clone, Copy)]
struct Waiting<const L: usize> {
    /// Two or fewer.
    two: Bits<L>,
    three: Bits<L>,
    four: Bits<L>,
    more: Bits<L>,
}

impl<const L: usize> Waiting<L> {
    const NONE: Self =
        Waiting { two: Bits::NONE, three: Bits::NONE, four: Bits::NONE, more: Bits::NONE };

    fn add(&mut self, index: usize, free: u8) {
        let lines = match free {
            ..=2 => &mut self.two,
            3 => &mut self.three,
            4 => &mut self.four,
            5.. => &mut self.more,
        };
        *lines |= Bits::of(index);
    }

    fn all(&self) -> Bits<L> {
        self.two | self.three | self.four | self.more
    }

    /// The line to pair next. One with just two free squares has no choice, so it goes even before
    /// the `urgent` ones.
    fn tightest(&self, urgent: Bits<L>) -> Option<usize> {
        let order = [self.two, self.all() & urgent, self.three, self.four, self.more];
        order.iter().find_map(|lines| lines.first())
    }

    fn remove(&mut self, lines: Bits<L>) {
        self.two -= lines;
        self.three -= lines;
        self.four -= lines;
        self.more -= lines;
    }

    /// Moves each of these lines to the next tighter group.
    fn take_a_square_from(&mut self, lines: Bits<L>) {
        self.two |= self.three & lines;
        self.three = (self.three - lines) | (self.four & lines);
        self.four = (self.four - lines) | (self.more & lines);
        self.more -= lines;
    }

    /// The cost of taking a square from each of these lines.
    fn harm_to(&self, lines: Bits<L>) -> i32 {
        let count = |kind: Bits<L>| (lines & kind).len() as i32;
        count(self.two) * HARM_TO_TWO
            + count(self.three) * HARM_TO_THREE
            + count(self.four) * HARM_TO_FOUR
            + count(self.more) * HARM_TO_MORE
    }
}
