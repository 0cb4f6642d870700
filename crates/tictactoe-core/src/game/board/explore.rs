//! A board among the others: those that follow from it, and its mirror images.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec::Vec;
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
    /// It works only as far as it is asked. It keeps the positions of two depths in memory, at a few
    /// hundred bytes each.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert_eq!(Board::new().reachable().count(), 5478);
    /// ```
    pub fn reachable(&self) -> impl Iterator<Item = Board> + use<> {
        // A board is large, so the positions that wait are kept as their sets of squares.
        let held =
            |board: &Board| [board.first, board.first.opponent()].map(|m| board.squares_of(m));
        let (mut waiting, mut seen) = (VecDeque::new(), BTreeSet::new());
        let (mut parent, mut moves) = (self.clone(), self.legal_moves().iter());
        iter::once(self.clone()).chain(iter::from_fn(move || {
            loop {
                for next in moves.by_ref().flat_map(|square| parent.after(square)) {
                    if seen.insert(held(&next).map(SquareSet::words)) {
                        waiting.extend(next.outcome.is_none().then(|| held(&next)));
                        return Some(next);
                    }
                }
                let [starter, other] = waiting.pop_front()?;
                let next =
                    Board::with_rules(parent.rules, parent.first).after_turns(starter, other);
                // Only positions with as many marks can be the same.
                if next.empty_count != parent.empty_count {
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
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert_eq!("XO./.../...".parse::<Board>()?.key(), Some(1 + 2 * 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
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
    /// Within a release, it is the same board in every run and on every platform.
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
    #[must_use]
    pub fn canonical(&self) -> (Board, Symmetry) {
        let (marks, symmetry) = self.marks.least_image(self.rules);
        (Board { marks, ..*self }, symmetry)
    }

    /// The symmetries that leave this position as it is, but for the one that moves nothing.
    pub(crate) fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let held = [Mark::X, Mark::O].map(|mark| self.squares_of(mark));
        self.rules.symmetries().skip(1).filter(move |s| held.map(|set| s.image(set)) == held)
    }

    /// For each of `moves`, the group of those that are the same here but for symmetry.
    pub(crate) fn mirror_images(
        &self,
        moves: impl IntoIterator<Item = Square>,
    ) -> impl Iterator<Item = SquareSet> {
        let symmetries = Vec::from_iter(self.symmetries());
        let images =
            move |square| symmetries.iter().map(|s| s.apply(square)).chain([square]).collect();
        moves.into_iter().map(images)
    }
}
