//! Square `a` dominates `b` if every open line through `b`, of either side, passes through `a` too.
//!
//! Then `a` is as good a move as `b`. Take `a`, and follow the plan for `b` with the two squares
//! swapped. Each line that the plan completes through `b` holds both squares, so it is completed
//! all the same, and each of the opponent's lines through `b` is blocked at `a`.

use crate::engine::solver::bits::{Bits, PerSquare};
use crate::engine::solver::position::{self, Position};

/// The moves worth trying, each with the other squares that it stands for.
pub fn moves<const N: usize>(position: &Position<N>) -> (Bits<N>, PerSquare<Bits<N>, N>) {
    let mut dominators = PerSquare::<_, N>::all(Bits::ALL);
    for line in position.mine.iter().chain(&position.theirs) {
        line.needs.iter().for_each(|square| dominators[square] &= line.needs);
    }

    // Squares on just the same lines dominate each other; dropping one at a time keeps the last.
    let live = position::squares(&position.mine) | position::squares(&position.theirs);
    let mut moves = live;
    for square in live.iter() {
        if dominators[square].meets(moves - Bits::of(square)) {
            moves = moves - Bits::of(square);
        }
    }
    let mut stands_for = PerSquare::all(Bits::NONE);
    for square in (live - moves).iter() {
        if let Some(better) = (dominators[square] & moves).first() {
            stands_for[better] |= Bits::of(square);
        }
    }
    (moves, stands_for)
}
