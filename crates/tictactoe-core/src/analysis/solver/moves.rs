//! The moves still worth trying in a position, and the zone of those that have failed.

use std::cmp::Reverse;

use super::bits::Bits;
use super::line;
use super::position::{Position, Role};
use super::proof::{Proof, squares_given};
use super::pruning::dominance::Dominance;
use super::pruning::potential::{self, Miss};
use super::pruning::symmetry::Symmetries;
use super::pruning::vcf::Run;

pub struct Moves<const N: usize> {
    /// Best first.
    ranked: Vec<usize>,
    /// Those of them that dominate other squares, each with those squares.
    betters: Vec<(usize, Bits<N>)>,
    /// The squares inside the zone of every failure so far.
    hopeful: Bits<N>,
    /// The squares that stay hopeful outside a zone too.
    never_skipped: Bits<N>,
    /// The zone of the failures so far.
    zone: Bits<N>,
}

impl<const N: usize> Moves<N> {
    /// `danger` is the opponent's run of fours, and `misses` are from the search for a pairing.
    #[inline(never)] // To keep its arrays off every frame of the recursion.
    pub fn new(
        position: &Position<N>,
        symmetries: &Symmetries,
        danger: Option<Run<N>>,
        misses: &[Miss],
    ) -> Self {
        let mut hopeful = Bits::ALL;
        let mut zone = Bits::NONE;
        if let Some(run) = danger {
            hopeful = run.defences;
            // The move that is skipped is one more square given.
            zone = run.zone(&position.mine, squares_given(position.turn) + 1);
        }

        // A zone lets a failing defender have one more mark on its own lines; see `proof`. That
        // mark can stand for a move skipped here, or for one skipped earlier, but not for both.
        // - With no danger it stands for the moves skipped here, and so this position's zone has to
        //   take in all the defender's lines.
        // - In danger few moves are left anyway. None on the defender's lines is skipped, and the
        //   mark is left for an earlier position.
        let mut never_skipped = Bits::NONE;
        if position.turn == Role::Defender {
            match danger {
                None => zone = line::squares(&position.mine),
                Some(_) => never_skipped = line::squares(&position.mine),
            }
        }

        let dominance = Dominance::of(position);
        let distinct = symmetries.distinct(position, dominance.moves);
        if distinct != dominance.moves {
            // A symmetry lasts only while every square stays as it is.
            zone = Bits::ALL;
        }

        let mut ranked = Vec::with_capacity(distinct.len());
        let mut betters = Vec::new();
        for square in distinct.iter() {
            let dominated = dominance.stands_for[square];
            if hopeful.has(square) || hopeful.meets(dominated) {
                ranked.push(square);
                if !dominated.is_empty() {
                    betters.push((square, dominated));
                }
            }
        }
        let weights = potential::by_square(position, misses);
        sort_heaviest_first(&mut ranked, weights.as_slice());
        Moves { ranked, betters, hopeful, never_skipped, zone }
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
        self.ranked.iter().copied().filter(|&square| self.hopeful.has(square))
    }

    /// Records that `square` fails by a proof with this zone, and so does every move outside it.
    pub fn refute(&mut self, square: usize, zone: Bits<N>) {
        self.hopeful &= zone | self.never_skipped;
        self.hopeful -= Bits::of(square);
        self.zone |= zone;
    }

    /// The proof, once no move is left.
    pub fn failure(&self) -> Proof<N> {
        // A dominated move fails only because its better is there to be played instead.
        let mut zone = self.zone;
        for &(better, dominated) in &self.betters {
            if dominated.meets(self.hopeful) {
                zone |= Bits::of(better);
            }
        }
        Proof::failure(zone)
    }
}

/// It does not depend on `N`, so the sort is compiled once.
#[inline(never)]
pub fn sort_heaviest_first(squares: &mut [usize], weights: &[u32]) {
    squares.sort_by_key(|&square| Reverse(weights[square]));
}
