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
    // Out of line, to keep its arrays off every frame of the recursion.
    #[inline(never)]
    pub fn new(position: &Position<N>, symmetries: &Symmetries) -> Self {
        let (moves, stands_for) = dominance::moves(position);
        let distinct = symmetries.distinct(position.played, moves);
        let weights = potential::by_square(position);
        let mut ranked = Vec::with_capacity(distinct.len());
        ranked.extend(distinct.iter().map(|square| (square, stands_for[square])));
        ranked.sort_unstable_by_key(|&(square, _)| (Reverse(weights[square]), square));
        // A symmetry lasts only while every square stays as it is.
        let zone = if distinct == moves { Bits::NONE } else { Bits::ALL };
        Moves { ranked, hopeful: Bits::ALL, zone }
    }

    /// Gives up all but the best `count` moves and those in `also`.
    pub fn keep_best(&mut self, count: usize, also: Bits<N>) {
        let best: Bits<N> = self.left().take(count).collect();
        self.hopeful &= best | also;
    }

    pub fn best(&self) -> Option<usize> {
        self.left().next()
    }

    fn left(&self) -> impl Iterator<Item = usize> {
        self.ranked.iter().map(|&(square, _)| square).filter(|&square| self.hopeful.has(square))
    }

    /// Records that every move outside `hopeful` fails, by a proof with this zone.
    pub fn narrow(&mut self, hopeful: Bits<N>, zone: Bits<N>) {
        self.hopeful &= hopeful;
        self.zone |= zone;
    }

    /// The proof, once no move is left.
    pub fn failure(&self) -> Proof<N> {
        // A dominated move fails only because its better is there to be played instead.
        let betters = self.ranked.iter().filter(|(_, stands_for)| stands_for.meets(self.hopeful));
        Proof::failure(self.zone | betters.map(|&(square, _)| square).collect())
    }
}
