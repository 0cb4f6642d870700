use std::path::Path;

use tictactoe_core::{Dice, Game, Mark, PlayError, Square, Strategy};

use super::file::{self, FileError, OwnFile};
use crate::model::{Match, Name, NothingToUndo};

/// A match being played. Once it has a file, every change is saved there.
///
/// A failed save never stops the game: [`take_save_error`](Session::take_save_error) reports it,
/// and the next change tries again.
///
/// It plays whatever it is given, for whichever side is to move. A frontend hands it to a
/// [`Controller`](crate::Controller), which knows whose turn it is and which answers are stale.
#[derive(Debug)]
pub struct Session {
    current: Match,
    dice: Dice,
    /// Every file that this match has been in. It saves to the last.
    files: Vec<OwnFile>,
    save_error: Option<FileError>,
    /// The unfinished game that a new one dropped.
    dropped: Option<Game>,
}

impl Session {
    /// A session with no file.
    pub fn new(current: Match, dice: Dice) -> Session {
        Session { current, dice, files: Vec::new(), save_error: None, dropped: None }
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
        file.write(&self.current.to_string())?;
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

    /// Plays the move that `strategy` chooses, by its own chances and the session's dice. `None`
    /// if it chooses none, or an illegal one.
    pub fn play_by(&mut self, mut strategy: impl Strategy) -> Option<Square> {
        let square = strategy.choose(self.current.board(), &mut self.dice)?;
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
        self.go_on_with(self.current.next_game(None));
    }

    /// Whether [`restore_game`](Session::restore_game) would bring back a game.
    pub(crate) fn can_restore_game(&self) -> bool {
        self.dropped.is_some() && !self.current.can_undo()
    }

    /// Brings back the unfinished game that a new game dropped, in the place of the present one.
    ///
    /// # Errors
    ///
    /// If no game with a person's move was dropped since the last finished one, or the present
    /// game holds a person's move, which [`undo`](Session::undo) must take back first. Nothing
    /// changes.
    pub(crate) fn restore_game(&mut self) -> Result<(), NothingToUndo> {
        let dropped = self.dropped.take_if(|_| !self.current.can_undo()).ok_or(NothingToUndo)?;
        self.put_back(dropped);
        Ok(())
    }

    /// Changes a name. `None` brings back the default.
    pub fn rename(&mut self, mark: Mark, name: Option<Name>) {
        self.current.rename(mark, name);
        self.save();
    }

    pub(crate) fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    pub(crate) fn has_dropped_game(&self) -> bool {
        self.dropped.is_some()
    }

    /// Gives a seat to a program. No file can say that, so the match leaves its files.
    pub(crate) fn seat_program(&mut self, mark: Mark, name: Option<Name>) {
        self.current.seat_program(mark, name);
        self.files.clear();
    }

    /// Puts `game` in the place of the present one.
    pub(crate) fn put_back(&mut self, game: Game) {
        self.current.restore(game);
        self.save();
    }

    /// Makes `game` the next one, and drops the present one if that is unfinished.
    pub(crate) fn go_on_with(&mut self, game: Game) {
        if self.current.board().outcome().is_some() {
            self.dropped = None;
        } else if self.current.can_undo() {
            self.dropped = Some(self.current.game().clone());
        }
        self.current.go_on_with(game);
        self.save();
    }

    fn save(&mut self) {
        if let Some(file) = self.files.last_mut() {
            self.save_error = file.write(&self.current.to_string()).err();
        }
    }
}
