//! A match on disk: bounded reads, atomic writes, and never over someone else's file.

mod draft;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::model::{FormatError, Match};
use crate::text::{decode, printable};
use draft::Draft;

const MAX_BYTES: usize = 16 << 20;

/// Why a match could not be opened or saved. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file cannot be read, is too large, or is not text.
    #[error("cannot open {}: {reason}", shown(path))]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// The cause.
        reason: io::Error,
    },
    /// The file is text, but no valid match.
    #[error("cannot open {}: {reason}", shown(path))]
    #[non_exhaustive]
    Format {
        /// The file.
        path: PathBuf,
        /// The cause.
        reason: FormatError,
    },
    /// The write failed.
    #[error("cannot save to {}: {reason}", shown(path))]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// The cause.
        reason: io::Error,
    },
    /// The path holds something that the match did not put there.
    #[error("{} exists and is not this match's own file", shown(path))]
    #[non_exhaustive]
    NotOurs {
        /// The file.
        path: PathBuf,
    },
    /// Something else has changed the match's file.
    #[error("cannot save to {}: something else has changed it, so it is left alone", shown(path))]
    #[non_exhaustive]
    Changed {
        /// The file.
        path: PathBuf,
    },
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A path, and what this match last knew to be there.
#[derive(Debug, Clone)]
pub(crate) struct OwnFile {
    path: PathBuf,
    contents: Option<String>,
}

pub(crate) fn open(path: &Path) -> Result<(Match, OwnFile), FileError> {
    let text = read(path).map_err(|reason| FileError::Read { path: path.into(), reason })?;
    let current = text.parse().map_err(|reason| FileError::Format { path: path.into(), reason })?;
    Ok((current, OwnFile { path: path.into(), contents: Some(text) }))
}

pub(crate) fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_length(&bytes)?;
    decode(&bytes).ok_or_else(|| io::Error::other("it is not text in UTF-8 or UTF-16"))
}

fn check_length(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other("a saved match may take up to 16 MiB, and this is larger"));
    }
    Ok(())
}

impl OwnFile {
    pub fn new(path: &Path) -> OwnFile {
        OwnFile { path: path.into(), contents: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        resolve(&self.path) == resolve(path)
    }

    pub fn write(&mut self, text: &str) -> Result<(), FileError> {
        let failed = |reason| FileError::Write { path: self.path.clone(), reason };
        let target = resolve(&self.path);
        check_length(text.as_bytes()).map_err(failed)?;
        if fs::symlink_metadata(&target).is_ok_and(|there| !there.is_file()) {
            return Err(failed(io::Error::other("it is not a file")));
        }
        // From here on, no other program saves there.
        let draft = Draft::begin(&target).map_err(failed)?;
        match &self.contents {
            _ if !target.exists() => {}
            None => return Err(FileError::NotOurs { path: self.path.clone() }),
            Some(ours) if *ours == read(&target).map_err(failed)? => {}
            // By an editor, or by a second game on the same file.
            Some(_) => return Err(FileError::Changed { path: self.path.clone() }),
        }
        draft.finish(text.as_bytes()).map_err(failed)?;
        self.contents = Some(text.to_owned());
        Ok(())
    }
}

/// Follows links, so that saving goes through one instead of replacing it.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
