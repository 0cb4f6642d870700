//! The moves still worth trying in a position, and the zone of those that have failed.

use std::cmp::Reverse;

use super::bits::Bits;
use super::position::{self, Position, Role};
use super::proof::{Proof, marks_given};
use super::pruning::fours::Run;
use super::pruning::symmetry::Symmetries;
use super::pruning::{dominance, potential};

pub struct Moves<const N: usize> {
    /// Best first: each square, with the squares that it dominates.
    ranked: Vec<(usize, Bits<N>)>,
    /// The squares inside the zone of every failure so far.
    hopeful: Bits<N>,
    /// The squares that stay hopeful outside a zone too.
    unskipped: Bits<N>,
    zone: Bits<N>,
}

impl<const N: usize> Moves<N> {
    /// `danger` is the opponent's run of fours, and `misses` are from the search for a pairing.
    #[inline(never)] // To keep its arrays off every frame of the recursion.
    pub fn new(
        position: &Position<N>,
        symmetries: &Symmetries,
        danger: Option<Run<N>>,
        misses: &[(usize, usize)],
    ) -> Self {
        let Position { mine, turn, .. } = position;
        let (hopeful, zone) = match danger {
            // The move that is skipped is one more mark.
            Some(run) => (run.defences, run.zone(mine, marks_given(*turn) + 1)),
            None => (Bits::ALL, Bits::NONE),
        };
        // The defender can spend the one mark that a zone gives it on skipping moves here, or keep
        // it for an earlier position. In danger it has few moves left to skip.
        let (zone, unskipped) = match (turn, danger) {
            (Role::Attacker, _) => (zone, Bits::NONE),
            (Role::Defender, None) => (position::squares(mine), Bits::NONE),
            (Role::Defender, Some(_)) => (zone, position::squares(mine)),
        };

        let (moves, stands_for) = dominance::moves(position);
        let distinct = symmetries.distinct(position.played, moves);
        let weights = potential::by_square(position, misses);
        let matter = distinct.iter().filter(|&s| hopeful.has(s) || hopeful.meets(stands_for[s]));
        let mut ranked = Vec::with_capacity(distinct.len());
        ranked.extend(matter.map(|square| (square, stands_for[square])));
        ranked.sort_by_key(|&(square, _)| Reverse(weights[square]));
        // A symmetry lasts only while every square stays as it is.
        let zone = if distinct == moves { zone } else { Bits::ALL };
        Moves { ranked, hopeful, unskipped, zone }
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
        self.hopeful &= (zone | self.unskipped) - Bits::of(square);
        self.zone |= zone;
    }

    /// The proof, once no move is left.
    pub fn failure(&self) -> Proof<N> {
        // A dominated move fails only because its better is there to be played instead.
        let betters = self.ranked.iter().filter(|(_, stands_for)| stands_for.meets(self.hopeful));
        Proof::failure(self.zone | betters.map(|&(square, _)| square).collect())
    }
}
