//! Recent matches on a disk: a file for each.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::file::{self, FileError, OwnFile};
use super::recent::with_own_file;
use super::store::Store;

// Release 0.1.1 kept two matches. They have the lowest keys, and stay where they are until they
// are played on.
const OLD_PREVIOUS: u64 = 0;
const OLD_PRESENT: u64 = 1;
/// Where that release noted the path of its present match's own file.
const OLD_NOTE: &str = "file.txt";

/// How many keys in a row other programs may take first, before an addition is given up.
const TRIES: usize = 100;

/// A [`Store`] that keeps each recent match as an ordinary saved match, `recent-KEY.toml`.
#[derive(Debug, Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// `tictactoe` in the user's state folder. `None` if the user has no home.
    pub fn of_user() -> Option<Folder> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Folder::at(base.state_dir().unwrap_or_else(|| base.data_dir()).join("tictactoe")))
    }

    /// The folder at `path`, which is made when there is something to keep.
    pub fn at(path: impl Into<PathBuf>) -> Folder {
        Folder(path.into())
    }

    fn file(&self, key: u64) -> PathBuf {
        self.0.join(name_of(key))
    }
}

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Store for Folder {
    fn keys(&self) -> Vec<u64> {
        let Ok(entries) = fs::read_dir(&self.0) else { return Vec::new() };
        entries.flatten().filter_map(|entry| key_of(entry.file_name().to_str()?)).collect()
    }

    fn read(&self, key: u64) -> Option<String> {
        let text = read_text(&self.file(key))?;
        if key == OLD_PRESENT
            && let Some(own) = read_text(&self.0.join(OLD_NOTE))
        {
            return Some(with_own_file(text, Path::new(&own)));
        }
        Some(text)
    }

    fn add(&mut self, text: &str) -> io::Result<u64> {
        fs::create_dir_all(&self.0).map_err(|reason| {
            io::Error::other(FileError::Write { path: self.0.clone(), reason })
        })?;
        let mut key = self.keys().into_iter().fold(OLD_PRESENT, u64::max);
        for _ in 0..TRIES {
            key = key.saturating_add(1);
            match OwnFile::new(&self.file(key)).write(text) {
                Ok(()) => return Ok(key),
                // Another program was quicker.
                Err(FileError::NotOurs { .. }) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        Err(io::Error::other(FileError::NotOurs { path: self.file(key) }))
    }

    fn remove(&mut self, key: u64) {
        // A file that stays is only one more match in the list.
        if fs::remove_file(self.file(key)).is_ok() && key == OLD_PRESENT {
            _ = fs::remove_file(self.0.join(OLD_NOTE));
        }
    }

    fn path(&self, key: u64) -> Option<PathBuf> {
        Some(self.file(key))
    }
}

fn name_of(key: u64) -> String {
    match key {
        OLD_PREVIOUS => "previous.toml".to_owned(),
        OLD_PRESENT => "match.toml".to_owned(),
        _ => format!("recent-{key}.toml"),
    }
}

/// The inverse of [`name_of`]. Another spelling of a number, such as `recent-07.toml`, has no key.
fn key_of(name: &str) -> Option<u64> {
    let key = match name {
        "previous.toml" => OLD_PREVIOUS,
        "match.toml" => OLD_PRESENT,
        _ => name.strip_prefix("recent-")?.strip_suffix(".toml")?.parse().ok()?,
    };
    (name_of(key) == name).then_some(key)
}

fn read_text(path: &Path) -> Option<String> {
    // Anything but a plain file might keep the reader waiting.
    if !path.is_file() {
        return None;
    }
    file::read(path).ok()
}
