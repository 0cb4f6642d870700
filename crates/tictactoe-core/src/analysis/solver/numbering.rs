//! The solver's numbers for the empty squares.

use crate::game::{Board, Rules, Square};

/// Numbers the empty squares from the centre outward. Of moves that look alike, the search tries
/// the lowest first, and a central one is the likeliest to succeed.
pub struct Numbering {
    rules: Rules,
    /// By number.
    pub squares: Vec<Square>,
    /// By place on the board.
    numbers: Vec<Option<usize>>,
}

impl Numbering {
    pub fn of(board: &Board) -> Numbering {
        let rules = board.rules();
        let mut squares = Vec::from_iter(board.legal_moves());
        squares.sort_by_key(|&square| {
            let (across, down) = rules.off_centre(square);
            across * across + down * down
        });
        let mut numbers = vec![None; rules.area()];
        for (number, &square) in squares.iter().enumerate() {
            numbers[rules.index(square)] = Some(number);
        }
        Numbering { rules, squares, numbers }
    }

    /// `None` if the square is taken.
    pub fn number(&self, square: Square) -> Option<usize> {
        self.numbers[self.rules.index(square)]
    }
}
