//! The answer for one position, with its relevance zone: the empty squares that it depends on.
//!
//! Here four in a row win. O has tried a1, and X refutes that with e2, which threatens both b2 and
//! f2. That proof uses only the three squares marked #.
//!
//! ```text
//!   a b c d e f
//! 1 O . . . . .
//! 2 . # X X # #
//! 3 . . . . . .
//! 4 . . . . . O
//! ```
//!
//! So it would hold even if O had one more mark somewhere else. An extra mark never hurts, so O
//! would do no better by playing there in place of a1. Of all its moves, only three are left to try.
//!
//! # What a zone promises
//!
//! The proof still holds if the side that fails is given squares outside the zone. How many depends
//! on the side:
//!
//! - An attacker that fails may be given all of them.
//! - A defender that fails may be given those that are on none of its lines, and one other. With
//!   more it could make a line of its own, unless the zone took in all of its lines, and such a
//!   zone would spare no moves.
//!
//! Above, that one other square was used up: it stood for each move that O did not get to try. So
//! the proof that all of O's moves fail can give O no square on its lines, and its own zone takes in
//! all of them.

use super::bits::Bits;
use super::position::{Position, Role};

/// How many squares outside a zone, and on its own lines, the side that fails may be given.
pub fn squares_given(loser: Role) -> usize {
    const MORE_THAN_ANY_LINE: usize = 255;
    match loser {
        Role::Attacker => MORE_THAN_ANY_LINE,
        Role::Defender => 1,
    }
}

#[derive(Clone, Copy)]
pub struct Proof<const N: usize> {
    /// Whether the side to move reaches the aim of its role.
    pub succeeds: bool,
    /// A move that succeeds. `None` if all do, or none does.
    pub square: Option<u16>,
    pub zone: Bits<N>,
}

impl<const N: usize> Proof<N> {
    /// `square` succeeds, by a proof with this zone.
    pub fn success(square: usize, zone: Bits<N>) -> Self {
        Proof { succeeds: true, square: Some(square as u16), zone: zone | Bits::of(square) }
    }

    /// Every move succeeds.
    pub fn any_move(zone: Bits<N>) -> Self {
        Proof { succeeds: true, square: None, zone }
    }

    /// Every move fails.
    pub fn failure(zone: Bits<N>) -> Self {
        Proof { succeeds: false, square: None, zone }
    }

    /// A failure under a threat, where only the block was tried.
    ///
    /// A threat forces only a side that cannot win at once. So whatever this side is given, each of
    /// its lines has to stay two squares short. A line with fewer in the zone joins it whole: to
    /// pick two squares would take an order, which the checker of proofs would have to share.
    pub fn forced_failure(zone: Bits<N>, position: &Position<N>) -> Self {
        const SAFELY_SHORT: usize = 2;
        let mut grown = zone;
        for line in &position.mine {
            let short_after_gifts =
                usize::from(line.short).saturating_sub(squares_given(position.turn));
            if short_after_gifts < SAFELY_SHORT && (line.needs & zone).len() < SAFELY_SHORT {
                grown |= line.needs;
            }
        }
        Proof::failure(grown)
    }

    /// The role that reaches its aim, if the side to move has `turn`.
    pub fn winner(&self, turn: Role) -> Role {
        if self.succeeds { turn } else { turn.opponent() }
    }
}
