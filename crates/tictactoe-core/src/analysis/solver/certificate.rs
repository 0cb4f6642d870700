//! Writes the proof of a value, for `tictactoe-check`. `docs/proofs.md` has the format.

mod half;

use std::io::{self, BufWriter, Write};

use super::distance;
use super::position::{Position, Role};
use super::root::{Question, Root};
use crate::analysis::{Meter, Solution, SolveError, Value};
use half::Half;

/// A proof gives a square one byte, and keeps the higher values for its steps.
const MOST_SQUARES: usize = 128;

/// Why [`Solver::write_proof`](crate::Solver::write_proof) wrote no whole proof.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The board has this many squares, which is over 128.
    #[error("a proof covers up to {MOST_SQUARES} squares, and this board has {0}")]
    TooLarge(usize),
    /// The budget ran out, or the search was cancelled, before the value was known.
    #[error(transparent)]
    Stopped(#[from] SolveError),
    /// The same happened during the writing, so there is a solution but no whole proof of it.
    #[error("the value is a {}, but the writing of its proof was stopped", .0.value)]
    Unfinished(Solution),
    /// The bytes could not be written.
    #[error("cannot write the proof: {0}")]
    Write(#[from] io::Error),
    /// The value did not stand up to a second look, which is a bug in the solver.
    #[error("the solver has contradicted itself, so its value is not to be trusted")]
    Contradiction,
}

pub fn solve_and_write(
    question: &Question,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<Solution, ProofError> {
    let area = question.board.rules().area();
    if area > MOST_SQUARES {
        return Err(ProofError::TooLarge(area));
    }
    let mut out = BufWriter::new(out);
    let solution = match question.board.legal_moves().len() {
        0..=64 => solve_and_write_in::<1>(question, &mut out, meter),
        _ => solve_and_write_in::<2>(question, &mut out, meter),
    }?;
    out.flush()?;
    Ok(solution)
}

/// `N` words hold a bit for each empty square.
fn solve_and_write_in<const N: usize>(
    question: &Question,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<Solution, ProofError> {
    let root = Root::<N>::new(question);
    let solution = distance::measure(question.board, root.solve(meter)?);
    match write(&root, solution.value, out, meter) {
        Ok(()) => Ok(solution),
        Err(ProofError::Stopped(_)) => Err(ProofError::Unfinished(solution)),
        Err(error) => Err(error),
    }
}

fn write<const N: usize>(
    root: &Root<N>,
    value: Value,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), ProofError> {
    let board = root.board;
    write!(out, "tictactoe proof 1\n{board}\n{value}\n")?;
    if board.outcome().is_some() {
        return Ok(());
    }

    let as_role = |turn| Position { turn, ..root.position.clone() };
    let (attacking, defending) = (as_role(Role::Attacker), as_role(Role::Defender));
    match value {
        Value::Win => Half::new(root, out, meter).that_it_succeeds(&attacking)?,
        Value::Loss => Half::new(root, out, meter).that_it_fails(&defending)?,
        Value::Draw => {
            Half::new(root, out, meter).that_it_fails(&attacking)?;
            // On the empty board, strategy stealing gives the second half.
            let is_empty = board.legal_moves().len() == board.rules().area();
            if !is_empty {
                Half::new(root, out, meter).that_it_succeeds(&defending)?;
            }
        }
    }
    Ok(())
}
