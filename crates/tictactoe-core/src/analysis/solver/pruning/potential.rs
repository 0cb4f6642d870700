//! The potential of Erdős and Selfridge: a line that needs `n` more squares weighs 2⁻ⁿ.
//!
//! A completed line weighs one. So a defender that can keep the attacker's total below one never
//! loses, and [`is_too_low`] says when it can. The same weights also order the moves.

use crate::analysis::solver::bits::PerSquare;
use crate::analysis::solver::line::Line;
use crate::analysis::solver::position::{Position, Role};

/// The weight of a completed line. The longest line, of 20, then weighs 1.
const ONE: u32 = 1 << 20;
/// What a block gains, in the order of moves, for each line fewer that it leaves without a pair.
const PAIRED: u32 = ONE * 3 / 16;

/// A block after which no pairing was found.
pub struct Miss {
    pub block: usize,
    /// How many lines went without a pair.
    pub unpaired: usize,
}

pub fn weight<const N: usize>(line: &Line<N>) -> u32 {
    ONE >> line.short
}

fn total<const N: usize>(lines: &[Line<N>]) -> u32 {
    lines.iter().map(weight).sum()
}

/// Whether the attacker, to move, is too weak ever to complete a line.
///
/// The attacker's move at most doubles the total, which leaves it below one. From then on the
/// defender takes the square with the most weight through it, and so removes at least as much as
/// the attacker's next move adds. The total stays below one, which a completed line would weigh.
pub fn is_too_low<const N: usize>(lines: &[Line<N>]) -> bool {
    total(lines) < ONE / 2
}

/// Whether a pairing is likely enough to be worth looking for.
pub fn is_low<const N: usize>(lines: &[Line<N>]) -> bool {
    total(lines) < 3 * ONE
}

/// The weight through each square, which is the order to try moves in.
pub fn by_square<const N: usize>(position: &Position<N>, misses: &[Miss]) -> PerSquare<u32, N> {
    // The attacker's lines count for more, whichever side is to move.
    let (my_share, their_share) = match position.turn {
        Role::Attacker => (2, 1),
        Role::Defender => (3, 4),
    };
    let mut weights = PerSquare::all(0);
    add_weights(&mut weights, &position.mine, my_share);
    add_weights(&mut weights, &position.theirs, their_share);

    let most_unpaired = misses.iter().map(|miss| miss.unpaired).max().unwrap_or(0);
    for miss in misses {
        weights[miss.block] += PAIRED * (most_unpaired - miss.unpaired) as u32;
    }
    weights
}

fn add_weights<const N: usize>(weights: &mut PerSquare<u32, N>, lines: &[Line<N>], share: u32) {
    for line in lines {
        for square in line.needs.iter() {
            weights[square] += share * weight(line);
        }
    }
}
