//! A turn or reflection that maps a position onto itself maps each move to one of the same value.
//!
//! One that maps it onto another position only renames the squares. So a proof of that image, with
//! its zone mapped back, is a proof of the position.

use crate::engine::solver::bits::Bits;
use crate::engine::solver::numbering::Numbering;
use crate::engine::solver::position::{Line, Position};
use crate::game::{Board, Symmetry};

/// The symmetries of the root position.
pub struct Symmetries(Vec<Mirror>);

/// One symmetry, as the image of every empty square.
struct Mirror(Vec<usize>);

impl Symmetries {
    pub fn of(board: &Board, numbering: &Numbering) -> Symmetries {
        let mirror = |map: Symmetry| {
            Mirror(numbering.squares.iter().flat_map(|&s| numbering.number(map.apply(s))).collect())
        };
        Symmetries(board.symmetries().into_iter().map(mirror).collect())
    }

    /// `moves` without those that mirror an earlier one, once each side has `played` these squares.
    pub fn distinct<const N: usize>(&self, played: [Bits<N>; 2], moves: Bits<N>) -> Bits<N> {
        let holds =
            |Mirror(map): &&Mirror| played.iter().all(|set| set.iter().all(|s| set.has(map[s])));
        let mirrored = self.0.iter().filter(holds).flat_map(|Mirror(map)| {
            moves.iter().filter(move |&square| map[square] < square && moves.has(map[square]))
        });
        moves - mirrored.collect()
    }

    /// The zone of a proof of `position`, from any that is `known` for it or for a mirror image.
    pub fn recall<const N: usize>(
        &self,
        position: &Position<N>,
        mut known: impl FnMut(&Position<N>) -> Option<Bits<N>>,
    ) -> Option<Bits<N>> {
        known(position).or_else(|| {
            self.0.iter().find_map(|mirror| Some(mirror.back(known(&mirror.image(position))?)))
        })
    }
}

impl Mirror {
    fn image<const N: usize>(&self, position: &Position<N>) -> Position<N> {
        let map = |squares: Bits<N>| squares.iter().map(|square| self.0[square]).collect();
        let lines = |lines: &[Line<N>]| {
            lines.iter().map(|&line| Line { needs: map(line.needs), ..line }).collect()
        };
        let Position { mine, theirs, turn, played } = position;
        Position { mine: lines(mine), theirs: lines(theirs), turn: *turn, played: played.map(map) }
    }

    fn back<const N: usize>(&self, zone: Bits<N>) -> Bits<N> {
        (0..self.0.len()).filter(|&square| zone.has(self.0[square])).collect()
    }
}
