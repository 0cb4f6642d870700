//! The shortest game that a bot can lose.

use crate::engine::tablebase::{Packed, Tablebase, unpack};
use crate::game::{Game, Mark, Square};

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
    // Each position, with the place in this list of the one before it, and the move from there.
    let mut reached: Vec<(Packed, Option<(u32, Square)>)> = vec![(Packed::default(), None)];

    for place in 0.. {
        let &(position, _) = reached.get(place)?;
        let is_bots_turn = position.is_starters_turn() == (mark == first);
        if is_bots_turn && table.is_won(position) {
            let steps =
                std::iter::successors(reached[place].1, |&(before, _)| reached[before as usize].1);
            let moves: Vec<Square> = steps.map(|(_, square)| square).collect();
            return Game::from_moves(rules, first, moves.into_iter().rev()).ok();
        }
        if table.is_over(position) {
            continue;
        }
        let moves = if is_bots_turn { answers[table.index(position)] } else { position.empty() };
        for square in unpack(rules, moves) {
            let next = position.after(rules, square);
            if !std::mem::replace(&mut seen[table.index(next)], true) {
                reached.push((next, Some((place as u32, square))));
            }
        }
    }
    None
}
