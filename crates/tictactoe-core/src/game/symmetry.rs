use crate::game::{Rules, Square, SquareSet};

/// A rotation or reflection that maps a board onto itself, and its lines onto lines.
///
/// It comes from [`Rules::symmetries`] or [`Board::canonical`](crate::Board::canonical).
///
/// ```
/// use tictactoe_core::{Rules, SquareSet};
///
/// let edge = "b1".parse()?;
/// let images: SquareSet = Rules::CLASSIC.symmetries().map(|s| s.apply(edge)).collect();
/// assert_eq!(images.to_string(), "b1 a2 c2 b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symmetry {
    rules: Rules,
    /// A bit for each of the three steps below that it takes. They come in that order.
    steps: u8,
}

const FLIP_COLUMNS: u8 = 1;
const FLIP_ROWS: u8 = 2;
/// Only a square board can swap its rows with its columns.
const SWAP: u8 = 4;

impl Rules {
    /// The board's symmetries: 8 if it is square, and otherwise 4. The first changes nothing.
    #[inline]
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let count = if self.width() == self.height() { 8 } else { 4 };
        (0..count).map(move |number| Symmetry::numbered(self, number))
    }
}

impl Symmetry {
    /// Where `square` goes. One that is off the board stays where it is.
    #[inline]
    #[must_use]
    pub const fn apply(self, square: Square) -> Square {
        if !self.rules.contains(square) {
            return square;
        }
        let (mut column, mut row) = (square.column(), square.row());
        if self.takes(FLIP_COLUMNS) {
            column = self.rules.width() - 1 - column;
        }
        if self.takes(FLIP_ROWS) {
            row = self.rules.height() - 1 - row;
        }
        if self.takes(SWAP) { Square::at(row, column) } else { Square::at(column, row) }
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        // One flip and a swap make a quarter turn. All the others undo themselves.
        let is_quarter_turn = self.takes(SWAP) && self.takes(FLIP_COLUMNS) != self.takes(FLIP_ROWS);
        let other_flip = if is_quarter_turn { FLIP_COLUMNS | FLIP_ROWS } else { 0 };
        Symmetry { steps: self.steps ^ other_flip, ..self }
    }

    /// Whether it is one for a board of that size, whatever the line.
    pub(super) fn fits(self, rules: Rules) -> bool {
        self.rules.width() == rules.width() && self.rules.height() == rules.height()
    }

    /// Where all of `squares` go.
    pub(super) fn image(self, squares: SquareSet) -> SquareSet {
        squares.iter().map(|square| self.apply(square)).collect()
    }

    /// The one at this place in [`Rules::symmetries`].
    #[inline]
    pub(super) const fn numbered(rules: Rules, number: usize) -> Symmetry {
        Symmetry { rules, steps: number as u8 }
    }

    /// Its place in [`Rules::symmetries`].
    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.steps as usize
    }

    #[inline]
    const fn takes(self, step: u8) -> bool {
        self.steps & step != 0
    }
}
