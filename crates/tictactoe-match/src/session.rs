use std::path::Path;

use tictactoe_core::{Dice, Mark, PlayError, Square, SquareSet};

use crate::file::{self, OwnFile};
use crate::{FileError, Match, Name, NothingToUndo};

/// A match being played. Once it has a file, every change is saved there.
///
/// A failed save never stops the game: [`take_save_error`](Session::take_save_error) reports it,
/// and the next change tries again.
#[derive(Debug)]
pub struct Session {
    current: Match,
    dice: Dice,
    /// Every file that this match has been in. It saves to the last.
    files: Vec<OwnFile>,
    save_error: Option<FileError>,
}

impl Session {
    /// A session with no file.
    pub fn new(current: Match, dice: Dice) -> Session {
        Session { current, dice, files: Vec::new(), save_error: None }
    }

    /// Goes on with the match in a file, and keeps saving there. Opening writes nothing.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or holds no valid match.
    pub fn open(path: impl AsRef<Path>, dice: Dice) -> Result<Session, FileError> {
        let (current, file) = file::open(path.as_ref())?;
        Ok(Session { files: vec![file], ..Session::new(current, dice) })
    }

    /// The match as it stands.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The file that changes are saved to.
    pub fn path(&self) -> Option<&Path> {
        self.files.last().map(OwnFile::path)
    }

    /// Saves to `path`, now and after every change.
    ///
    /// # Errors
    ///
    /// If the write fails, or the path holds anything but this match. Saving then goes on as before.
    pub fn save_as(&mut self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        let known = self.files.iter().position(|file| file.is_at(path));
        let mut file = known.map_or_else(|| OwnFile::new(path), |index| self.files[index].clone());
        file.write(&self.current)?;
        self.files.retain(|file| !file.is_at(path));
        self.files.push(file);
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
        self.current.play(square).inspect(|()| self.save())
    }

    /// Plays one of a strategy's candidates, by the dice. `None` if none is legal.
    pub fn play_one_of(&mut self, candidates: SquareSet) -> Option<Square> {
        let square = self.dice.pick(candidates & self.current.board().legal_moves())?;
        self.play(square).ok().map(|()| square)
    }

    /// Goes back to the last turn of a person, even after the end.
    ///
    /// # Errors
    ///
    /// If no person has moved in this game. Nothing changes.
    pub fn undo(&mut self) -> Result<(), NothingToUndo> {
        self.current.undo().inspect(|()| self.save())
    }

    /// Starts the next game. An unfinished one is dropped, and scores nothing.
    pub fn new_game(&mut self) {
        self.current.new_game(None);
        self.save();
    }

    /// As [`new_game`](Session::new_game), but `first` starts whatever the settings say.
    pub fn new_game_from(&mut self, first: Mark) {
        self.current.new_game(Some(first));
        self.save();
    }

    /// Changes a name. `None` brings back the default.
    pub fn rename(&mut self, mark: Mark, name: Option<Name>) {
        self.current.rename(mark, name);
        self.save();
    }

    fn save(&mut self) {
        self.save_error = self.files.last_mut().and_then(|file| file.write(&self.current).err());
    }
}
