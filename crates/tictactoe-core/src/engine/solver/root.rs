//! From a board to the prover's yes-or-no questions, and from its answers to values.

use std::collections::BTreeMap;

use super::bits::Bits;
use super::inquiry::Inquiry;
use super::numbering::Numbering;
use super::position::{Line, Position, Role};
use super::prover::Prover;
use super::pruning::symmetry::Symmetries;
use crate::engine::{Meter, Solution, SolveError, Value};
use crate::game::{Board, Mark, Outcome};

/// What to find the value of.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Position,
    EachMove,
}

pub fn solve(
    board: &Board,
    scope: Scope,
    meter: &mut Meter,
    memory: usize,
    threads: usize,
) -> Result<Solution, SolveError> {
    let finished = |value| Ok(Solution { value, best: None, plies: None, each: BTreeMap::new() });
    match board.outcome() {
        Some(Outcome::Win(_)) => finished(Value::Loss),
        Some(Outcome::Draw) => finished(Value::Draw),
        None => match board.legal_moves().len() {
            0..=64 => solve_in::<1>(board, scope, meter, memory, threads),
            65..=128 => solve_in::<2>(board, scope, meter, memory, threads),
            129..=256 => solve_in::<4>(board, scope, meter, memory, threads),
            _ => solve_in::<7>(board, scope, meter, memory, threads),
        },
    }
}

fn solve_in<const N: usize>(
    board: &Board,
    scope: Scope,
    meter: &mut Meter,
    memory: usize,
    threads: usize,
) -> Result<Solution, SolveError> {
    let numbering = Numbering::of(board);
    let (empty, position) = (&numbering.squares, position::<N>(board, &numbering));
    let prover = Prover::new(Symmetries::of(board, &numbering), memory, threads);
    let mut root = [Inquiry::new(position.clone())];
    Inquiry::settle(&mut root, &prover, meter)?;
    let (value, square) = root[0].answer().ok_or(SolveError::OutOfBudget)?;
    // With no move named, all are alike, but a block still gives the opponent a chance to go wrong.
    let block = || board.winning_moves(board.turn().opponent()).iter().next();
    let best = square.map(|square| empty[square]).or_else(block).unwrap_or(empty[0]);
    let mut solution = Solution { value, best: Some(best), plies: None, each: BTreeMap::new() };
    if scope == Scope::Position {
        return Ok(solution);
    }

    // Of each group of mirror images, only the first is solved.
    let wins = board.winning_moves(board.turn());
    let (mut groups, mut replies) = (Vec::new(), Vec::new());
    for (number, group) in board.mirror_images(empty.iter().copied()).into_iter().enumerate() {
        if group.contains(best) || wins.contains(empty[number]) || value == Value::Loss {
            solution.each.insert(empty[number], value);
        } else if group.iter().next() == Some(empty[number]) {
            groups.push(group);
            replies.push(Inquiry::new(position.after(number)).at_least(value.opposite()));
        }
    }
    if Inquiry::settle(&mut replies, &prover, meter) == Err(SolveError::Cancelled) {
        return Err(SolveError::Cancelled);
    }
    for (group, reply) in groups.iter().zip(replies) {
        if let Some((value, _)) = reply.answer() {
            solution.each.extend(group.iter().map(|square| (square, value.opposite())));
        }
    }
    Ok(solution)
}

/// The position, with the side to move attacking.
fn position<const N: usize>(board: &Board, numbering: &Numbering) -> Position<N> {
    let open_lines = |mark: Mark| {
        let blocked = board.squares_of(mark.opponent());
        let lines = board.rules().line_squares();
        let open = lines.filter(|line| !line.clone().any(|square| blocked.contains(square)));
        let needs = open.map(|line| line.filter_map(|s| numbering.number(s)).collect());
        needs.map(|needs: Bits<N>| Line { needs, len: needs.len() as u8 }).collect()
    };
    let (mine, theirs) = (open_lines(board.turn()), open_lines(board.turn().opponent()));
    Position { mine, theirs, turn: Role::Attacker, played: [Bits::NONE; 2] }
}
