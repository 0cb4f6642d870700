//! How the searches divide the nodes of a turn.
//!
//! A full search ends only where most of its lines of play soon reach a pairing. On a board too large
//! for that, only a win can be proved, and the searches for one are the better bet. So the full search
//! starts with little there, and takes the lead once pairings turn up near the root.

use super::prover::Prover;

/// A pairing within this many moves of the root shows that a full search is getting somewhere. On the
/// empty 9×9 with five in a row the first are 13 moves off, and on 15×15 over a hundred.
const NEAR: usize = 16;

#[derive(Clone, Copy)]
pub struct Shares {
    /// For each role.
    pub full: u64,
    /// For each role.
    pub threats: u64,
    /// For alpha-beta, which looks for both roles at once.
    pub proposals: u64,
}

impl Shares {
    /// The search that leads gets all of `nodes`, and each of the others a part as well.
    pub fn of<const N: usize>(nodes: u64, prover: &Prover<N>) -> Shares {
        // `N` counts the words that hold the root's empty squares, a bit for each.
        let has_over_64_empty_squares = N > 1;
        if !has_over_64_empty_squares {
            Shares { full: nodes, threats: nodes / 16, proposals: 0 }
        } else if prover.nearest_pairing() <= NEAR {
            Shares { full: nodes, threats: nodes / 16, proposals: nodes / 8 }
        } else {
            Shares { full: nodes / 16, threats: nodes / 4, proposals: nodes }
        }
    }
}
