use super::promise::promise;
use super::win_block::win_or_block;
use crate::game::{Board, Rules, Square, SquareSet};
use crate::strategies::Strategy;

/// Wins or blocks, and otherwise goes by rules of thumb, without looking ahead.
///
/// On the classic board it takes the centre, then a corner opposite one of the opponent's, then
/// any corner, then an edge. On other boards it takes the squares that lie on the most promising
/// open lines.
///
/// ```
/// use tictactoe_core::{Board, Heuristic, Strategy};
///
/// assert_eq!(Heuristic.candidates(&Board::new()).to_string(), "b2");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Heuristic;

impl Strategy for Heuristic {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        win_or_block(board).or_else(|| match board.rules() {
            Rules::CLASSIC => centre_then_corners(board),
            _ => most_promising(board),
        })
    }
}

fn centre_then_corners(board: &Board) -> SquareSet {
    let legal = board.legal_moves();
    let theirs = board.squares_of(board.turn().opponent());
    let centre = SquareSet::from(Square::at(1, 1));
    let corners = [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(column, row)| Square::at(column, row));
    let opposite = |corner: Square| Square::at(2 - corner.column(), 2 - corner.row());
    let facing_theirs = corners.into_iter().filter(|&corner| theirs.contains(opposite(corner)));

    // `&` keeps the squares that are in both sets.
    (legal & centre)
        .or_else(|| legal & facing_theirs.collect())
        .or_else(|| legal & corners.into_iter().collect())
        .or_else(|| legal)
}

fn most_promising(board: &Board) -> SquareSet {
    let moves = board.legal_moves();
    let promise = promise(board);
    let promise_of = |square| promise[board.rules().index(square)];
    let best = moves.iter().map(promise_of).max();
    moves.iter().filter(|&square| Some(promise_of(square)) == best).collect()
}
