//! `tictactoe solve --proof`: the file.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use tictactoe_core::{Board, ProofError, Solution, Solver};

use crate::{Result, complain};

/// `None` if the time ran out. The file is touched only once the proof is whole.
pub fn solve_and_write(mut solver: Solver, board: &Board, path: &Path) -> Result<Option<Solution>> {
    let cannot_write = |error| format!("cannot write the proof to {}: {error}", path.display());
    // A draft beside the file shows before a long search that the folder can be written to. It has
    // no name, so nothing is left after Ctrl-C.
    let mut draft = draft_beside(path).map_err(cannot_write)?;
    match solver.write_proof(board, &mut draft) {
        Ok(solution) => {
            copy(draft, path).map_err(cannot_write)?;
            Ok(Some(solution))
        }
        Err(ProofError::Stopped(_)) => {
            complain("No proof was written.");
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}

fn draft_beside(path: &Path) -> io::Result<File> {
    match std::path::absolute(path)?.parent() {
        Some(folder) if !path.is_dir() => tempfile::tempfile_in(folder),
        _ => Err(io::ErrorKind::IsADirectory.into()),
    }
}

fn copy(mut draft: File, path: &Path) -> io::Result<u64> {
    draft.rewind()?;
    io::copy(&mut draft, &mut File::create(path)?)
}
