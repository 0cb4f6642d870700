//! The answer for one position, with its relevance zone.
//!
//! The zone is the empty squares that a proof depends on: it still holds if the side that fails is
//! given every square outside. So once one move has failed, any move outside that proof's zone
//! fails in the same way, and need not be tried.
//!
//! For the attacker's wins such a zone would have to take in all of the defender's lines, and would
//! spare nothing. So their zones promise less. Of the squares outside, the defender may be given
//! any that are on none of its lines, and just one other. That one is enough to skip the moves
//! outside the zone. A failure that has done so has spent it, and takes in all of those lines.

use super::bits::Bits;
use super::position::{Line, Position, Role};

/// How far the attacker may look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// This many threats deep, with only its best few moves. The defender still gets every move,
    /// so a win is as certain as ever, but a failure of the attacker proves nothing.
    Threats(u8),
    /// To the end of the game, with every move. The answer is exact.
    Full,
}

impl Reach {
    pub fn less(self, cost: u8) -> Option<Reach> {
        match self {
            Reach::Threats(left) => left.checked_sub(cost).map(Reach::Threats),
            Reach::Full => Some(Reach::Full),
        }
    }
}

/// How many marks outside a zone, and on its own lines, the side that fails may be given.
pub fn marks_given(loser: Role) -> usize {
    match loser {
        Role::Attacker => usize::from(u8::MAX),
        Role::Defender => 1,
    }
}

/// Whether the side to move reaches the aim of its role.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Succeeds,
    Fails,
}

#[derive(Clone, Copy)]
pub struct Proof<const N: usize> {
    pub verdict: Verdict,
    /// A move that succeeds. `None` if all do, or none does.
    pub square: Option<u16>,
    pub zone: Bits<N>,
}

impl<const N: usize> Proof<N> {
    /// `square` succeeds, by a proof with this zone.
    pub fn success(square: usize, zone: Bits<N>) -> Self {
        Proof {
            verdict: Verdict::Succeeds,
            square: Some(square as u16),
            zone: zone | Bits::of(square),
        }
    }

    /// Every move succeeds.
    pub fn any_move(zone: Bits<N>) -> Self {
        Proof { verdict: Verdict::Succeeds, square: None, zone }
    }

    pub fn failure(zone: Bits<N>) -> Self {
        Proof { verdict: Verdict::Fails, square: None, zone }
    }

    /// The role that reaches its aim, if the side to move has `turn`.
    pub fn winner(&self, turn: Role) -> Role {
        match self.verdict {
            Verdict::Succeeds => turn,
            Verdict::Fails => turn.opponent(),
        }
    }

    /// A failure under a threat. That forces only a side that cannot win at once, so the zone
    /// grows until the squares that this side may be given leave each of its lines two short.
    pub fn forced_failure(mut zone: Bits<N>, position: &Position<N>) -> Self {
        let is_at_risk = |line: &&Line<N>| usize::from(line.len) <= marks_given(position.turn) + 1;
        for line in position.mine.iter().filter(is_at_risk) {
            let missing = 2_usize.saturating_sub((line.needs & zone).len());
            zone |= (line.needs - zone).iter().take(missing).collect();
        }
        Proof::failure(zone)
    }
}
