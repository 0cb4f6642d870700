//! The actions on the match as a whole: changing to another, deleting one, and its file.

use std::cmp::Reverse;
use std::path::Path;

use tictactoe_core::{Dice, Mark};

use super::{Controller, Refusal};
use crate::model::{First, Match, Settings};
use crate::storage::{Damaged, Recent, Session, Standing};
use crate::text::file_name;

impl Controller {
    /// A row for each match, latest first, with the present one once there is something to keep.
    ///
    /// They are read from the store as the iterator comes to them, so take as many as there is
    /// room for when a list opens, and not for every frame.
    pub fn recent(&self) -> impl Iterator<Item = Result<Recent, Damaged>> {
        self.recents.list(&self.session)
    }

    /// The latest match with these players, names and board: the one that
    /// [`Adopt`](super::Action::Adopt) would go back to.
    pub fn latest_with(&self, settings: &Settings) -> Option<Recent> {
        self.latest(|other| other.has_same_players_and_board(settings))
    }

    /// The name of the file that every change is saved to, safe to show.
    pub fn file_name(&self) -> Option<String> {
        self.path().map(file_name)
    }

    /// The match to go back to, of those whose settings fit.
    fn latest(&self, fits: impl Fn(&Settings) -> bool) -> Option<Recent> {
        // A link's match stands in for one's own only if there is none, and it has become a series.
        let is_series = |kept: &Match| !kept.is_position() || kept.games_played() > 1;
        // Looking writes nothing, so the list's order does not show where this program has been.
        let last_visit = |kept: &Match| self.visited.iter().rposition(|id| id == kept.id());
        self.recent()
            .flatten()
            .filter(|row| fits(row.current.settings()) && is_series(&row.current))
            .min_by_key(|row| (row.current.is_position(), Reverse(last_visit(&row.current))))
    }

    /// Goes on with the latest match that has the board and the opponent of `new`, or starts that.
    pub(super) fn play_against(&mut self, new: Settings) {
        let kind = |of: &Settings| (of.rules, of.opponent(), of.mine.is_some());
        let fits = |settings: &Settings| kind(settings) == kind(&new);
        if fits(self.current().settings()) && !self.current().is_position() {
            return;
        }
        match self.latest(fits) {
            Some(recent) => self.resume(recent),
            None => self.start(Match::new(new)),
        }
    }

    pub(super) fn adopt(&mut self, chosen: Settings) {
        let present = self.current().settings();
        let is_same_kind = present.is_same_contest(&chosen) && present.mine == chosen.mine;
        if is_same_kind && present.mine.is_some() {
            // By link, the friend is whoever has the link, under any names.
            self.rename(&chosen);
        } else if !present.has_same_players_and_board(&chosen) || self.current().is_position() {
            match self.latest_with(&chosen) {
                Some(recent) => self.resume(recent),
                None if is_same_kind && present.goes_on_as(&chosen) => self.rename(&chosen),
                None => self.start_with(&chosen),
            }
        }
        self.set_first(chosen.first);
    }

    fn rename(&mut self, chosen: &Settings) {
        let mut has_new_name = false;
        for mark in [Mark::X, Mark::O] {
            has_new_name |= self.session.current.rename(mark, chosen.seat(mark).name.clone());
        }
        if has_new_name {
            self.keep_names();
        }
    }

    fn start_with(&mut self, chosen: &Settings) {
        let next = Match::new(chosen.clone());
        let (present, chosen) = (self.current().settings(), next.settings());
        let has_new_name = present.x.name != chosen.x.name || present.o.name != chosen.o.name;
        self.start(next);
        if has_new_name {
            self.keep_names();
        }
    }

    /// Names count from when they are entered.
    fn keep_names(&mut self) {
        self.recents.standing = Standing::Unstored;
        self.keep();
    }

    pub(super) fn set_first(&mut self, first: First) {
        if first == self.current().settings().first {
            return;
        }
        self.session.current.set_first(first);
        if self.current().present_counts() {
            self.tell("Who starts changes with the next game.");
        } else {
            self.session.current.go_on_with(self.current().next_game(None));
            self.undone.clear();
        }
        self.changed();
    }

    pub(super) fn resume_latest(&mut self) {
        let mut damaged = Vec::new();
        let latest = self.recent().find_map(|row| row.map_err(|entry| damaged.push(entry)).ok());
        for entry in damaged {
            self.warn(format!("{entry}."));
        }
        if let Some(latest) = latest {
            self.resume(latest);
        }
    }

    pub(super) fn resume(&mut self, recent: Recent) {
        if recent.current.id() != self.current().id() {
            let mut session = Session::new(recent.current, self.dice());
            if let Some(path) = &recent.own_file
                && !session.go_back_to(path)
            {
                let name = file_name(path);
                self.tell(format!(
                    "This match no longer saves to {name}: that has changed or gone."
                ));
            }
            let standing = if recent.is_stored { Standing::Stored } else { Standing::Unstored };
            self.change_to(session, standing);
        }
        // By link, the last move may still have to be sent.
        if self.current().board().outcome().is_some() && self.mine().is_none() {
            self.session.current.go_on_with(self.current().next_game(None));
            self.is_only_looking = true;
            self.undone.clear();
        }
        self.show(None);
    }

    pub(super) fn new_match(&mut self) {
        let mut settings = self.current().settings().clone();
        if let Some(mine) = self.mine() {
            settings.seat_mut(mine.opponent()).name = None;
        }
        self.start(Match::new(settings));
    }

    pub(super) fn start(&mut self, next: Match) {
        if let Some(name) = self.file_name() {
            self.tell(format!("This match has no file; {name} keeps the last one."));
        } else if self.recents.standing != Standing::Blank && next.id() != self.current().id() {
            self.tell("The match that you left is kept for later.");
        }
        let standing = standing_of(&next);
        self.change_to(Session::new(next, self.dice()), standing);
    }

    pub(super) fn open(&mut self, path: &Path) -> Result<(), Refusal> {
        let session = Session::open(path, self.dice())?;
        self.tell(format!("Opened {}.", file_name(path)));
        let standing = standing_of(session.current());
        self.change_to(session, standing);
        Ok(())
    }

    pub(super) fn save_as(&mut self, path: &Path) -> Result<(), Refusal> {
        self.session.save_as(path)?;
        self.tell(format!("Saved to {}, and saving after every change.", file_name(path)));
        self.remember();
        Ok(())
    }

    pub(super) fn delete(&mut self, recent: &Recent) -> Result<(), Refusal> {
        self.recents.delete(recent.current.id()).map_err(Refusal::NotDeleted)?;
        self.tell("The match is deleted.");
        if recent.current.id() == self.current().id() {
            self.recents.standing = Standing::Blank;
            self.new_match();
        }
        Ok(())
    }

    fn change_to(&mut self, session: Session, standing: Standing) {
        self.recents.leave(&self.session);
        self.visited.push(self.current().id().clone());
        self.session = session;
        self.recents.begin(standing);
        self.is_only_looking = true;
        self.undone.clear();
        self.show(None);
        self.settle();
        self.catch_up();
    }

    /// The dice pass from match to match, so that one seed repeats them all.
    fn dice(&self) -> Dice {
        self.session.dice.clone()
    }
}

/// A position that was only looked at is not worth a row.
fn standing_of(opened: &Match) -> Standing {
    let is_played = opened.has_persons_move() && !opened.is_position();
    if is_played { Standing::Unstored } else { Standing::Blank }
}
