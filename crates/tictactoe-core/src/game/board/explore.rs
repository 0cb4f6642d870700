//! The positions that follow from a board, found by breadth-first search.

use alloc::collections::{BTreeSet, VecDeque};
use core::iter;

use super::Board;
use crate::game::square_set::Words;
use crate::game::{SquareSet, Squares};

impl Board {
    /// This position and every one that play can reach from it, each once, the shallowest first.
    ///
    /// It works only as far as it is asked. It keeps the positions of two depths in memory, at a few
    /// hundred bytes each.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// assert_eq!(Board::new().reachable().count(), 5478);
    /// ```
    pub fn reachable(&self) -> impl Iterator<Item = Board> + use<> {
        let later = LaterPositions {
            parent: self.clone(),
            moves: self.legal_moves().iter(),
            waiting: VecDeque::new(),
            seen: BTreeSet::new(),
        };
        iter::once(self.clone()).chain(later)
    }
}

struct LaterPositions {
    /// The position whose moves are being tried.
    parent: Board,
    /// Those of its moves that are left.
    moves: Squares,
    /// The positions whose moves come next, the shallowest first.
    waiting: VecDeque<Held>,
    /// The positions found so far that are one move deeper than the parent.
    seen: BTreeSet<Held>,
}

impl Iterator for LaterPositions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let Some(square) = self.moves.next() else {
                let held = self.waiting.pop_front()?;
                self.take_as_parent(held);
                continue;
            };
            let child = self.parent.after_legal(square);
            let held = Held::on(&child);
            let is_new = self.seen.insert(held);
            if is_new {
                if child.outcome.is_none() {
                    self.waiting.push_back(held);
                }
                return Some(child);
            }
        }
    }
}

impl LaterPositions {
    fn take_as_parent(&mut self, held: Held) {
        let empty = Board::with_rules(self.parent.rules, self.parent.first);
        let starter = SquareSet::from_words(held.starter);
        let other = SquareSet::from_words(held.other);
        let parent = empty.after_turns(starter, other);
        // Only positions with as many marks can be the same.
        if parent.empty_count != self.parent.empty_count {
            self.seen.clear();
        }
        self.moves = parent.legal_moves().iter();
        self.parent = parent;
    }
}

/// A position as the squares that each side holds, which take a ninth of the room of a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    starter: Words,
    other: Words,
}

impl Held {
    fn on(board: &Board) -> Held {
        Held {
            starter: board.squares_of(board.first).words(),
            other: board.squares_of(board.first.opponent()).words(),
        }
    }
}
