//! The actions on the match as a whole: changing to another, and its file.

use std::path::Path;

use tictactoe_core::{Dice, Mark};

use super::setup::against;
use super::{Controller, Refusal};
use crate::model::{Match, Player, Settings};
use crate::storage::{Recent, Session};
use crate::text::printable;

impl Controller {
    /// The recent matches, latest first, with the present one once a person has moved in it.
    ///
    /// They are read from the store as the iterator comes to them, so collect them when a list
    /// opens, and not for every frame. They are good for the next action.
    pub fn recent(&self) -> impl Iterator<Item = Recent> {
        self.recents.iter()
    }

    /// The name of the file that every change is saved to, safe to show.
    pub fn file_name(&self) -> Option<String> {
        self.path().map(file_name)
    }

    pub(super) fn play_against(&mut self, opponent: Player) {
        let present = self.current().settings();
        let fits = |settings: &Settings| {
            settings.rules == present.rules && settings.opponent() == Some(opponent)
        };
        if fits(present) {
            return;
        }
        let latest = self.recent().find(|recent| fits(recent.current().settings()));
        match latest {
            Some(recent) => self.resume(recent),
            None => self.start(Match::new(against(present, opponent))),
        }
    }

    pub(super) fn adopt(&mut self, settings: Settings) {
        if !self.current().settings().is_same_match(&settings) {
            return self.start(Match::new(settings));
        }
        for mark in [Mark::X, Mark::O] {
            if settings.name(mark) != self.current().settings().name(mark) {
                self.session.rename(mark, settings.seat(mark).name.clone());
                self.keep();
            }
        }
    }

    pub(super) fn resume(&mut self, recent: Recent) {
        if !recent.is_present() {
            let session = recent.session(self.dice());
            if let (Some(path), None) = (recent.own_file(), session.path()) {
                let name = file_name(path);
                self.tell(format!(
                    "This match no longer saves to {name}: that has changed or gone."
                ));
            }
            self.replace(session);
            self.recents.present = Some(recent);
        }
        if self.current().board().outcome().is_some() {
            self.session.new_game();
            self.undone.clear();
        }
        self.changed();
    }

    pub(super) fn start(&mut self, next: Match) {
        if let Some(name) = self.file_name() {
            self.tell(format!("This match has no file; {name} keeps the last one."));
        } else if self.recents.present.is_some() {
            self.tell("The last match is among the recent ones.");
        }
        let session = Session::new(next, self.dice());
        self.go_on_with(session);
    }

    pub(super) fn open(&mut self, path: &Path) -> Result<(), Refusal> {
        let session = Session::open(path, self.dice())?;
        self.tell(format!("Opened {}.", file_name(path)));
        self.go_on_with(session);
        Ok(())
    }

    pub(super) fn save_as(&mut self, path: &Path) -> Result<(), Refusal> {
        self.session.save_as(path)?;
        self.tell(format!("Saved to {}, and saving after every change.", file_name(path)));
        self.keep();
        Ok(())
    }

    fn go_on_with(&mut self, mut session: Session) {
        self.recents.follow(&mut session);
        self.replace(session);
        self.changed();
    }

    fn replace(&mut self, session: Session) {
        self.session = session;
        self.undone.clear();
    }

    /// The dice pass from match to match, so that one seed repeats them all.
    fn dice(&mut self) -> Dice {
        self.session.dice().clone()
    }
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
