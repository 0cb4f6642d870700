use alloc::format;
use core::fmt;

use crate::game::{MAX_SIDE, Square, SquareSet};

/// The size of a board, and how many marks in a row win on it.
///
/// ```
/// use tictactoe_core::Rules;
///
/// let gomoku = Rules::sized(15, 15)?;
/// assert_eq!(gomoku.line(), 5);
/// assert_eq!(Rules::CLASSIC.lines().count(), 8);
/// assert!(Rules::new(3, 3, 4).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
}

/// Why there are no such [`Rules`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is 0 or over 20.
    #[error("a board cannot be {width}x{height}; each side must be 1 to {MAX_SIDE}")]
    Size {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// The line is 0 or longer than both sides.
    #[error("a line of {line} does not fit this board; choose 1 to {longest}")]
    Line {
        /// The length asked for.
        line: usize,
        /// The longest line that fits.
        longest: usize,
    },
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Rules = Rules { width: 3, height: 3, line: 3 };

    /// The most squares along a side.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// A board of `width` × `height`, won by `line` or more marks in a row, column or diagonal.
    ///
    /// # Errors
    ///
    /// Unless each side is 1 to 20, and `line` is 1 to the longer side.
    pub fn new(width: usize, height: usize, line: usize) -> Result<Rules, RulesError> {
        let longest = width.max(height);
        if width.min(height) == 0 || longest > MAX_SIDE {
            return Err(RulesError::Size { width, height });
        }
        if line == 0 || line > longest {
            return Err(RulesError::Line { line, longest });
        }
        Ok(Rules { width: width as u8, height: height as u8, line: line as u8 })
    }

    /// A board with the default line: the shorter side or 5, whichever is less.
    ///
    /// # Errors
    ///
    /// Unless each side is 1 to 20.
    pub fn sized(width: usize, height: usize) -> Result<Rules, RulesError> {
        Rules::new(width, height, width.min(height).min(5))
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a row win.
    #[inline]
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// Every square of the board.
    pub fn squares(self) -> SquareSet {
        let whole_row = (1 << self.width) - 1;
        SquareSet::from_rows(self.height(), |_| whole_row)
    }

    /// How many squares the board has.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The place of `square` along the rows, from 0. `None` off the board.
    ///
    /// ```
    /// use tictactoe_core::Rules;
    ///
    /// let square = "c2".parse()?;
    /// assert_eq!(Rules::CLASSIC.index_of(square), Some(5));
    /// assert_eq!(Rules::CLASSIC.square_at(5), Some(square));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn index_of(self, square: Square) -> Option<usize> {
        if self.contains(square) { Some(self.index(square)) } else { None }
    }

    /// The square at this place along the rows, from 0. `None` beyond the last.
    #[inline]
    pub const fn square_at(self, index: usize) -> Option<Square> {
        if index < self.area() { Some(self.square(index)) } else { None }
    }

    /// The number that people may type for `square`, from 1 along the rows. `None` off the board.
    pub fn number(self, square: Square) -> Option<usize> {
        self.index_of(square).map(|index| index + 1)
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        square.column() < self.width() && square.row() < self.height()
    }

    /// How far `square` is from the centre, across and down. It counts half squares, because the
    /// centre of an even side lies between two.
    pub(crate) fn off_centre(self, square: Square) -> (usize, usize) {
        let across = (2 * square.column() + 1).abs_diff(self.width());
        let down = (2 * square.row() + 1).abs_diff(self.height());
        (across, down)
    }

    /// As [`Rules::index_of`], for a square known to be on the board.
    #[inline]
    pub(crate) const fn index(self, square: Square) -> usize {
        square.row() * self.width() + square.column()
    }

    /// As [`Rules::square_at`], for an index known to be on the board.
    #[inline]
    pub(crate) const fn square(self, index: usize) -> Square {
        Square::at(index % self.width(), index / self.width())
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}

/// Prints as `15x15, 5 in a row`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}, {} in a row", self.width, self.height, self.line))
    }
}
