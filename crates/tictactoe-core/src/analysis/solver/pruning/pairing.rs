//! A pairing strategy: disjoint pairs of squares, such that each of the attacker's lines needs a
//! whole pair. Here four in a row win, and both squares of a pair have the same letter:
//!
//! ```text
//! . . a a b b . .      each of the five lines takes in both a, or both b
//! ```
//!
//! The defender answers a move in a pair with its partner, so the attacker never holds both, and
//! never completes a line. That holds whoever is to move. A defender that is to move also has one
//! block in hand, and the lines through that square need no pair. The proof uses only the pairs and
//! the block, so they are its zone.
//!
//! The search for a pairing is greedy, so failing proves nothing. But the fewer lines it misses
//! after a block, the sooner a pairing is likely to appear, and that orders the defender's moves.

mod greedy;

use std::cmp::Reverse;

use super::potential::{self, Miss};
use crate::analysis::solver::bits::{Bits, PerSquare};
use crate::analysis::solver::line;
use crate::analysis::solver::position::{Position, Role};
use crate::analysis::solver::proof::Proof;
use greedy::Greedy;

/// How many of its strongest blocks the defender tries.
const BLOCKS: usize = 12;

/// What a search for a pairing came to.
pub struct Survey<const N: usize> {
    pub proof: Option<Proof<N>>,
    /// The pairs of that proof.
    pub pairs: Vec<[usize; 2]>,
    /// The blocks that were tried in vain.
    pub misses: Vec<Miss>,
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
    let lines = position.attackers_lines();
    match lines.len() {
        0..=64 if potential::is_low(lines) => survey_in::<N, 1>(position, blocks, untried),
        65..=256 if potential::is_low(lines) => survey_in::<N, 4>(position, blocks, untried),
        _ => Survey { proof: None, pairs: Vec::new(), misses: Vec::new(), nodes: 0 },
    }
}

/// `L` words hold a bit for each of the attacker's lines.
#[inline(never)] // To keep its arrays off every frame of the recursion.
fn survey_in<const N: usize, const L: usize>(
    position: &Position<N>,
    blocks: Bits<N>,
    untried: Bits<N>,
) -> Survey<N> {
    let lines = position.attackers_lines();
    let mut through = PerSquare::all(Bits::<L>::NONE);
    let mut weights = PerSquare::all(0);
    for (index, line) in lines.iter().enumerate() {
        for square in line.needs.iter() {
            through[square] |= Bits::of(index);
            weights[square] += potential::weight(line);
        }
    }
    let mut greedy = Greedy::new(lines, &through, untried);

    let mut misses = Vec::new();
    let proof = match position.turn {
        Role::Attacker => greedy.pair(Bits::NONE).ok().map(Proof::failure),
        Role::Defender => {
            let mut blocks = blocks & line::squares(lines);
            let mut proof = None;
            while proof.is_none()
                && misses.len() < BLOCKS
                && let Some(block) = heaviest(blocks, &weights)
            {
                blocks -= Bits::of(block);
                match greedy.pair(through[block]) {
                    Ok(paired) => proof = Some(Proof::success(block, paired)),
                    Err(unpaired) => misses.push(Miss { block, unpaired }),
                }
            }
            proof
        }
    };
    Survey { proof, misses, nodes: greedy.nodes(), pairs: greedy.pairs }
}

/// The first of the squares with the most weight.
fn heaviest<const N: usize>(squares: Bits<N>, weights: &PerSquare<u32, N>) -> Option<usize> {
    squares.iter().min_by_key(|&square| Reverse(weights[square]))
}
