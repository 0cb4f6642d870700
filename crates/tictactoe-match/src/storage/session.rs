use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use tictactoe_core::{Dice, Mark, PlayError, Square, Strategy};

use super::file::{self, FileError};
use crate::model::{Match, Name, NothingToUndo, comments};

/// A match being played. Once it has a file, every change is saved there.
///
/// A failed save never stops the game: [`take_save_error`](Session::take_save_error) reports it,
/// and the next change tries again.
///
/// It plays whatever it is given, for whichever side is to move. A frontend hands it to a
/// [`Controller`](crate::Controller), which knows whose turn it is and which answers are stale,
/// and follows what other programs do to the match.
#[derive(Debug)]
pub struct Session {
    pub(crate) current: Match,
    pub(crate) dice: Dice,
    path: Option<PathBuf>,
    /// The file as it was last read or written, when it held nothing that the match lacks.
    seen: Option<String>,
    save_error: Option<FileError>,
}

impl Session {
    /// A session with no file.
    pub fn new(current: Match, dice: Dice) -> Session {
        Session { current, dice, path: None, seen: None, save_error: None }
    }

    /// Goes on with the match in a file, and keeps saving there. Opening writes nothing.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or holds no valid match.
    pub fn open(path: impl AsRef<Path>, dice: Dice) -> Result<Session, FileError> {
        let path = path.as_ref();
        let text =
            file::read(path).map_err(|reason| FileError::Read { path: path.into(), reason })?;
        let current =
            text.parse().map_err(|reason| FileError::Format { path: path.into(), reason })?;
        Ok(Session { path: Some(path.into()), seen: Some(text), ..Session::new(current, dice) })
    }

    /// The match as it stands.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The file that changes are saved to.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves to `path`, now and after every change.
    ///
    /// # Errors
    ///
    /// If the write fails, or the path holds anything but this match or an earlier version of it.
    /// Saving then goes on as before.
    pub fn save_as(&mut self, path: impl AsRef<Path>) -> Result<(), FileError> {
        self.write(path.as_ref()).map_err(|error| match error {
            FileError::Changed { path } => FileError::NotOurs { path },
            other => other,
        })?;
        self.path = Some(path.as_ref().into());
        self.save_error = None;
        Ok(())
    }

    /// Why the last change was not saved, once.
    pub fn take_save_error(&mut self) -> Option<FileError> {
        self.save_error.take()
    }

    /// Plays `square` for the side to move.
    ///
    /// # Errors
    ///
    /// If the move is against the rules. Nothing changes.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.current.play(square).inspect(|()| self.changed())
    }

    /// Plays the move that `strategy` chooses, by its own chances and the session's dice. `None`
    /// if it chooses none, or an illegal one.
    pub fn play_by(&mut self, mut strategy: impl Strategy) -> Option<Square> {
        let square = strategy.choose(self.current.board(), &mut self.dice)?;
        self.play(square).ok().map(|()| square)
    }

    /// Goes back to the last turn of a person, even after the end, or else to the game before if
    /// that was left unfinished.
    ///
    /// # Errors
    ///
    /// If there is neither. Nothing changes.
    pub fn undo(&mut self) -> Result<(), NothingToUndo> {
        self.current.undo().inspect(|()| self.changed())
    }

    /// Starts the next game. An unfinished one stays in the match, and scores nothing.
    pub fn new_game(&mut self) {
        if self.current.go_on_with(self.current.next_game(None)) {
            self.changed();
        }
    }

    /// Changes a name. `None` brings back the default.
    pub fn rename(&mut self, mark: Mark, name: Option<Name>) {
        if self.current.rename(mark, name) {
            self.changed();
        }
    }

    /// Gives a seat to a program. No file can say that, so the match leaves its file.
    pub(crate) fn seat_program(&mut self, mark: Mark, name: Option<Name>) {
        self.current.seat_program(mark, name);
        self.path = None;
    }

    /// Saves to `path` from the next change on, if that still holds this match.
    pub(crate) fn go_back_to(&mut self, path: &Path) -> bool {
        let is_ours = self.unseen_version_in(path).is_some();
        if is_ours {
            self.path = Some(path.into());
        }
        is_ours
    }

    /// Takes up a newer version from the file. If that one really differs it keeps the file, and
    /// the match moves to a path beside it. Those two paths are then returned.
    pub(crate) fn catch_up(&mut self) -> Option<[PathBuf; 2]> {
        let path = self.path.clone()?;
        let (saved, text) = self.unseen_version_in(&path)?;
        match self.current.merge(&saved) {
            // Someone may have edited a name.
            Some(Ordering::Equal) if saved.settings() != self.current.settings() => {
                self.current = saved
            }
            Some(_) => {}
            None => {
                let beside = path.with_extension(format!("{}.toml", self.current.checksum()));
                self.path = Some(beside.clone());
                return Some([path, beside]);
            }
        }
        self.seen = Some(text);
        None
    }

    pub(crate) fn save(&mut self) -> Result<(), FileError> {
        self.path.clone().map_or(Ok(()), |path| self.write(&path))
    }

    fn changed(&mut self) {
        self.save_error = self.save().err();
    }

    fn unseen_version_in(&self, path: &Path) -> Option<(Match, String)> {
        let text =
            file::read_if_plain(path).ok()?.filter(|text| Some(text) != self.seen.as_ref())?;
        let mut saved: Match = text.parse().ok()?;
        // Opening a file writes nothing to it, so it may still have the id that it split off from.
        saved.split_off_to(self.current.id()).then_some((saved, text))
    }

    fn write(&mut self, path: &Path) -> Result<(), FileError> {
        let comments = comments(self.seen.as_deref().unwrap_or_default());
        let text = format!("{comments}{}", self.current);
        file::replace(path, &text, |there| {
            let is_included = || there.parse().is_ok_and(|saved| self.current.includes(&saved));
            Some(there) == self.seen.as_deref() || is_included()
        })?;
        self.seen = Some(text);
        Ok(())
    }
}
