//! A pairing: disjoint pairs of squares, such that each of the attacker's lines needs a whole pair.
//!
//! The defender answers a move in a pair with its partner, so the attacker never holds both, and
//! never completes a line. That holds whoever is to move. The search for one is greedy, so failing
//! proves nothing.

use crate::engine::solver::bits::{Bits, PerSquare};
use crate::engine::solver::position::Line;

/// The cost of taking a square from a line that has this many free, where serving a line earns 8.
const HARM: [i32; 6] = [0, 0, 1000, 8, 4, 2];

/// The squares of a pairing for these lines, if one is easy to find.
pub fn find<const N: usize>(lines: &[Line<N>]) -> Option<Bits<N>> {
    if lines.len() > 64 {
        return None;
    }
    // Here a word is a set of lines.
    let mut through = PerSquare::<u64, N>::all(0);
    let mut free = [0_u8; 64];
    for (index, line) in lines.iter().enumerate() {
        line.needs.iter().for_each(|square| through[square] |= 1 << index);
        free[index] = line.len;
    }
    let mut open = Bits::<1>::from_iter(0..lines.len());
    let mut paired = Bits::NONE;

    while let Some(tightest) = open.iter().min_by_key(|&index| free[index]) {
        let mut others = lines[tightest].needs - paired;
        let mut best = None;
        for a in others.iter() {
            others = others - Bits::of(a);
            for b in others.iter() {
                let served = Bits([through[a] & through[b]]) & open;
                let squeezed = Bits([through[a] ^ through[b]]) & open;
                let harm: i32 =
                    squeezed.iter().map(|index| HARM[usize::from(free[index]).min(5)]).sum();
                let merit = served.len() as i32 * 8 - harm;
                if best.is_none_or(|(most, _, _)| merit > most) {
                    best = Some((merit, a, b));
                }
            }
        }
        let (_, a, b) = best?;
        paired |= Bits::of(a) | Bits::of(b);
        open = open - Bits([through[a] & through[b]]);
        for index in (Bits([through[a] | through[b]]) & open).iter() {
            free[index] -= 1;
            if free[index] < 2 {
                return None;
            }
        }
    }
    Some(paired)
}
