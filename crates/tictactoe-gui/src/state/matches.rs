//! The actions on the match as a whole: replacing it, bringing it back, and its file.

use std::path::Path;

use tictactoe_core::{Dice, Mark};
use tictactoe_match::{FileError, Match, Session, Settings, printable};

use super::{Message, State, Tone};

impl State {
    pub(super) fn adopt(&mut self, settings: Settings) {
        if !self.current().settings().is_same_match(&settings) {
            let news = match self.path().map(file_name) {
                Some(name) => format!("This new match has no file; {name} keeps the last one."),
                None => "This is a new match, with no score.".to_owned(),
            };
            return self.replace(Session::new(Match::new(settings), self.dice()), news);
        }
        for mark in [Mark::X, Mark::O] {
            if settings.name(mark) != self.current().settings().name(mark) {
                self.session.rename(mark, settings.seat(mark).name.clone());
            }
        }
        self.warn_if_unsaved();
    }

    pub(super) fn open(&mut self, path: &Path) {
        match Session::open(path, self.dice()) {
            Ok(session) => self.replace(session, format!("Opened {}.", file_name(path))),
            Err(error) => self.complain(error),
        }
    }

    fn replace(&mut self, session: Session, news: String) {
        self.session.replace(session);
        self.message = Some(Message { text: news, tone: Tone::Replaced });
        self.go_on();
    }

    pub(super) fn restore_match(&mut self) {
        if self.session.restore_match().is_ok() {
            self.say("The last match is back.");
            self.go_on();
        }
    }

    pub(super) fn save_as(&mut self, path: &Path) {
        let name = file_name(path);
        match self.session.save_as(path) {
            Ok(()) => self.say(format!("Saved to {name}, and saving after every change.")),
            Err(error @ FileError::NotOurs { .. }) => self.complain(format!(
                "{error}; save under another name, or go on with that one by Open"
            )),
            Err(error) => self.complain(error),
        }
    }

    pub(super) fn warn_if_unsaved(&mut self) {
        if let Some(error) = self.session.take_save_error() {
            self.complain(format!("{error}. The game goes on; use Save to keep it elsewhere"));
        } else if let Some(error) = self.session.take_memory_error()
            && !std::mem::replace(&mut self.has_warned_of_memory, true)
        {
            self.complain(format!("{error}. The match will not reopen by itself; Save keeps it"));
        }
    }

    fn dice(&self) -> Dice {
        self.seed.map_or_else(Dice::new, Dice::seeded)
    }
}

/// The last part of `path`, safe to show.
pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
