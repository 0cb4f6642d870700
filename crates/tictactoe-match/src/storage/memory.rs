//! The match that the frontends remember from one run to the next.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tictactoe_core::Dice;

use super::file::{self, Draft, FileError, OwnFile};
use super::session::Session;
use crate::model::Match;

const PRESENT: &str = "match.toml";
/// What `PRESENT` held before another match took its place. With two programs open at once, the
/// two files hold a match each.
const PREVIOUS: &str = "previous.toml";
/// The path of the present match's own file, or nothing.
const OWN_FILE: &str = "file.txt";

/// A folder that holds the match that was changed last, as an ordinary saved match.
#[derive(Debug, Clone)]
pub struct Memory {
    folder: PathBuf,
    /// What the match in hand last knew to be in `PRESENT`. `None` until it has been there.
    known: Option<Vec<u8>>,
}

impl Memory {
    /// `tictactoe` in the user's state folder. `None` if the user has no home.
    pub fn of_user() -> Option<Memory> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Memory::at(base.state_dir().unwrap_or_else(|| base.data_dir()).join("tictactoe")))
    }

    /// The memory in `folder`, which is made when there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Memory {
        Memory { folder: folder.into(), known: None }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Goes on with the remembered match, and keeps remembering it. `None` if it is missing or
    /// damaged.
    ///
    /// If it had a file of its own that still holds the same match, it saves there again.
    pub fn recall(&self, dice: Dice) -> Option<Session> {
        // Anything but a plain file might keep the reader waiting.
        let plain = |path: PathBuf| path.is_file().then_some(path);
        let (current, remembered) = file::open(&plain(self.folder.join(PRESENT))?).ok()?;
        let own = plain(self.folder.join(OWN_FILE))
            .and_then(|note| plain(fs::read_to_string(note).ok()?.into()))
            .and_then(|path| Session::open(path, dice.clone()).ok())
            .filter(|own| *own.current() == current);
        let mut session = own.unwrap_or_else(|| Session::new(current, dice));
        session.remember_in(self.clone().after_reading(remembered));
        Some(session)
    }

    /// The memory for a match that came from `file`, and so is no other match than the one there.
    pub(crate) fn after_reading(self, file: OwnFile) -> Memory {
        Memory { known: file.into_contents(), ..self }
    }

    /// Whether the memory writes to `path`.
    pub(crate) fn uses(&self, path: &Path) -> bool {
        let is_at = |name| file::resolve(&self.folder.join(name)) == file::resolve(path);
        is_at(PRESENT) || is_at(PREVIOUS)
    }

    /// Remembers `current`, unless it is a new match that nobody has moved in.
    pub(crate) fn keep(&mut self, current: &Match, own: Option<&Path>) -> Result<(), FileError> {
        if self.known.is_none() && !current.has_begun() {
            return Ok(());
        }
        self.write(current, own)
            .map_err(|reason| FileError::Write { path: self.folder.join(PRESENT), reason })
    }

    fn write(&mut self, current: &Match, own: Option<&Path>) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (path, bytes) = (self.folder.join(PRESENT), file::to_bytes(current)?);
        let draft = Draft::begin(&path)?;
        if path.is_file()
            && let Ok(there) = file::read(&path)
            && there != bytes
            && self.known.as_ref() != Some(&there)
        {
            Draft::begin(&self.folder.join(PREVIOUS))?.finish(&there)?;
        }
        let own = own.map(file::resolve).unwrap_or_default();
        fs::write(self.folder.join(OWN_FILE), own.to_str().unwrap_or_default())?;
        draft.finish(&bytes)?;
        self.known = Some(bytes);
        Ok(())
    }
}
