//! The shortest game that a bot can lose.

use crate::analysis::tablebase::{Packed, Tablebase, unpack};
use crate::game::{Game, Mark, Square};

/// A position that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    position: Packed,
    /// The place in the list of the position before it, and the move from there. There may be
    /// millions, so the place is a `u32`.
    from: Option<(u32, Square)>,
}

/// A breadth-first search in which the bot, as `mark`, plays any of its `answers`, and its
/// opponent plays anything.
pub(super) fn shortest(
    table: &Tablebase,
    answers: &[u16],
    first: Mark,
    mark: Mark,
) -> Option<Game> {
    let rules = table.rules();
    let mut seen = vec![false; table.len()];
    let mut reached = vec![Reached { position: Packed::default(), from: None }];

    let mut place = 0;
    while let Some(&Reached { position, .. }) = reached.get(place) {
        let turn = if position.is_starters_turn() { first } else { first.opponent() };
        if turn == mark && table.is_won(position) {
            return Game::from_moves(rules, first, moves_to(place, &reached)).ok();
        }
        if !table.is_over(position) {
            let moves =
                if turn == mark { answers[table.index(position)] } else { position.empty() };
            for square in unpack(rules, moves) {
                let next = position.after(rules, square);
                if !seen[table.index(next)] {
                    seen[table.index(next)] = true;
                    reached.push(Reached { position: next, from: Some((place as u32, square)) });
                }
            }
        }
        place += 1;
    }
    None
}

/// The moves from the empty board to the position at this place.
fn moves_to(mut place: usize, reached: &[Reached]) -> Vec<Square> {
    let mut moves = Vec::new();
    while let Some((before, square)) = reached[place].from {
        moves.push(square);
        place = before as usize;
    }
    moves.reverse();
    moves
}
