//! One match in a store: its key, its text, and its row in the list.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tictactoe_core::{Mark, Tally};

use super::store::Store;
use crate::model::{FormatError, Match, MatchId};
use crate::text::printable;

/// Starts the first line of a match that has a file of its own. Being a comment, the line leaves
/// the text an ordinary saved match.
const OWN_FILE: &str = "# Also saved to ";

/// A row in the list of matches. It prints as its names, score and board:
/// `Ada 2, Computer (hard) 0, draws 1, on 3x3, 3 in a row`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recent {
    pub(crate) current: Match,
    pub(crate) own_file: Option<PathBuf>,
    /// Whether it came from the store, and not from this program's memory.
    pub(crate) is_stored: bool,
    pub(super) age: Option<Duration>,
    pub(super) is_present: bool,
}

/// An entry of the store that cannot be read as a match. It prints its name and the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place} cannot be opened, and is left as it is: {reason}")]
pub struct Damaged {
    place: String,
    reason: String,
}

impl Damaged {
    pub(super) fn new(store: &dyn Store, key: &str, reason: impl fmt::Display) -> Damaged {
        Damaged { place: printable(&store.describe(key)), reason: reason.to_string() }
    }
}

impl Recent {
    /// The match as it was left.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// Whether it was the match in play when it was listed.
    pub fn is_present(&self) -> bool {
        self.is_present
    }

    /// How many games it has and, if the store knows, when it was last played:
    /// `4 games, played 2 days ago`.
    pub fn details(&self) -> String {
        let games = counted(self.current.games_played() as u64, "game");
        match self.age {
            Some(age) => format!("{games}, played {}", ago(age)),
            None => games,
        }
    }

    pub(super) fn unstored(current: Match, own_file: Option<PathBuf>) -> Recent {
        Recent { current, own_file, is_stored: false, age: None, is_present: false }
    }

    pub(super) fn parse(text: &str) -> Result<Recent, FormatError> {
        let own_file = text.lines().next().and_then(|line| line.strip_prefix(OWN_FILE));
        let recent = Recent::unstored(text.parse()?, own_file.map(PathBuf::from));
        Ok(Recent { is_stored: true, ..recent })
    }
}

impl fmt::Display for Recent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = self.current.settings();
        let [x, o] = [Mark::X, Mark::O].map(|mark| settings.describe(mark));
        let Tally { x_wins, o_wins, draws, .. } = self.current.score();
        f.pad(&format!("{x} {x_wins}, {o} {o_wins}, draws {draws}, on {}", settings.rules))
    }
}

fn ago(age: Duration) -> String {
    let minutes = age.as_secs() / 60;
    let (hours, days) = (minutes / 60, minutes / (60 * 24));
    for (count, unit) in [(days / 365, "year"), (days, "day"), (hours, "hour"), (minutes, "minute")]
    {
        if count > 0 {
            return format!("{} ago", counted(count, unit));
        }
    }
    "just now".to_owned()
}

fn counted(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// What the store holds for a match.
pub(super) fn text_of(current: &Match, own_file: Option<&Path>) -> String {
    match own_file {
        Some(path) => with_own_file(current.to_string(), path),
        None => current.to_string(),
    }
}

/// `text` under the line that names `path`, if a comment can hold that.
pub(super) fn with_own_file(text: String, path: &Path) -> String {
    match path.to_str() {
        Some(path) if !path.is_empty() && !path.contains(char::is_control) => {
            format!("{OWN_FILE}{path}\n{text}")
        }
        _ => text,
    }
}

/// The only key that a match is ever written to.
pub(super) fn key_of(id: &MatchId) -> String {
    format!("match-{id}")
}

/// An entry's place in the list, from the top.
///
/// What earlier releases wrote is read where it lies, and never changed. Once such a match is
/// played on, it has an entry under its id as well, which comes first and so hides the old one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    ById(Duration),
    /// Release 0.1.2 gave the latest match the highest number.
    Numbered(Reverse<u64>),
    PresentOfTwo,
    PreviousOfTwo,
}

impl Rank {
    /// `None` for a key that is no match's.
    pub fn of(key: &str, age: Option<Duration>) -> Option<Rank> {
        match key.split_once('-') {
            Some(("match", _)) => Some(Rank::ById(age.unwrap_or(Duration::MAX))),
            Some(("recent", number)) => Some(Rank::Numbered(Reverse(number.parse().ok()?))),
            // Release 0.1.1 kept two matches.
            None if key == "match" => Some(Rank::PresentOfTwo),
            None if key == "previous" => Some(Rank::PreviousOfTwo),
            _ => None,
        }
    }
}
