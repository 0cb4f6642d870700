//! `tictactoe solve --proof`: the file.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use tictactoe_core::{Board, ProofError, Solution, Solver};

use crate::{Result, Status, complain};

/// If the time ran out the status is `No`, though the solution may be known. The file is changed
/// only once the proof is whole.
pub fn solve_and_write(
    mut solver: Solver,
    board: &Board,
    path: &Path,
) -> Result<(Option<Solution>, Status)> {
    let cannot_write = |error| format!("cannot write the proof to {}: {error}", path.display());
    check_writable(path).map_err(cannot_write)?;
    let mut draft = draft_beside(path).map_err(cannot_write)?;
    let solution = match solver.write_proof(board, &mut draft) {
        Ok(solution) => {
            copy(draft, path).map_err(cannot_write)?;
            return Ok((Some(solution), Status::Done));
        }
        Err(ProofError::Unfinished(solution)) => Some(solution),
        Err(ProofError::Stopped(_)) => None,
        Err(error) => return Err(error.into()),
    };
    complain("No proof was written, as the time ran out.");
    Ok((solution, Status::No))
}

/// So that a bad path shows before a long search, and not after it.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        File::options().append(true).open(path)?;
        return Ok(());
    }
    File::create_new(path)?;
    fs::remove_file(path)
}

/// It has no name, so nothing is left after Ctrl-C.
fn draft_beside(path: &Path) -> io::Result<File> {
    let mut folder = std::path::absolute(path)?;
    folder.pop();
    tempfile::tempfile_in(folder)
}

fn copy(mut draft: File, path: &Path) -> io::Result<u64> {
    draft.rewind()?;
    io::copy(&mut draft, &mut File::create(path)?)
}
