//! How far the attacker may look.

/// A greater reach answers for every lesser one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Threat-space search: this many threats deep, with only the attacker's best few moves. The
    /// defender still gets every move, so a win is as certain as ever, but a failure of the
    /// attacker proves nothing.
    Threats(u8),
    /// With only the move that the proposer names for the attacker. The search gives up where there
    /// is none, so any answer is exact.
    Proposed,
    /// To the end of the game, with every move. The answer is exact.
    Full,
}

impl Reach {
    /// What is left after a move with this cost. `None` if that is beyond it.
    pub fn less(self, cost: u8) -> Option<Reach> {
        match self {
            Reach::Threats(left) => left.checked_sub(cost).map(Reach::Threats),
            Reach::Proposed | Reach::Full => Some(self),
        }
    }
}
