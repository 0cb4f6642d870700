//! A match by link: two devices have a copy each, and send the whole match to and fro.
//!
//! Each adds only its own moves, and takes back none that it has sent. So the copy with more in it
//! is the newer, and a link needs to hold nothing but the id, the names and the games.

use tictactoe_core::{Mark, Outcome};

use super::Controller;
use crate::model::{Match, Settings};

impl Controller {
    /// For a frontend that sends and receives links. In a match by link, a person then moves only
    /// [their own mark](Settings::mine). Without this, it plays as two people at one screen.
    #[must_use]
    pub fn with_links(mut self) -> Controller {
        self.has_links = true;
        self
    }

    /// The only mark that is played here, if the match is played by link.
    pub(super) fn mine(&self) -> Option<Mark> {
        self.current().settings().mine.filter(|_| self.has_links)
    }

    /// Whether the friend is to move, or has yet to answer the move that ended the game.
    pub(super) fn is_friends_turn(&self) -> bool {
        self.mine().is_some_and(|mine| mine != self.current().board().turn())
    }

    /// Makes final all that has been played.
    pub(super) fn settle(&mut self) {
        self.settled = self.current().progress();
    }

    pub(super) fn receive(&mut self, mut sent: Match) {
        let as_sent = sent.settings().clone();
        let kept = self.copy_to_go_on_with(&sent);
        if let Some(kept) = &kept {
            sent.localise(kept);
        }
        self.start(sent.clone());

        // `start` has merged the two, and spoken of that as if another program had been playing.
        self.notices.retain(|notice| notice.is_warning);
        if self.current().id() != sent.id() {
            let news =
                "This link contradicts the game that you have. Both are kept, as two matches.";
            self.warn(news.to_owned());
        }
        if self.current().progress() > sent.progress() {
            self.tell("That link is an old one. This is the game as it stands.");
        } else if !kept.as_ref().is_some_and(|kept| kept.includes(&sent)) {
            self.take_names(&as_sent);
            self.keep();
            if kept.is_some_and(|kept| kept.game_count() < sent.game_count()) {
                self.tell_last_result();
            }
        }
    }

    /// This device's copy of the match. One that is on the wrong side gives way to the link, which
    /// has all of its moves.
    fn copy_to_go_on_with(&mut self, sent: &Match) -> Option<Match> {
        let row = self.recent().flatten().find(|row| row.current.id() == sent.id())?;
        if is_on_wrong_side(&row.current, sent) && self.delete(&row).is_ok() {
            return None;
        }
        Some(row.current)
    }

    /// The friend may have begun a new game without sending the end of the one before.
    fn tell_last_result(&mut self) {
        let index = self.current().game_count().checked_sub(2);
        let Some(last) = index.and_then(|index| self.current().game_at(index)) else { return };
        let result = match last.board().outcome() {
            Some(Outcome::Win(winner)) => format!("{} won the last one.", self.subject(winner)),
            Some(Outcome::Draw) => "The last one was a draw.".to_owned(),
            None => "The last one was left unfinished.".to_owned(),
        };
        self.tell(format!("This is a new game. {result}"));
    }

    /// The friend says what the friend is called. Mine is taken only if I have given none.
    fn take_names(&mut self, sent: &Settings) {
        for mark in [Mark::X, Mark::O] {
            let here = self.current().settings();
            let is_open = here.mine != Some(mark) || here.seat(mark).name.is_none();
            if is_open && sent.seat(mark).name.is_some() {
                self.session.current.rename(mark, sent.seat(mark).name.clone());
            }
        }
    }
}

/// Whether `sent` brings the very move that `kept` was to make. That happens to someone who opens
/// their own link on a second device, which takes them for the friend, and then the friend's answer.
fn is_on_wrong_side(kept: &Match, sent: &Match) -> bool {
    let mine = kept.settings().mine;
    let was_to_move = mine == Some(kept.board().turn());
    let mut newer = sent.clone();
    newer.localise(kept);
    was_to_move && sent.settings().mine != mine && newer.includes(kept)
}
