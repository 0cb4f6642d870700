//! `tictactoe solve --proof`: the file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;

use tictactoe_core::{Board, ProofError, Solution, Solver};

use crate::{Result, Status, complain};

/// How a proof starts, in any version of the format.
const HEADING: &[u8] = b"tictactoe proof ";

/// If the time ran out the status is `No`, though the solution may be known. The file is changed
/// only once the proof is whole, and then in one step.
pub fn solve_and_write(
    mut solver: Solver,
    board: &Board,
    path: &Path,
) -> Result<(Option<Solution>, Status)> {
    let cannot_write = |error| format!("cannot write the proof to {}: {error}", path.display());
    // A link is followed, and not replaced.
    let target =
        path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(cannot_write)?;
    // So that a bad path shows before a long search, and not after it.
    check_replaceable(&target).map_err(cannot_write)?;
    // It has no name, so nothing is left after Ctrl-C.
    let mut draft = tempfile::tempfile_in(folder_of(&target)).map_err(cannot_write)?;
    let solution = match solver.write_proof(board, &mut draft) {
        Ok(solution) => {
            put_in_place(draft, &target).map_err(cannot_write)?;
            return Ok((Some(solution), Status::Done));
        }
        Err(ProofError::Unfinished(solution)) => Some(solution),
        Err(ProofError::Stopped(_)) => None,
        Err(error) => return Err(error.into()),
    };
    complain("No proof was written, as the time ran out.");
    Ok((solution, Status::No))
}

/// The path has to be free, or hold an empty file or a proof that may be written.
fn check_replaceable(target: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    match fs::metadata(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            File::create_new(target)?;
            return fs::remove_file(target);
        }
        Err(error) => return Err(error),
        Ok(there) if !there.is_file() => return Err(io::Error::other("it is not a file")),
        Ok(_) => {
            let file = File::options().read(true).write(true).open(target)?;
            file.take(HEADING.len() as u64).read_to_end(&mut start)?;
        }
    }
    if !start.is_empty() && start != HEADING {
        return Err(io::Error::other("that file is not a proof, so it stays; choose another name"));
    }
    Ok(())
}

/// Only a file with a name can be renamed, so the draft is copied to one first.
fn put_in_place(mut draft: File, target: &Path) -> io::Result<()> {
    // Made as any new file is, and so not private to its owner as a temporary file would be.
    let mut named =
        tempfile::Builder::new().make_in(folder_of(target), |path| File::create_new(path))?;
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    named.as_file().sync_all()?;
    if let Ok(old) = fs::metadata(target) {
        // The search may have taken hours.
        check_replaceable(target)?;
        named.as_file().set_permissions(old.permissions())?;
    }
    named.persist(target)?;
    Ok(())
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}
