//! A turn or reflection that maps a position onto itself maps each move to one of the same value.

use crate::engine::solver::bits::Bits;
use crate::game::{Board, Square, Symmetry};

/// The symmetries of the root position, each as the image of every empty square.
pub struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    /// `empty` lists the board's empty squares in reading order.
    pub fn of(board: &Board, empty: &[Square]) -> Symmetries {
        let number = |square| empty.partition_point(|&other| other < square);
        let images = |map: Symmetry| empty.iter().map(|&s| number(map.apply(s))).collect();
        Symmetries(board.symmetries().map(images).collect())
    }

    /// `moves` without those that mirror an earlier one, once each side has `played` these squares.
    pub fn distinct<const N: usize>(&self, played: [Bits<N>; 2], moves: Bits<N>) -> Bits<N> {
        let holds =
            |map: &&Vec<usize>| played.iter().all(|set| set.iter().all(|s| set.has(map[s])));
        let mirrored = self.0.iter().filter(holds).flat_map(|map| {
            moves.iter().filter(move |&square| map[square] < square && moves.has(map[square]))
        });
        moves - mirrored.collect()
    }
}
