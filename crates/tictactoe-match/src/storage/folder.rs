//! Recent matches on a disk: a file for each.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::entry::with_own_file;
use super::file::{self, FileError};
use super::store::Store;

/// A [`Store`] that keeps each recent match as an ordinary saved match, `KEY.toml`.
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

    fn file(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.toml"))
    }
}

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Store for Folder {
    fn keys(&self) -> Vec<(String, Option<Duration>)> {
        let Ok(files) = fs::read_dir(&self.0) else { return Vec::new() };
        let now = SystemTime::now();
        let key_and_age = |file: fs::DirEntry| {
            let key = file.file_name().to_str()?.strip_suffix(".toml")?.to_owned();
            let written = file.metadata().and_then(|file| file.modified()).ok();
            Some((key, written.map(|time| now.duration_since(time).unwrap_or_default())))
        };
        files.flatten().filter_map(key_and_age).collect()
    }

    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let Some(text) = file::read_if_plain(&self.file(key))? else { return Ok(None) };
        // Release 0.1.1 noted the own file of its present match apart from it.
        if key == "match"
            && let Ok(Some(own)) = file::read_if_plain(&self.0.join("file.txt"))
        {
            return Ok(Some(with_own_file(text, Path::new(&own))));
        }
        Ok(Some(text))
    }

    fn write(&mut self, key: &str, text: &str, expected: Option<&str>) -> io::Result<()> {
        fs::create_dir_all(&self.0)
            .map_err(|reason| FileError::Write { path: self.0.clone(), reason })
            .and_then(|()| file::replace(&self.file(key), text, |there| Some(there) == expected))
            .map_err(io::Error::other)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        fs::remove_file(self.file(key))
    }

    fn describe(&self, key: &str) -> String {
        self.file(key).display().to_string()
    }
}
