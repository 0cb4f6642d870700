//! A pairing: disjoint pairs of squares, such that each of the attacker's lines needs a whole pair.
//!
//! The defender answers a move in a pair with its partner, so the attacker never holds both, and
//! never completes a line. That holds whoever is to move. A defender that is to move also has one
//! block in hand, and the lines through that square need no pair. The proof uses only the pairs and
//! the block, so they are its zone.
//!
//! The search for a pairing is greedy, so failing proves nothing. But the fewer lines it misses
//! after a block, the sooner a pairing is likely to appear, and that orders the defender's moves.

use std::cmp::Reverse;

use super::potential;
use crate::engine::solver::bits::{Bits, PerSquare};
use crate::engine::solver::position::{self, Line, Position, Role};
use crate::engine::solver::proof::Proof;

/// How many of its strongest blocks the defender tries.
const BLOCKS: usize = 12;
/// An attempt that misses no more than `NEAR` lines is made again with those first, up to this many
/// times in all.
const ATTEMPTS: usize = 3;
const NEAR: usize = 2;
/// The merit of a pair for each line that it serves.
const SERVING: i32 = 8;
/// The cost of taking a square from a line with two free, three, four, and more.
const HARM: [i32; 4] = [1000, 8, 4, 2];
/// The cost of each square that the attacker has yet to try. Left out of the zone, it never will.
const UNTRIED: i32 = 8;

/// What a search for a pairing came to.
pub struct Survey<const N: usize> {
    pub proof: Option<Proof<N>>,
    /// Each block that was tried in vain, and how many lines then went without a pair.
    pub misses: Vec<(usize, usize)>,
    /// What the search cost.
    pub nodes: u64,
}

/// Looks for a pairing in a position with no four, after one of the `blocks` if the defender is to
/// move. It tries to leave out the `untried` squares.
pub fn survey<const N: usize>(
    position: &Position<N>,
    blocks: Bits<N>,
    untried: Bits<N>,
) -> Survey<N> {
    let lines = position.attackers();
    match lines.len() {
        0..=64 if potential::is_low(lines) => Pairer::<N, 1>::survey(position, blocks, untried),
        65..=256 if potential::is_low(lines) => Pairer::<N, 4>::survey(position, blocks, untried),
        _ => Survey { proof: None, misses: Vec::new(), nodes: 0 },
    }
}

/// A `Bits<N>` is a set of squares, as everywhere, and a `Bits<L>` a set of places in `lines`.
struct Pairer<'a, const N: usize, const L: usize> {
    lines: &'a [Line<N>],
    through: &'a PerSquare<Bits<L>, N>,
    /// The lines that need two squares, three, four, and more.
    by_need: [Bits<L>; 4],
    untried: Bits<N>,
    attempts: usize,
}

impl<const N: usize, const L: usize> Pairer<'_, N, L> {
    #[inline(never)] // To keep its arrays off every frame of the recursion.
    fn survey(position: &Position<N>, blocks: Bits<N>, untried: Bits<N>) -> Survey<N> {
        let lines = position.attackers();
        let (mut through, mut by_need) = (PerSquare::all(Bits::NONE), [Bits::NONE; 4]);
        let mut weights = PerSquare::<u32, N>::all(0);
        for (index, line) in lines.iter().enumerate() {
            by_need[usize::from(line.len).clamp(2, 5) - 2] |= Bits::of(index);
            for square in line.needs.iter() {
                through[square] |= Bits::of(index);
                weights[square] += potential::weight(line);
            }
        }
        let mut pairer = Pairer::<N, L> { lines, through: &through, by_need, untried, attempts: 0 };

        let (mut blocks, mut misses) = (blocks & position::squares(lines), Vec::new());
        let proof = match position.turn {
            Role::Attacker => pairer.pair(Bits::NONE).ok().map(Proof::failure),
            Role::Defender => (0..BLOCKS).find_map(|_| {
                let block = blocks.iter().min_by_key(|&square| Reverse(weights[square]))?;
                blocks = blocks - Bits::of(block);
                let paired =
                    pairer.pair(through[block]).map_err(|missed| misses.push((block, missed)));
                Some(Proof::success(block, paired.ok()?))
            }),
        };
        Survey { proof, misses, nodes: (pairer.attempts * (lines.len() * L).div_ceil(64)) as u64 }
    }

    /// The squares of a pairing for all but the `blocked` lines, or else the fewest lines missed.
    fn pair(&mut self, blocked: Bits<L>) -> Result<Bits<N>, usize> {
        let (mut urgent, mut fewest) = (Bits::NONE, usize::MAX);
        for _ in 0..ATTEMPTS {
            self.attempts += 1;
            let (paired, missed) = self.attempt(blocked, urgent);
            if missed.is_empty() {
                return Ok(paired);
            }
            fewest = fewest.min(missed.len());
            if missed.len() > NEAR || missed.is_within(urgent) {
                break;
            }
            urgent |= missed;
        }
        Err(fewest)
    }

    /// Gives a pair to one line after another, the tightest and the `urgent` first. Returns the
    /// squares paired and the lines missed.
    fn attempt(&self, blocked: Bits<L>, urgent: Bits<L>) -> (Bits<N>, Bits<L>) {
        let (mut paired, mut missed) = (Bits::NONE, Bits::NONE);
        // The lines that still lack a pair, by how many free squares they have.
        let mut waiting = self.by_need.map(|lines| lines - blocked);
        loop {
            let [two, three, four, more] = waiting;
            let order = [two, (three | four | more) & urgent, three, four, more];
            let Some(index) = order.into_iter().find_map(Bits::first) else {
                return (paired, missed);
            };
            let Some((a, b)) = self.best_pair(self.lines[index].needs - paired, waiting) else {
                missed |= Bits::of(index);
                waiting = waiting.map(|lines| lines - missed);
                continue;
            };
            paired |= Bits::of(a) | Bits::of(b);
            let (a, b) = (self.through[a], self.through[b]);
            let (served, touched) = (a & b, a | b);
            // A line that loses a square moves down one place.
            let tighten = |lines: Bits<L>, looser: Bits<L>| (lines - touched) | (looser & touched);
            let [three, four, more] = [tighten(three, four), tighten(four, more), more - touched];
            waiting = [two | (waiting[1] & touched), three, four, more].map(|lines| lines - served);
        }
    }

    /// The two of these squares that serve the most lines, and take least from the others.
    fn best_pair(&self, mut free: Bits<N>, waiting: [Bits<L>; 4]) -> Option<(usize, usize)> {
        if free.len() <= 2 {
            return free.first().zip(free.iter().nth(1));
        }
        let all = waiting.into_iter().fold(Bits::NONE, |all, lines| all | lines);
        let untried = |square| i32::from(self.untried.has(square)) * UNTRIED;
        let (mut best, mut most) = (None, i32::MIN);
        for a in free.iter() {
            free = free - Bits::of(a);
            for b in free.iter() {
                let served = self.through[a] & self.through[b] & all;
                let squeezed = (self.through[a] | self.through[b]) - served;
                let harm: i32 =
                    (0..4).map(|i| (squeezed & waiting[i]).len() as i32 * HARM[i]).sum();
                let merit = served.len() as i32 * SERVING - harm - untried(a) - untried(b);
                // Of equals the last is furthest from the centre, where squares are in demand.
                if merit >= most {
                    (best, most) = (Some((a, b)), merit);
                }
            }
        }
        best
    }
}
