//! How a board's squares lie: on which lanes, and near which others. No move changes it.

use crate::game::{MAX_SIDE, Rules, Square, SquareSet};

/// Something for each square of the largest board.
#[derive(Clone, Copy, Default)]
pub struct BySquare<T>([[T; MAX_SIDE]; MAX_SIDE]);

impl<T> std::ops::Index<Square> for BySquare<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.0[square.row()][square.column()]
    }
}

impl<T> std::ops::IndexMut<Square> for BySquare<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square.row()][square.column()]
    }
}

/// A row, column or diagonal.
pub struct LaneSquares {
    /// From 0 to 3.
    pub direction: usize,
    pub squares: Vec<Square>,
}

/// Where a square lies on a lane.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Which of [`Layout::lanes`].
    pub lane: usize,
    /// Which of that lane's squares.
    pub along: usize,
}

pub struct Layout {
    pub lanes: Vec<LaneSquares>,
    places: Box<BySquare<[Place; 4]>>,
    neighbours: Box<BySquare<SquareSet>>,
    in_line: Box<BySquare<SquareSet>>,
}

impl Layout {
    pub fn new(rules: Rules) -> Layout {
        let mut layout = Layout {
            lanes: Vec::new(),
            places: Box::default(),
            neighbours: Box::default(),
            in_line: Box::default(),
        };
        for (number, lane) in rules.all_lanes().enumerate() {
            let direction = lane.direction as usize;
            let mut squares = Vec::new();
            for along in 0..lane.len {
                let square = rules.square(lane.index(along));
                layout.places[square][direction] = Place { lane: number, along };
                squares.push(square);
            }
            layout.lanes.push(LaneSquares { direction, squares });
        }
        for square in rules.squares() {
            layout.neighbours[square] = around(square) & rules.squares();
        }
        for line in rules.lines() {
            for square in line {
                layout.in_line[square] |= line;
            }
        }
        layout
    }

    /// Where `square` lies in each direction.
    #[inline]
    pub fn places(&self, square: Square) -> [Place; 4] {
        self.places[square]
    }

    #[inline]
    pub fn neighbours(&self, square: Square) -> SquareSet {
        self.neighbours[square]
    }

    #[inline]
    pub fn in_line_with(&self, square: Square) -> SquareSet {
        self.in_line[square]
    }
}

/// The squares within two steps of `centre`, or within three in a straight line:
///
/// ```text
/// # . . # . . #
/// . # # # # # .
/// . # # # # # .
/// # # # X # # #
/// . # # # # # .
/// . # # # # # .
/// # . . # . . #
/// ```
fn around(centre: Square) -> SquareSet {
    const REACH: usize = 3;
    let within_reach = |middle: usize| middle.saturating_sub(REACH)..=middle + REACH;
    let mut squares = SquareSet::new();
    for row in within_reach(centre.row()) {
        for column in within_reach(centre.column()) {
            let across = column.abs_diff(centre.column());
            let down = row.abs_diff(centre.row());
            let is_straight = across == 0 || down == 0 || across == down;
            if is_straight || across.max(down) < REACH {
                squares.extend(Square::new(column, row));
            }
        }
    }
    squares
}
