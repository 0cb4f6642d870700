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

// What that is worth.
mod tuning;

mod rating;

// The board, with every square's rating kept up to date, and what that says of a position.
mod layout;

mod totals;

mod field;

mod evaluation;

// The search.
mod table;

mod order;

mod vcf;

mod tree;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::analysis::{Meter, Value};
use crate::game::{Board, Rules, Square, SquareSet};
use depth::{Depth, PLY};
use field::Field;
use score::WON;
use tree::Tree;

/// The best of `moves`, with their value if that is a proved win or loss. They have to be legal,
/// and none may complete a line.
///
/// It searches one ply deeper each round, and answers from the round that the budget ends in.
pub(crate) fn best(
    board: &Board,
    moves: SquareSet,
    meter: &mut Meter,
) -> Option<(Square, Option<Value>)> {
    let field = Field::new(board);
    let moves = distinct(board, moves);
    let most_urgent = ranked(&field, moves).first()?.iter().next()?;
    // With no mark to go by, all but the edges look alike, and the centre has the most room.
    if board.legal_moves() == board.rules().squares() {
        return Some((most_urgent, None));
    }

    let mut tree = Tree::new(field, meter, most_urgent);
    // Late moves lose depth, so it takes more rounds than there are squares to see to the end.
    let rounds = 2 * board.legal_moves().len() as Depth;
    for plies in 1..=rounds {
        match tree.search_root(moves, plies * PLY) {
            Ok(score) if score > WON => return Some((tree.choice(), Some(Value::Win))),
            Ok(score) if score < -WON => return Some((tree.choice(), Some(Value::Loss))),
            Ok(_) => {}
            Err(_) => break,
        }
    }
    Some((tree.choice(), None))
}

/// The legal moves, without mirror images, in groups of equal rank and the best group first.
pub(crate) fn ranks(board: &Board) -> Vec<SquareSet> {
    ranked(&Field::new(board), distinct(board, board.legal_moves()))
}

/// The most urgent come first, and of those the most central.
fn ranked(field: &Field, moves: SquareSet) -> Vec<SquareSet> {
    let mut groups = BTreeMap::<_, SquareSet>::new();
    for square in moves {
        let rank = (Reverse(evaluation::urgency(field, square)), ring(field.rules(), square));
        groups.entry(rank).or_default().insert(square);
    }
    groups.into_values().collect()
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
