//! The one check that a position can come about in a game.

use crate::game::{Board, Mark, Rules, SquareSet};
use crate::notation::ParseBoardError;

/// The board with these marks, if a game that `first` starts can reach it.
pub(super) fn board(
    rules: Rules,
    first: Mark,
    x: SquareSet,
    o: SquareSet,
) -> Result<Board, ParseBoardError> {
    let (starter, other) = if first == Mark::X { (x, o) } else { (o, x) };
    let last_mover = match starter.len().checked_sub(other.len()) {
        Some(0) => first.opponent(),
        Some(1) => first,
        _ => return Err(ParseBoardError::Counts { x: x.len(), o: o.len(), first }),
    };

    // The squares that all of a mark's lines share, if it has any line.
    let crossing = |held: SquareSet| {
        rules.lines().filter(|&line| (line - held).is_empty()).reduce(|a, b| a & b)
    };
    let won_by = |winner, crossing: SquareSet| match crossing.iter().next() {
        _ if winner != last_mover => Err(ParseBoardError::LoserMovedLast(winner)),
        None => Err(ParseBoardError::WonTwice(winner)),
        Some(square) => Ok(SquareSet::from(square)),
    };
    let last_move = match (crossing(x), crossing(o)) {
        (Some(_), Some(_)) => return Err(ParseBoardError::BothWon),
        (Some(squares), None) => won_by(Mark::X, squares)?,
        (None, Some(squares)) => won_by(Mark::O, squares)?,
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
