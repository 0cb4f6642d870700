//! The positions that follow from a board, found breadth first.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec::Vec;
use core::iter;

use super::Board;
use crate::game::square_set::Words;
use crate::game::{Mark, Square, Squares};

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
        // `use<>` says that the iterator borrows nothing from `self`.
        let later = LaterPositions {
            start: self.clone(),
            path: Vec::new(),
            parent: self.clone(),
            moves: self.legal_moves().iter(),
            waiting: VecDeque::new(),
            seen: BTreeSet::new(),
        };
        iter::once(self.clone()).chain(later)
    }
}

struct LaterPositions {
    start: Board,
    /// The moves from the start to the parent.
    path: Vec<Square>,
    /// The position whose moves are being tried.
    parent: Board,
    /// Those of its moves that are left.
    moves: Squares,
    /// The paths to the positions whose moves come next, the shortest first. There may be millions,
    /// and a large board would take a kilobyte for each.
    waiting: VecDeque<Vec<Square>>,
    /// The marks of the positions found so far that are one move deeper than the parent.
    seen: BTreeSet<[Words; 2]>,
}

impl Iterator for LaterPositions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let Some(square) = self.moves.next() else {
                let path = self.waiting.pop_front()?;
                self.follow(path);
                continue;
            };
            let child = self.parent.after_legal(square);
            let marks = [Mark::X, Mark::O].map(|mark| child.squares_of(mark).words());
            if self.seen.insert(marks) {
                self.waiting.push_back([&self.path[..], &[square]].concat());
                return Some(child);
            }
        }
    }
}

impl LaterPositions {
    /// Makes the end of `path` the parent.
    fn follow(&mut self, path: Vec<Square>) {
        // Only positions of the same depth can be the same.
        if path.len() > self.path.len() {
            self.seen.clear();
        }
        self.parent = self.start.clone();
        for &square in &path {
            self.parent.play_legal(square);
        }
        self.moves = self.parent.legal_moves().iter();
        self.path = path;
    }
}
