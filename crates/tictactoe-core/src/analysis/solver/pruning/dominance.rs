//! Square `a` dominates `b` if every open line through `b`, of either side, passes through `a` too.
//!
//! Then `a` is as good a move as `b`. Take `a`, and follow the plan for `b` with the two squares
//! swapped. Each line that the plan completes through `b` holds both squares, so it is completed
//! all the same, and each of the opponent's lines through `b` is blocked at `a`.

use crate::analysis::solver::bits::{Bits, PerSquare};
use crate::analysis::solver::line;
use crate::analysis::solver::position::Position;

pub struct Dominance<const N: usize> {
    /// The moves worth trying.
    pub moves: Bits<N>,
    /// For each of those, the squares that are left out in its favour.
    pub stands_for: PerSquare<Bits<N>, N>,
}

impl<const N: usize> Dominance<N> {
    pub fn of(position: &Position<N>) -> Self {
        let mut dominators = PerSquare::<_, N>::all(Bits::ALL);
        for lines in [&position.mine, &position.theirs] {
            for line in lines {
                for square in line.needs.iter() {
                    dominators[square] &= line.needs;
                }
            }
        }

        // Squares on just the same lines dominate each other; dropping one at a time keeps the last.
        let live = line::squares(&position.mine) | line::squares(&position.theirs);
        let mut moves = live;
        for square in live.iter() {
            let others = moves - Bits::of(square);
            if dominators[square].meets(others) {
                moves = others;
            }
        }

        let mut stands_for = PerSquare::all(Bits::NONE);
        for square in (live - moves).iter() {
            if let Some(better) = (dominators[square] & moves).first() {
                stands_for[better] |= Bits::of(square);
            }
        }
        Dominance { moves, stands_for }
    }
}
