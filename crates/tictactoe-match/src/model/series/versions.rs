//! Which of two versions of a match is the newer. It takes no clock, and nothing but the two.
//!
//! Play only adds to a match, so the version that holds all the other's moves is the newer. Undo
//! and renaming add no move. So they note the checksum of each version that they replace, and a
//! copy that still has that checksum is known to be behind.
//!
//! ```text
//! one version                          another      the first is
//! b2 a1 c3                             b2 a1        newer: it holds every move
//! b2 c1, having replaced [b2 a1]       b2 a1        newer: a1 was taken back
//! b2 c1                                b2 a1        neither: they really differ
//! b2 c1, having replaced [b2 a1]       b2 a1 c3     neither: c3 was never taken back
//! ```

use std::cmp::Ordering;

use tictactoe_core::{Mark, Square};

use super::Match;
use crate::model::id::{Checksum, MatchId};

/// Far more ways than the copies of one match ever go.
const MOST_SPLITS: usize = 100;

impl Match {
    /// Becomes the newer of the two versions, and tells how it compared.
    pub(crate) fn merge(&mut self, other: &Match) -> Option<Ordering> {
        let order = self.compare(other)?;
        if order == Ordering::Less {
            self.clone_from(other);
        } else if other.replaced.len() > self.replaced.len() {
            // Otherwise a move that was taken back there could never be made here.
            self.replaced.clone_from(&other.replaced);
        }
        Some(order)
    }

    /// Takes all but the games from `kept`, this device's copy of a match by link. Each device has
    /// its own mark, names and notes, so only the games tell which version is the newer.
    pub(crate) fn localise(&mut self, kept: &Match) {
        if kept.settings.mine.is_some() && self.settings.is_same_contest(&kept.settings) {
            self.settings.clone_from(&kept.settings);
            self.replaced.clone_from(&kept.replaced);
        }
    }

    /// Whether nothing is lost if this version takes the place of `other`.
    pub(crate) fn includes(&self, other: &Match) -> bool {
        self.compare(other).is_some_and(Ordering::is_ge)
    }

    /// `Greater` if this is the newer version. `None` if each has something that the other lacks.
    fn compare(&self, other: &Match) -> Option<Ordering> {
        if !self.is_same_match(other) {
            return None;
        }
        if self.has_replaced(other) {
            return Some(Ordering::Greater);
        }
        if other.has_replaced(self) {
            return Some(Ordering::Less);
        }
        match (self.holds(other), other.holds(self)) {
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
            // One may have set up a game that does not count yet.
            (true, true) => Some(self.progress().cmp(&other.progress())),
        }
    }

    /// The id alone does not tell, since a person may copy a file and edit the copy. Two new names
    /// make another match, unless they came by one renaming after another.
    fn is_same_match(&self, other: &Match) -> bool {
        let was_renamed = self.replaced.contains(&other.checksum_of_names())
            || other.replaced.contains(&self.checksum_of_names());
        self.id == other.id
            && self.settings.is_same_contest(&other.settings)
            && (self.settings.goes_on_as(&other.settings) || was_renamed)
    }

    /// The checksum of the games that count.
    pub(crate) fn checksum(&self) -> Checksum {
        let before = self.checksum_of_earlier();
        if !self.present_counts() {
            return before;
        }
        before.with_game(self.board().first(), self.game.moves())
    }

    pub(super) fn checksum_of_names(&self) -> Checksum {
        let [x, o] = [Mark::X, Mark::O].map(|mark| self.settings.name(mark));
        Checksum::EMPTY.with(&format!("{x}\n{o}"))
    }

    pub(super) fn checksum_of_earlier(&self) -> Checksum {
        self.earlier.last().map_or(Checksum::EMPTY, |game| game.checksum_so_far)
    }

    /// Makes this version a match of its own. The new id follows from the old one alone, so a copy
    /// finds its way to the same second match each time, however far it has gone on meanwhile.
    pub(crate) fn split_off(&mut self) {
        self.id = Checksum::EMPTY.with(&self.id.to_string()).into();
    }

    /// Splits off until it has `id`, and tells whether it got there.
    pub(crate) fn split_off_to(&mut self, id: &MatchId) -> bool {
        for _ in 0..MOST_SPLITS {
            if self.id == *id {
                return true;
            }
            self.split_off();
        }
        false
    }

    /// To be called before any change but play.
    pub(super) fn note_as_replaced(&mut self) {
        self.replaced.push(self.checksum());
    }

    /// Only the notes that `other` lacks tell: after a redo, a match has an old note of itself.
    fn has_replaced(&self, other: &Match) -> bool {
        let later_notes = self.replaced.get(other.replaced.len()..).unwrap_or_default();
        later_notes.contains(&other.checksum())
    }

    /// Whether playing on from `other` could have led here.
    fn holds(&self, other: &Match) -> bool {
        let (ours, theirs) = (self.counted_games(), other.counted_games());
        let Some(((first, moves), before)) = theirs.split_last() else { return true };
        let Some((our_first, our_moves)) = ours.get(before.len()) else { return false };
        ours.starts_with(before) && our_first == first && our_moves.starts_with(moves)
    }

    fn counted_games(&self) -> Vec<(Mark, &[Square])> {
        self.move_lists().take(self.games_played()).collect()
    }

    /// How many games there are, and how many moves in the last.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.game_count(), self.game.moves().len())
    }
}
