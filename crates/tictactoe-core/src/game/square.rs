use alloc::format;
use core::fmt;

/// The most squares along a side of any board.
pub(crate) const MAX_SIDE: usize = 20;

/// A place on a board: a column letter and a row number, with `a1` at the top left.
///
/// Squares sort in reading order. A square belongs to no board in particular, so
/// [`Board::play`](crate::Board::play) checks that it lies on that one.
///
/// ```
/// use tictactoe_core::Square;
///
/// let square: Square = "c2".parse()?;
/// assert_eq!((square.column(), square.row()), (2, 1));
/// assert_eq!(Square::new(2, 1), Some(square));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in this column and row, both counted from 0. `None` if either is 20 or more.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Square> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Square::at(column, row)) } else { None }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// As [`Square::new`], for coordinates known to be in range.
    #[inline]
    pub(crate) const fn at(column: usize, row: usize) -> Square {
        Square { row: row as u8, column: column as u8 }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column() as u8);
        f.pad(&format!("{letter}{}", self.row() + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
