//! A strong move on a board too large to solve, by alpha-beta search with iterative deepening.
//!
//! The words are those of five in a row, and count back from a whole line. Whatever the line's
//! length, a four is one square short of it, a three is two short, and so on. `docs/search.md`
//! describes the method as a whole.

// Each imports only from those before it. First, what scores and depths are.
mod score;

mod depth;

// What a mark would make on an empty square: along one lane, and along all four.
mod pattern;

mod threat;

// How urgent that is.
mod tuning;

mod rating;

// The board, with every square's rating kept up to date, and what that says of a position.
mod layout;

mod totals;

mod field;

mod evaluation;

// A guess at all the rest.
mod network;

mod guesser;

// The search.
mod table;

mod order;

mod vcf;

mod tree;

mod rounds;

#[cfg(feature = "training")]
pub mod training;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::analysis::{Meter, Value};
use crate::game::{Board, Rules, Square, SquareSet};
use crate::strategies::win_or_block;
use field::Field;
use network::{Network, TRAINED};
pub(crate) use rounds::Aim;
use score::{Score, WON};
use threat::Threat;
use tree::Tree;

/// The best of `moves`, with their value if that is a proved win or loss. They have to be legal,
/// and none may complete a line.
pub(crate) fn best(
    board: &Board,
    moves: SquareSet,
    aim: Aim,
    meter: &mut Meter,
) -> Option<(Square, Option<Value>)> {
    let (square, score) = search(board, moves, &TRAINED, aim, meter)?;
    let value = if score > 0 { Value::Win } else { Value::Loss };
    Some((square, (score.abs() > WON).then_some(value)))
}

/// The best of `moves` by this network, and its score.
fn search(
    board: &Board,
    moves: SquareSet,
    network: &Network,
    aim: Aim,
    meter: &mut Meter,
) -> Option<(Square, Score)> {
    let field = Field::new(board);
    let moves = distinct(board, moves);
    let most_urgent = ranked(&field, moves).first()?.0.iter().next()?;
    // With no mark to go by, all but the edges look alike, and the centre has the most room.
    if board.legal_moves() == board.rules().squares() {
        return Some((most_urgent, 0));
    }

    let mut tree = Tree::new(field, network, meter, most_urgent);
    let score = rounds::deepen(&mut tree, moves, board.legal_moves().len(), aim);
    Some((tree.choice(), score))
}

/// The legal moves, without mirror images, in groups of equal rank and the best group first.
pub(crate) fn ranks(board: &Board) -> Vec<SquareSet> {
    let groups = ranked(&Field::new(board), distinct(board, board.legal_moves()));
    groups.into_iter().map(|(squares, _)| squares).collect()
}

/// The moves near a mark, ranked without looking ahead. A careful glance keeps to those that win or
/// block, or else make an open four, or else stop one, if there are any.
pub(crate) fn glance(board: &Board, is_careful: bool) -> Vec<(SquareSet, i32)> {
    let field = Field::new(board);
    let mut moves = SquareSet::new();
    if is_careful {
        moves = win_or_block(board)
            .or_else(|| field.squares_with(board.turn(), Threat::OpenFour).collect())
            .or_else(|| evaluation::defences(&field).unwrap_or_default());
    }
    ranked(&field, moves.or_else(|| field.near()) & board.legal_moves())
}

/// Groups of moves with their urgency. The most urgent come first, and of those the most central.
fn ranked(field: &Field, moves: SquareSet) -> Vec<(SquareSet, i32)> {
    let mut groups = BTreeMap::<_, SquareSet>::new();
    for square in moves {
        let rank = (Reverse(evaluation::urgency(field, square)), ring(field.rules(), square));
        groups.entry(rank).or_default().insert(square);
    }
    groups.into_iter().map(|((Reverse(urgency), _), squares)| (squares, urgency)).collect()
}

/// How far `square` is from the centre as a king moves, in half squares.
fn ring(rules: Rules, square: Square) -> usize {
    let (across, down) = rules.off_centre(square);
    across.max(down)
}

/// One of `moves` for each group of mirror images.
fn distinct(board: &Board, moves: SquareSet) -> SquareSet {
    let groups = board.mirror_images(moves).into_iter();
    groups.filter_map(|images| (images & moves).iter().next()).collect()
}
