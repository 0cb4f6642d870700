//! A strong move on a board too large to solve. `docs/search.md` describes the method as a whole.

mod field;
mod fours;
mod moves;
mod pattern;
mod prospect;
mod score;
mod table;
mod tree;
mod tuning;

use std::cmp::Reverse;

use crate::engine::{Budget, Cancel, Meter, Value};
use crate::game::{Board, Square, SquareSet};
use field::Field;
use moves::Order;
use pattern::Patterns;
use score::WON;
use table::Table;
use tree::{Tree, Window};

/// The most positions that a search remembers, in 8 MiB.
const MOST_SLOTS: u64 = 1 << 18;

/// The best of `moves`, with their value if that is a proved win or loss. They have to be legal,
/// and none may complete a line.
pub(crate) fn best(
    board: &Board,
    moves: SquareSet,
    budget: Budget,
    cancel: &Cancel,
) -> Option<(Square, Option<Value>)> {
    let (field, line) = (Field::new(board), board.rules().line());
    let moves = distinct(board, moves);
    let first = ranked(&field, board, moves).first()?.iter().next();
    // With no mark to go by, all but the edges look alike, and the centre has the most room.
    if board.legal_moves() == board.rules().squares() {
        return Some((first?, None));
    }
    let slots =
        if let Budget::Nodes(nodes) = budget { MOST_SLOTS.min(nodes / 2) } else { MOST_SLOTS };
    let mut tree = Tree {
        field,
        meter: &mut Meter::new(budget, cancel, None),
        nodes_per_move: if line <= Patterns::LONGEST_KEPT { 1 } else { line as u64 },
        table: Table::new(slots as usize),
        no_run: Table::new(slots as usize / 8),
        order: Order::default(),
        best: first,
    };

    let mut value = None;
    // Late moves lose depth, so it takes more rounds than there are squares to see to the end.
    for plies in 1..=2 * board.legal_moves().len() as i32 {
        let Ok(score) = tree.try_moves(moves, tree.best, plies * tuning::PLY, Window::ALL) else {
            break;
        };
        if score.abs() > WON {
            value = Some(if score > 0 { Value::Win } else { Value::Loss });
            break;
        }
    }
    Some((tree.best?, value))
}

/// The legal moves, without mirror images, in groups of equal rank.
pub(crate) fn ranks(board: &Board) -> Vec<SquareSet> {
    ranked(&Field::new(board), board, distinct(board, board.legal_moves()))
}

/// The most urgent come first, and of those the most central.
fn ranked(field: &Field, board: &Board, moves: SquareSet) -> Vec<SquareSet> {
    let off_centre = |square: Square| {
        let across = (2 * square.column() + 1).abs_diff(board.rules().width());
        across.max((2 * square.row() + 1).abs_diff(board.rules().height()))
    };
    let rank = |&square: &Square| (Reverse(score::urgency(field, square)), off_centre(square));
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_cached_key(rank);
    moves.chunk_by(|a, b| rank(a) == rank(b)).map(|rank| rank.iter().copied().collect()).collect()
}

/// One of `moves` for each group of mirror images.
fn distinct(board: &Board, moves: SquareSet) -> SquareSet {
    board
        .mirror_images(moves)
        .into_iter()
        .filter_map(|images| (images & moves).iter().next())
        .collect()
}
