//! What the trainer of [`Search`](crate::Search)'s evaluation needs of it. It may change in any
//! release.

use super::field::Field;
use super::guesser::Guesser;
use super::network::row;
pub use super::network::{
    HIDDEN, INPUTS, MOST_WEIGHT, Network, ONE, ROW_ONE, ROWS, SCORE_PER_LOG_ODDS, WEIGHTS, WIDTH,
    is_idle,
};
pub use super::score::WON;
use super::{Aim, evaluation};
use crate::analysis::{Budget, Cancel, Meter};
use crate::game::{Board, Mark, Square};

/// The best move that alpha-beta finds with this network, and its score. `None` if the game is over
/// or can be won at once.
pub fn search(board: &Board, network: &Network, nodes: u64) -> Option<(Square, i32)> {
    let cancel = Cancel::new();
    let mut meter = Meter::new(Budget::Nodes(nodes), &cancel, None);
    if !board.winning_moves(board.turn()).is_empty() {
        return None;
    }
    super::search(board, board.legal_moves(), network, Aim::Score, &mut meter)
}

/// The network's score for the side to move.
pub fn guess(board: &Board, network: &Network) -> i32 {
    let field = Field::new(board);
    Guesser::new(network, &field).guess(&field)
}

/// For each empty square, the rows that its four lanes pick from the view of the side to move, and
/// from the other's. `None` in a position that its threats settle, where no search would guess.
pub fn rows(board: &Board) -> Option<Vec<[[u8; 4]; 2]>> {
    let field = Field::new(board);
    if evaluation::proved(&field).is_some() || field.forced_block().is_some() {
        return None;
    }
    let mut squares = Vec::new();
    for square in field.empty() {
        let pairs = [0, 1, 2, 3].map(|direction| field.patterns(square).get(direction));
        let view =
            |mark: Mark| pairs.map(|pair| row(pair.of(mark), pair.of(mark.opponent())) as u8);
        squares.push([view(board.turn()), view(board.turn().opponent())]);
    }
    Some(squares)
}
