//! From a board to the prover's yes-or-no questions, and from its answers to values.

use std::collections::BTreeMap;

use super::inquiry::Inquiry;
use super::numbering::Numbering;
use super::position::Position;
use super::proposer::Proposer;
use super::prover::Prover;
use super::pruning::symmetry::Symmetries;
use crate::engine::{Meter, Solution, SolveError, Value};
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
    let finished = |value| Ok(Solution { value, best: None, plies: None, each: BTreeMap::new() });
    match question.board.outcome() {
        Some(Outcome::Win(_)) => finished(Value::Loss),
        Some(Outcome::Draw) => finished(Value::Draw),
        None => match question.board.legal_moves().len() {
            0..=64 => solve_in::<1>(question, meter),
            65..=128 => solve_in::<2>(question, meter),
            129..=256 => solve_in::<4>(question, meter),
            _ => solve_in::<7>(question, meter),
        },
    }
}

/// `N` words hold a bit for each empty square.
fn solve_in<const N: usize>(
    question: &Question,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    let board = question.board;
    let numbering = Numbering::of(board);
    let prover = Prover::new(Symmetries::of(board, &numbering), question.memory, question.threads)
        .with_proposer(Proposer::new(board));
    let position = Position::<N>::of(board, &numbering);

    let mut root = [Inquiry::new(position.clone())];
    Inquiry::settle(&mut root, &prover, meter)?;
    let (value, number) = root[0].answer().ok_or(SolveError::OutOfBudget)?;
    let best = match number {
        Some(number) => numbering.squares[number],
        None => any_move(board, &numbering),
    };
    let mut solution = Solution { value, best: Some(best), plies: None, each: BTreeMap::new() };
    if question.scope == Scope::Position {
        return Ok(solution);
    }

    let unsettled = rate_plain_moves(board, &numbering, best, &mut solution);
    let mut replies = Vec::new();
    for &(number, _) in &unsettled {
        // No move is better than the best, so the opponent gets at least as much as after that one.
        replies.push(Inquiry::new(position.after(number)).at_least(value.opposite()));
    }
    if Inquiry::settle(&mut replies, &prover, meter) == Err(SolveError::Cancelled) {
        return Err(SolveError::Cancelled);
    }
    for (&(_, images), reply) in unsettled.iter().zip(&replies) {
        if let Some((their_value, _)) = reply.answer() {
            for square in images {
                solution.each.insert(square, their_value.opposite());
            }
        }
    }
    Ok(solution)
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
