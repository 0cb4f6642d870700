//! The answer for one position, with its relevance zone.
//!
//! The zone is the empty squares that a proof depends on: it still holds if the side that fails is
//! given every square outside. So once one move has failed, any move outside that proof's zone
//! fails in the same way, and need not be tried.

use super::bits::Bits;
use super::position::{Line, Role};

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
    /// grows until the squares outside it leave each of that side's `lines` two short.
    pub fn forced_failure(mut zone: Bits<N>, lines: &[Line<N>]) -> Self {
        for line in lines {
            let missing = 2_usize.saturating_sub((line.needs & zone).len());
            zone |= (line.needs - zone).iter().take(missing).collect();
        }
        Proof::failure(zone)
    }
}
