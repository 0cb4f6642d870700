//! What the table knows a position by: a hash of 96 bits.
//!
//! It hashes the open lines and not the marks, so it serves all the boards that reduce to one
//! position. Each line is hashed by itself and the results are added, so their order is ignored.

use super::line::Line;
use super::position::Position;

/// All of it tells positions apart, and two parts also say where to look.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub bucket: u32,
    pub shard: u32,
    rest: u32,
}

impl Key {
    pub fn of<const N: usize>(position: &Position<N>) -> Key {
        let first = FIRST.position(position);
        let second = SECOND.position(position);
        Key { bucket: first as u32, shard: (first >> 32) as u32, rest: second as u32 }
    }

    /// Tells apart races that differ only in their length.
    pub fn with_moves_left(self, moves: usize) -> Key {
        Key { rest: self.rest ^ moves as u32, ..self }
    }
}

/// One hash function of 64 bits.
struct Hash {
    my_seed: u64,
    their_seed: u64,
    multipliers: [u64; 2],
}

// Any odd numbers with well-mixed bits would do.
const A: u64 = 0x9e37_79b9_7f4a_7c15;
const B: u64 = 0xbf58_476d_1ce4_e5b9;
const C: u64 = 0x94d0_49bb_1331_11eb;
const D: u64 = 0xd6e8_feb8_6659_fd93;

const FIRST: Hash = Hash { my_seed: A, their_seed: B, multipliers: [C, D] };
const SECOND: Hash = Hash { my_seed: C, their_seed: D, multipliers: [B, A] };

impl Hash {
    fn position<const N: usize>(&self, position: &Position<N>) -> u64 {
        let role = position.turn as u64;
        let mine = self.lines(&position.mine, self.my_seed).wrapping_add(role);
        let theirs = self.lines(&position.theirs, self.their_seed).wrapping_add(role);
        folded_multiply(mine ^ self.their_seed, self.multipliers[0]).wrapping_add(theirs)
    }

    fn lines<const N: usize>(&self, lines: &[Line<N>], seed: u64) -> u64 {
        let mut sum: u64 = 0;
        for line in lines {
            let mut hash = seed;
            for word in &line.needs.0 {
                hash = folded_multiply(hash ^ word, self.multipliers[0]);
                hash = folded_multiply(hash, self.multipliers[1]);
            }
            sum = sum.wrapping_add(hash);
        }
        sum
    }
}

/// The two halves of the whole product, laid over each other. That mixes every bit into every other.
#[inline]
fn folded_multiply(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    let (low, high) = (product as u64, (product >> 64) as u64);
    low ^ high
}
