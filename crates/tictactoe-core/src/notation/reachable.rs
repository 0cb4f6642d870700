//! The one check that a position can come about in a game.

use crate::game::{Board, Mark, Rules, Square, SquareSet};
use crate::notation::ParseBoardError;

impl Board {
    /// The board whose squares hold `marks`, along the rows, in a game that `first` starts.
    ///
    /// ```
    /// use tictactoe_core::{Board, Mark, Rules};
    ///
    /// let numbers = [1, -1, 0, 0, 1, 0, 0, 0, 0];
    /// let marks = numbers.map(|number| match number {
    ///     1 => Some(Mark::X),
    ///     -1 => Some(Mark::O),
    ///     _ => None,
    /// });
    /// let board = Board::from_marks(Rules::CLASSIC, Mark::X, marks)?;
    /// assert_eq!(board.to_string(), "XO./.X./...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there is one item for each square, and such a game can reach the position. The
    /// reasons are those that parsing gives.
    pub fn from_marks(
        rules: Rules,
        first: Mark,
        marks: impl IntoIterator<Item = Option<Mark>>,
    ) -> Result<Board, ParseBoardError> {
        let expected = rules.area();
        let mut marks = marks.into_iter();
        let mut x = SquareSet::new();
        let mut o = SquareSet::new();
        for (index, square) in rules.squares().iter().enumerate() {
            match marks.next() {
                Some(Some(Mark::X)) => x |= square.into(),
                Some(Some(Mark::O)) => o |= square.into(),
                Some(None) => {}
                None => return Err(ParseBoardError::TooFewSquares { found: index, expected }),
            }
        }
        if marks.next().is_some() {
            return Err(ParseBoardError::TooManySquares { expected });
        }
        reach(rules, first, x, o)
    }
}

/// The board with these marks, if a game that `first` starts can reach it.
fn reach(rules: Rules, first: Mark, x: SquareSet, o: SquareSet) -> Result<Board, ParseBoardError> {
    let (starter, other) = if first == Mark::X { (x, o) } else { (o, x) };
    let last_mover = match starter.len().checked_sub(other.len()) {
        Some(0) => first.opponent(),
        Some(1) => first,
        _ => return Err(ParseBoardError::Counts { x: x.len(), o: o.len(), first }),
    };

    // The squares that all of a mark's lines share, if it has any line.
    let shared_by_lines = |held| rules.lines_within(held).reduce(|a, b| a & b);
    let last_move = match (shared_by_lines(x), shared_by_lines(o)) {
        (Some(_), Some(_)) => return Err(ParseBoardError::BothWon),
        (Some(shared), None) => winning_move(Mark::X, last_mover, shared)?.into(),
        (None, Some(shared)) => winning_move(Mark::O, last_mover, shared)?.into(),
        (None, None) => SquareSet::new(),
    };

    // Without the last move there is no line, so the others can come in any order.
    let empty = Board::with_rules(rules, first);
    let mut board = empty.after_turns(starter - last_move, other - last_move);
    for square in last_move {
        board.play_legal(square);
    }
    Ok(board)
}

/// A game ends at its first line, so the winner moved last, on a square that all its lines share.
fn winning_move(
    winner: Mark,
    last_mover: Mark,
    shared: SquareSet,
) -> Result<Square, ParseBoardError> {
    if winner != last_mover {
        return Err(ParseBoardError::LoserMovedLast(winner));
    }
    shared.iter().next().ok_or(ParseBoardError::WonTwice(winner))
}
