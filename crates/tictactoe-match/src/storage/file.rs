//! A match on disk: bounded reads, atomic writes, and never over someone else's file.

mod draft;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::model::FormatError;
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

impl FileError {
    /// Whether the file is no saved match at all, as against one with a fault in it.
    pub fn is_other_kind(&self) -> bool {
        match self {
            FileError::Read { reason, .. } => reason.kind() == ErrorKind::InvalidData,
            FileError::Format { reason, .. } => *reason == FormatError::OtherKind,
            _ => false,
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The text of a file. What is too large or no text gives the error `InvalidData`.
pub(super) fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_length(&bytes)?;
    decode(&bytes)
        .ok_or_else(|| invalid("it is not a saved match, which is .toml text in UTF-8 or UTF-16"))
}

/// `None` for anything but a plain file, since that might keep the reader waiting.
pub(super) fn read_if_plain(path: &Path) -> io::Result<Option<String>> {
    path.is_file().then(|| read(path)).transpose()
}

/// Puts `text` at `path` in one step. What is there already goes only if `may_go` says so.
pub(super) fn replace(
    path: &Path,
    text: &str,
    may_go: impl FnOnce(&str) -> bool,
) -> Result<(), FileError> {
    let failed = |reason| FileError::Write { path: path.into(), reason };
    let target = resolve(path);
    check_length(text.as_bytes()).map_err(failed)?;
    if fs::symlink_metadata(&target).is_ok_and(|there| !there.is_file()) {
        return Err(failed(io::Error::other("it is not a file")));
    }
    // From here on, no other program saves there.
    let draft = Draft::begin(&target).map_err(failed)?;
    let is_free = match read_if_plain(&target) {
        Ok(there) => there.as_deref().is_none_or(may_go),
        Err(reason) if reason.kind() == ErrorKind::InvalidData => false,
        Err(reason) => return Err(failed(reason)),
    };
    if !is_free {
        return Err(FileError::Changed { path: path.into() });
    }
    draft.finish(text.as_bytes()).map_err(failed)
}

fn check_length(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(invalid("a saved match may take up to 16 MiB, and this is larger"));
    }
    Ok(())
}

fn invalid(reason: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, reason)
}

/// Follows links, so that saving goes through one instead of replacing it.
pub(super) fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
