//! Replacing a file in one step, and one program at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

/// Far longer than a save takes. The wait has to end, because a program that is suspended in the
/// middle of one keeps its lock.
const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// The next version of a file. It is written beside it and then renamed, so a kill or a full disk
/// leaves the old one.
///
/// It is the file's lock too: every program gives it the same name, and only the one that has
/// locked it may rename or remove it. So a kill leaves one draft at most, which the next save
/// clears away.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Waits until no other program is saving to `target`.
    pub fn begin(target: &Path) -> io::Result<Draft> {
        Draft::begin_within(PATIENCE, target)
    }

    fn begin_within(patience: Duration, target: &Path) -> io::Result<Draft> {
        let name = target.file_name().ok_or_else(|| io::Error::other("it is not a file"))?;
        // A shortened name stays within the system's limit.
        let path = target.with_file_name(format!(".{:.50}.tmp", name.to_string_lossy()));
        // Counted, because wasm has no clock to ask.
        let mut waited = Duration::ZERO;
        loop {
            match clear_away(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
            match File::create_new(&path) {
                Ok(file) if lock(&file, &path)? => {
                    let file = NamedTempFile::from_parts(file, TempPath::try_from_path(path)?);
                    return Ok(Draft { file, target: target.into() });
                }
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                _ if waited < patience => {
                    thread::sleep(BETWEEN_TRIES);
                    waited += BETWEEN_TRIES;
                }
                _ => return Err(io::Error::other("another program keeps it locked")),
            }
        }
    }

    /// Puts `bytes` in the target's place, under the owner and permissions that it has.
    pub fn finish(mut self, bytes: &[u8]) -> io::Result<()> {
        let old = fs::metadata(&self.target).ok();
        if let Some(old) = &old {
            if old.permissions().readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            // A rename asks only the folder's leave, and would take over another user's file.
            File::options().write(true).open(&self.target)?;
            #[cfg(unix)]
            keep_owner(self.file.as_file(), old);
            self.file.as_file().set_permissions(old.permissions())?;
        }
        self.file.as_file_mut().write_all(bytes)?;
        // Matches are listed by this time, and the one that the system gives is coarser.
        _ = self.file.as_file().set_modified(SystemTime::now());
        self.file.as_file().sync_all()?;
        match old {
            Some(_) => self.file.persist(&self.target)?,
            None => self.file.persist_noclobber(&self.target)?,
        };
        Ok(())
    }
}

/// Whether `file` is now locked, and still the one at `path`.
fn lock(file: &File, path: &Path) -> io::Result<bool> {
    // On a file system without locks, saving unguarded is better than not saving.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Ok(false);
    }
    let held = Handle::from_file(file.try_clone()?)?;
    Ok(Handle::from_path(path).is_ok_and(|there| there == held))
}

/// Removes the draft at `path`, unless the program that made it still holds it.
fn clear_away(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(io::Error::other(format!("{} is in the way", super::shown(path))));
    }
    // Some network file systems lock only a file that is open for writing.
    let theirs = File::options().write(true).open(path).or_else(|_| File::open(path))?;
    if lock(&theirs, path)? { fs::remove_file(path) } else { Ok(()) }
}

/// Only root may give a file away, so the group is set on its own.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, None, Some(old.gid()));
    _ = fchown(file, Some(old.uid()), None);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_never_ends_does_not_hold_up_another_for_ever() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("match.toml");
        let suspended = Draft::begin(&path).unwrap();
        let refusal = Draft::begin_within(Duration::from_millis(10), &path).err().unwrap();
        assert!(refusal.to_string().contains("keeps it locked"), "{refusal}");
        suspended.finish(b"resumed").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"resumed");
    }
}
