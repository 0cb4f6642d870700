//! The lines of a board, and the lanes that they lie on.
//!
//! A lane is a whole row, column or diagonal. A line is just enough squares in a row to win, so a
//! lane of five squares holds three lines of three:
//!
//! ```text
//! # # # . .      . # # # .      . . # # #
//! ```

use crate::game::{Rules, Square, SquareSet};

/// The ways in which a lane can run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    Right,
    Down,
    DownRight,
    DownLeft,
}

/// A whole row, column or diagonal. Its squares are its places, counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    pub direction: Direction,
    pub len: usize,
    /// The index of its first square.
    start: usize,
    /// How far the index goes from one square to the next.
    step: usize,
}

impl Lane {
    /// The [index](Rules::index) of the square at `place`.
    #[inline]
    pub fn index(self, place: usize) -> usize {
        self.start + place * self.step
    }
}

impl Rules {
    /// Every way to win, once each: the sets of [`line`](Rules::line) squares in a row.
    pub fn lines(self) -> impl Iterator<Item = SquareSet> {
        self.line_squares().map(Iterator::collect)
    }

    /// The lines that a side has completed if it holds these squares.
    pub(crate) fn lines_within(self, held: SquareSet) -> impl Iterator<Item = SquareSet> {
        self.lines().filter(move |&line| (line - held).is_empty())
    }

    /// The lines, each as its squares from one end to the other.
    pub(crate) fn line_squares(self) -> impl Iterator<Item = impl Iterator<Item = Square> + Clone> {
        self.lanes().flat_map(move |lane| {
            let starts = 0..=lane.len - self.line();
            starts.map(move |start| {
                let places = start..start + self.line();
                places.map(move |place| self.square(lane.index(place)))
            })
        })
    }

    /// The lanes that have room for a line.
    pub(crate) fn lanes(self) -> impl Iterator<Item = Lane> {
        self.all_lanes().filter(move |lane| match self.line() {
            // A line of one square is the same in every direction, so the rows alone cover those.
            1 => lane.direction == Direction::Right,
            line => lane.len >= line,
        })
    }

    /// Every lane, however short. Each square lies on one in each direction.
    pub(crate) fn all_lanes(self) -> impl Iterator<Item = Lane> {
        let diagonals = self.width() + self.height() - 1;
        let count = self.height() + self.width() + 2 * diagonals;
        (0..count).map(move |number| self.nth_lane(number))
    }

    /// The rows come first, then the columns, and then the diagonals. On 3×3 these squares start
    /// the lanes with these numbers:
    ///
    /// ```text
    /// Right    Down     DownRight   DownLeft
    /// 0 . .    3 4 5     6  8 10    11  9  7
    /// 1 . .    . . .    12  .  .     .  . 13
    /// 2 . .    . . .    14  .  .     .  . 15
    /// ```
    fn nth_lane(self, number: usize) -> Lane {
        let (width, height) = (self.width(), self.height());
        if number < height {
            return self.lane(0, number, Direction::Right);
        }
        if number < height + width {
            return self.lane(number - height, 0, Direction::Down);
        }

        // A diagonal that runs to the right starts on the top edge or the left one. Its mirror
        // image comes next.
        let diagonal = number - height - width;
        let start = diagonal / 2;
        let (column, row) = if start < width { (start, 0) } else { (0, start - width + 1) };
        if diagonal.is_multiple_of(2) {
            self.lane(column, row, Direction::DownRight)
        } else {
            self.lane(width - 1 - column, row, Direction::DownLeft)
        }
    }

    /// The lane from this square to the board's edge.
    #[inline]
    fn lane(self, column: usize, row: usize, direction: Direction) -> Lane {
        let to_right = self.width() - column;
        let to_left = column + 1;
        let to_bottom = self.height() - row;
        let (step, len) = match direction {
            Direction::Right => (1, to_right),
            Direction::Down => (self.width(), to_bottom),
            Direction::DownRight => (self.width() + 1, to_right.min(to_bottom)),
            Direction::DownLeft => (self.width() - 1, to_left.min(to_bottom)),
        };
        Lane { direction, len, start: self.index(Square::at(column, row)), step }
    }
}
