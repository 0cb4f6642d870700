//! A board among the others: those that follow from it, and its mirror images.

use alloc::collections::{BTreeSet, VecDeque};
use core::iter;

use super::Board;
use crate::game::{Mark, Square, SquareSet, Symmetry};

/// 3⁴⁰ is the last power of three that fits 64 bits.
const POWERS_OF_THREE: [u64; 40] = {
    let mut powers = [1; 40];
    let mut i = 1;
    while i < powers.len() {
        powers[i] = 3 * powers[i - 1];
        i += 1;
    }
    powers
};

impl Board {
    /// This position and every one that play can reach from it, each once, the shallowest first.
    ///
    /// It works only as far as it is asked. It keeps the positions of two depths in memory, which
    /// comes to about a gigabyte in the middle of the 4×4 game.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert_eq!(Board::new().reachable().count(), 5478);
    /// ```
    pub fn reachable(&self) -> impl Iterator<Item = Board> + use<> {
        let (mut parent, mut moves) = (self.clone(), self.legal_moves().iter());
        let (mut parents, mut seen) = (VecDeque::<Board>::new(), BTreeSet::new());
        iter::once(self.clone()).chain(iter::from_fn(move || {
            loop {
                for next in moves.by_ref().flat_map(|square| parent.after(square)) {
                    if seen.insert(next.marks) {
                        parents.push_back(next.clone());
                        return Some(next);
                    }
                }
                let next = parents.pop_front()?;
                // Only positions with as many marks can be the same.
                if next.empty != parent.empty {
                    seen.clear();
                }
                (moves, parent) = (next.legal_moves().iter(), next);
            }
        }))
    }

    /// A number for the position, to index a table by. `None` on a board of over 40 squares.
    ///
    /// It is below 3 to the power of the number of squares, and no two boards with the same rules
    /// and first mover share one. Its digits in base three are the squares in reading order, from
    /// the lowest: 0 for empty, 1 for X and 2 for O.
    #[inline]
    pub fn key(&self) -> Option<u64> {
        let powers = POWERS_OF_THREE.get(..self.rules.area())?;
        let ones = |mark| -> u64 {
            self.squares_of(mark).iter().map(|square| powers[self.rules.index(square)]).sum()
        };
        Some(ones(Mark::X) + 2 * ones(Mark::O))
    }

    /// The one board that stands for all the mirror images of this one, and the symmetry that leads
    /// there. Its [`inverse`](Symmetry::inverse) brings a move back.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let board: Board = "..X/.O./...".parse()?;
    /// let (image, symmetry) = board.canonical();
    /// assert_eq!(image, ".../.O./X..".parse::<Board>()?.canonical().0);
    /// assert_eq!(image.get(symmetry.apply("c1".parse()?)), board.get("c1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn canonical(&self) -> (Board, Symmetry) {
        let least = self.marks.least_symmetry(self.rules);
        let symmetry = least.unwrap_or(Symmetry::numbered(self.rules, 0));
        (Board { marks: self.marks.image(symmetry), ..*self }, symmetry)
    }

    /// The symmetries that leave this position as it is, but for the one that moves nothing.
    pub(crate) fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        self.rules.symmetries().skip(1).filter(|&symmetry| self.marks.image(symmetry) == self.marks)
    }

    /// For each of `moves`, the group of those that are the same here but for symmetry.
    pub(crate) fn mirror_images(
        &self,
        moves: impl IntoIterator<Item = Square>,
    ) -> impl Iterator<Item = SquareSet> {
        let symmetries = alloc::vec::Vec::from_iter(self.symmetries());
        let images =
            move |square| symmetries.iter().map(|s| s.apply(square)).chain([square]).collect();
        moves.into_iter().map(images)
    }
}
