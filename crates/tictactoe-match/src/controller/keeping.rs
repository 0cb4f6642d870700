//! Keeping the match in step with its two places: its entry in the store, and its own file.
//!
//! Other programs may be playing it too. So both places are read before an action, and written
//! after a change, and a write never replaces a version that has not been read.

use super::Controller;
use crate::model::Match;
use crate::storage::{Recent, Standing};
use crate::text::file_name;

impl Controller {
    /// Takes up any newer version of the match, and tells whether that changed its games.
    pub(super) fn take_up_news(&mut self) -> bool {
        let played = |current: &Match| (current.checksum(), current.game().clone());
        let before = played(self.current());
        self.catch_up_with_store();
        self.catch_up_with_file();
        let has_changed = played(self.current()) != before;
        if has_changed {
            self.undone.clear();
            self.show(None);
            self.settle();
        }
        has_changed
    }

    /// Takes up what other programs have done to the match, and says so. Every action does that
    /// first, so this is only for showing it sooner.
    pub fn catch_up(&mut self) {
        if self.take_up_news() {
            self.tell("This match has gone on elsewhere, and is shown as it stands now.");
        }
    }

    /// Writes a change to both places, and warns if that fails.
    pub(super) fn keep(&mut self) {
        self.is_only_looking = false;
        let mut saved = self.session.save();
        if saved.is_err() {
            // Another program may have been a moment quicker.
            self.take_up_news();
            saved = self.session.save();
        }
        if let Err(error) = saved {
            self.warn(format!("The game goes on, but is not saved: {error}. Save it elsewhere."));
        }
        self.remember();
    }

    /// The same for the store alone. It warns once for a run of failures.
    pub(super) fn remember(&mut self) {
        if self.recents.standing == Standing::Blank && !self.current().has_persons_move() {
            return;
        }
        let mut written = self.recents.write(&self.session);
        if written.is_err() {
            self.take_up_news();
            written = self.recents.write(&self.session);
        }
        let was_failing = std::mem::replace(&mut self.is_store_failing, written.is_err());
        if let Err(error) = written
            && !was_failing
        {
            self.warn(format!("The game goes on, but will not be remembered: {error}."));
        }
    }

    fn catch_up_with_store(&mut self) {
        let id = self.current().id().clone();
        while let Some(news) = self.recents.news(self.session.current().id()) {
            match news {
                Ok(kept) => self.merge(kept),
                Err(damaged) => {
                    self.warn(format!("{damaged}."));
                    self.split_off();
                }
            }
        }
        // It may have differed from several versions, and once is enough to say so.
        self.notices.dedup();
        // What has split off is a match that the store does not have yet.
        if *self.current().id() != id && self.recents.standing != Standing::Stored {
            self.remember();
        }
    }

    fn merge(&mut self, kept: Recent) {
        if self.session.current.merge(&kept.current).is_none() {
            self.tell("This match has gone another way elsewhere. Both versions are kept, as two.");
            if !kept.is_stored {
                self.recents.unstored.push(kept);
            }
            return self.split_off();
        }
        if let (None, Some(path)) = (self.path(), &kept.own_file) {
            self.session.go_back_to(path);
        }
        let is_stored = kept.is_stored && kept.current.checksum() == self.current().checksum();
        self.recents.standing = if is_stored { Standing::Stored } else { Standing::Unstored };
    }

    /// Leaves the entry to the version that is in it, and goes on under a new id.
    fn split_off(&mut self) {
        self.session.current.split_off();
        self.recents.begin(Standing::Unstored);
    }

    fn catch_up_with_file(&mut self) {
        let checksum = self.current().checksum();
        if let Some(paths) = self.session.catch_up() {
            let [left, new] = paths.map(|path| file_name(&path));
            self.tell(format!(
                "This match has gone another way in {left}. Both versions are kept: this one now \
                 saves to {new}."
            ));
            self.keep();
        } else if checksum != self.current().checksum() {
            self.recents.standing = Standing::Unstored;
        }
    }
}
