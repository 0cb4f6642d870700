//! The moves still worth trying in a position, and the zone of those that have failed.

use std::cmp::Reverse;

use super::bits::Bits;

use super::position::Position;
use super::proof::Proof;
use super::pruning::symmetry::Symmetries;
use super::pruning::{dominance, potential};

pub struct Moves<const N: usize> {
    /// Best first: each square, with the squares that it dominates.
    ranked: Vec<(usize, Bits<N>)>,
    /// The squares inside the zone of every failure so far.
    hopeful: Bits<N>,
    zone: Bits<N>,
}

impl<const N: usize> Moves<N> {
    /// The moves among `hopeful`, where all others fail by a proof with this `zone`. `misses` are
    /// from the search for a pairing.
    #[inline(never)] // To keep its arrays off every frame of the recursion.
    pub fn new(
        position: &Position<N>,
        symmetries: &Symmetries,
        hopeful: Bits<N>,
        zone: Bits<N>,
        misses: &[(usize, usize)],
    ) -> Self {
        let (moves, stands_for) = dominance::moves(position);
        let distinct = symmetries.distinct(position.played, moves);
        let weights = potential::by_square(position, misses);
        let matter = distinct.iter().filter(|&s| hopeful.has(s) || hopeful.meets(stands_for[s]));
        let mut ranked = Vec::with_capacity(distinct.len());
        ranked.extend(matter.map(|square| (square, stands_for[square])));
        ranked.sort_by_key(|&(square, _)| Reverse(weights[square]));
        // A symmetry lasts only while every square stays as it is.
        let zone = if distinct == moves { zone } else { Bits::ALL };
        Moves { ranked, hopeful, zone }
    }

    /// Gives up all but the best `count` moves and those in `also`.
    pub fn keep_best(&mut self, count: usize, also: Bits<N>) {
        let best: Bits<N> = self.left().take(count).collect();
        self.hopeful &= best | also;
    }

    pub fn hopeful(&self) -> Bits<N> {
        self.hopeful
    }

    pub fn best(&self) -> Option<usize> {
        self.left().next()
    }

    /// Best first.
    pub fn left(&self) -> impl Iterator<Item = usize> {
        self.ranked.iter().map(|&(square, _)| square).filter(|&square| self.hopeful.has(square))
    }

    /// Records that `square` fails by a proof with this zone, and so does every move outside it.
    pub fn refute(&mut self, square: usize, zone: Bits<N>) {
        self.hopeful &= zone - Bits::of(square);
        self.zone |= zone;
    }

    /// The proof, once no move is left.
    pub fn failure(&self) -> Proof<N> {
        // A dominated move fails only because its better is there to be played instead.
        let betters = self.ranked.iter().filter(|(_, stands_for)| stands_for.meets(self.hopeful));
        Proof::failure(self.zone | betters.map(|&(square, _)| square).collect())
    }
}
