//! A board and its mirror images. Here that word covers rotations as well as reflections.

use alloc::vec::Vec;

use super::Board;
use crate::game::{Mark, Square, SquareSet, Symmetry};

impl Board {
    /// The board as `symmetry` rotates or reflects it. `None` if that is one for another size.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let board: Board = "X../.../...".parse()?;
    /// for symmetry in board.rules().symmetries() {
    ///     let corner = symmetry.apply("a1".parse()?);
    ///     assert_eq!(board.transformed(symmetry), Board::new().after(corner).ok());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Board> {
        symmetry.fits(self.rules).then(|| self.image(symmetry))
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
        let symmetry = self.marks.way_to_least_image(self.rules);
        (self.image(symmetry), symmetry)
    }

    /// `symmetry` has to be one for this size of board.
    #[inline]
    fn image(&self, symmetry: Symmetry) -> Board {
        Board { marks: self.marks.image(symmetry, self.rules), ..*self }
    }

    /// The symmetries that leave this position as it is, but for the one that moves nothing.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        let x = self.squares_of(Mark::X);
        let o = self.squares_of(Mark::O);
        let keeps_marks = |symmetry: &Symmetry| symmetry.image(x) == x && symmetry.image(o) == o;
        self.rules.symmetries().skip(1).filter(keeps_marks).collect()
    }

    /// For each of `moves`, the squares that are the same move here but for symmetry. On the empty
    /// 3×3 board, a corner gives all four corners.
    pub(crate) fn mirror_images(&self, moves: impl IntoIterator<Item = Square>) -> Vec<SquareSet> {
        let symmetries = self.symmetries();
        let mut groups = Vec::new();
        for square in moves {
            let mut group = SquareSet::from(square);
            for symmetry in &symmetries {
                group.insert(symmetry.apply(square));
            }
            groups.push(group);
        }
        groups
    }
}
