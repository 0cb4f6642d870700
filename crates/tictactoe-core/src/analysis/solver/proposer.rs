//! Asks alpha-beta for the attacker's move.
//!
//! On a large board its evaluation finds a long win far sooner than the prover's order of moves does.
//! But it is never believed: the prover still has to refute every reply.

use std::mem;

use super::numbering::Numbering;
use super::position::Position;
use crate::analysis::alpha_beta::Aim;
use crate::analysis::{Meter, Value, alpha_beta};
use crate::game::{Board, Square};

/// Alpha-beta starts by clearing a table to suit its budget, which takes longer than most wins do.
/// So it gets only this many nodes at first.
const GLANCE: u64 = 4096;

pub struct Proposer {
    root: Board,
    numbering: Numbering,
}

impl Proposer {
    pub fn new(root: &Board) -> Proposer {
        Proposer { root: root.clone(), numbering: Numbering::of(root) }
    }

    /// The value, if alpha-beta finds a win or a loss.
    pub fn value<const N: usize>(
        &self,
        position: &Position<N>,
        meter: &mut Meter,
    ) -> Option<Value> {
        let (_, value) = search(&self.board(position)?, meter)?;
        Some(value)
    }

    /// A move that wins, if alpha-beta finds one.
    pub fn winning_move<const N: usize>(
        &self,
        position: &Position<N>,
        meter: &mut Meter,
    ) -> Option<usize> {
        let board = self.board(position)?;
        let glance = meter.at_most(GLANCE, |meter| search(&board, meter));
        match glance.or_else(|| search(&board, meter))? {
            (square, Value::Win) => self.numbering.number(square),
            _ => None,
        }
    }

    /// The root, after the moves that lead to `position`. Their order makes no difference.
    fn board<const N: usize>(&self, position: &Position<N>) -> Option<Board> {
        let (mut next, mut other) = (position.my_moves.iter(), position.their_moves.iter());
        let has_opponent_started = position.ply() % 2 == 1;
        if has_opponent_started {
            mem::swap(&mut next, &mut other);
        }
        let mut board = self.root.clone();
        while let Some(number) = next.next() {
            board.play(self.numbering.squares[number]).ok()?;
            mem::swap(&mut next, &mut other);
        }
        Some(board)
    }
}

/// The best move and its value, if that is a win or a loss.
fn search(board: &Board, meter: &mut Meter) -> Option<(Square, Value)> {
    if let Some(win) = board.winning_moves(board.turn()).iter().next() {
        return Some((win, Value::Win));
    }
    let (square, value) = alpha_beta::best(board, board.legal_moves(), Aim::Proof, meter)?;
    Some((square, value?))
}
