//! The potential of Erdős and Selfridge: a line that needs `n` more squares weighs 2⁻ⁿ.

use crate::engine::solver::bits::PerSquare;
use crate::engine::solver::position::{Line, Position, Role};

/// The weight of a completed line.
const ONE: u32 = 1 << 20;
/// What a block gains, in the order of moves, for each line fewer that it leaves without a pair.
const PAIRED: u32 = ONE * 3 / 16;

pub fn weight<const N: usize>(line: &Line<N>) -> u32 {
    ONE >> line.len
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

/// The weight through each square, which is the order to try moves in. `misses` holds some blocks,
/// each with the number of lines that it leaves without a pair.
pub fn by_square<const N: usize>(
    position: &Position<N>,
    misses: &[(usize, usize)],
) -> PerSquare<u32, N> {
    let mut weights = PerSquare::all(0);
    // The attacker's lines count for more, whichever side is to move.
    let shares = match position.turn {
        Role::Attacker => [2, 1],
        Role::Defender => [3, 4],
    };
    for (lines, share) in [&position.mine, &position.theirs].into_iter().zip(shares) {
        for line in lines {
            line.needs.iter().for_each(|square| weights[square] += share * weight(line));
        }
    }
    let most = misses.iter().map(|&(_, missed)| missed).max().unwrap_or(0);
    for &(block, missed) in misses {
        weights[block] += PAIRED * (most - missed) as u32;
    }
    weights
}
