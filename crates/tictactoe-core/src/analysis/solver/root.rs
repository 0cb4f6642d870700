//! From a board to the prover's yes-or-no questions, and from its answers to values.

use std::collections::BTreeMap;

use super::inquiry::Inquiry;
use super::numbering::Numbering;
use super::position::Position;
use super::proposer::Proposer;
use super::prover::Prover;
use super::pruning::symmetry::Symmetries;
use crate::analysis::{Meter, Solution, SolveError, Value};
use crate::game::{Board, Outcome, Square, SquareSet};

/// What to find the value of.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Position,
    EachMove,
}

/// One call of the solver.
pub struct Question<'a> {
    pub board: &'a Board,
    pub scope: Scope,
    pub memory: usize,
    pub threads: usize,
}

pub fn solve(question: &Question, meter: &mut Meter) -> Result<Solution, SolveError> {
    match question.board.legal_moves().len() {
        0..=64 => solve_in::<1>(question, meter),
        65..=128 => solve_in::<2>(question, meter),
        129..=256 => solve_in::<4>(question, meter),
        _ => solve_in::<7>(question, meter),
    }
}

/// `N` words hold a bit for each empty square.
fn solve_in<const N: usize>(
    question: &Question,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    let root = Root::<N>::new(question);
    let mut solution = root.solve(meter)?;
    if question.scope == Scope::EachMove {
        root.rate_each_move(&mut solution, meter)?;
    }
    Ok(solution)
}

/// A board, and all that is known of the positions that follow from it.
pub struct Root<'a, const N: usize> {
    pub board: &'a Board,
    pub numbering: Numbering,
    pub position: Position<N>,
    pub prover: Prover<N>,
}

impl<'a, const N: usize> Root<'a, N> {
    pub fn new(&Question { board, memory, threads, .. }: &Question<'a>) -> Self {
        let numbering = Numbering::of(board);
        let position = Position::of(board, &numbering);
        let prover = Prover::new(Symmetries::of(board, &numbering), memory, threads)
            .with_proposer(Proposer::new(board));
        Root { board, numbering, position, prover }
    }

    pub fn solve(&self, meter: &mut Meter) -> Result<Solution, SolveError> {
        let solution = |value, best| Solution { value, best, plies: None, each: BTreeMap::new() };
        match self.board.outcome() {
            Some(Outcome::Win(_)) => return Ok(solution(Value::Loss, None)),
            Some(Outcome::Draw) => return Ok(solution(Value::Draw, None)),
            None => {}
        }
        let mut inquiry = [Inquiry::new(self.position.clone())];
        Inquiry::settle(&mut inquiry, &self.prover, meter)?;
        let (value, number) = inquiry[0].answer().ok_or(SolveError::OutOfBudget)?;
        let best = match number {
            Some(number) => self.numbering.squares[number],
            None => any_move(self.board, &self.numbering),
        };
        Ok(solution(value, Some(best)))
    }

    /// Adds the value of each move that the budget reaches.
    fn rate_each_move(&self, solution: &mut Solution, meter: &mut Meter) -> Result<(), SolveError> {
        let Some(best) = solution.best else { return Ok(()) };
        let unsettled = rate_plain_moves(self.board, &self.numbering, best, solution);
        // No move is better than the best, so the opponent gets at least as much as after that one.
        let least = solution.value.opposite();
        let mut replies = Vec::new();
        for &(number, _) in &unsettled {
            replies.push(Inquiry::new(self.position.after(number)).at_least(least));
        }
        if Inquiry::settle(&mut replies, &self.prover, meter) == Err(SolveError::Cancelled) {
            return Err(SolveError::Cancelled);
        }
        for (&(_, images), reply) in unsettled.iter().zip(&replies) {
            if let Some((their_value, _)) = reply.answer() {
                for square in images {
                    solution.each.insert(square, their_value.opposite());
                }
            }
        }
        Ok(())
    }
}

/// A move for when all have the same value. A block still gives the opponent a chance to go wrong.
fn any_move(board: &Board, numbering: &Numbering) -> Square {
    let blocks = board.winning_moves(board.turn().opponent());
    blocks.iter().next().unwrap_or(numbering.squares[0])
}

/// Enters the moves whose value needs no search. Of the others it returns one for each group of
/// mirror images: its number, and the group.
fn rate_plain_moves(
    board: &Board,
    numbering: &Numbering,
    best: Square,
    solution: &mut Solution,
) -> Vec<(usize, SquareSet)> {
    let wins = board.winning_moves(board.turn());
    let groups = board.mirror_images(numbering.squares.iter().copied());
    let mut unsettled = Vec::new();
    for (number, images) in groups.into_iter().enumerate() {
        let square = numbering.squares[number];
        if images.contains(best) || wins.contains(square) || solution.value == Value::Loss {
            solution.each.insert(square, solution.value);
        } else if images.iter().next() == Some(square) {
            unsettled.push((number, images));
        }
    }
    unsettled
}
