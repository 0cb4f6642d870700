//! The recent matches: which are kept, in what order, and for how long. Where they are kept is up
//! to a [`Store`].

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use tictactoe_core::Dice;

use super::file::resolve;
use super::session::Session;
use super::store::Store;
use crate::model::Match;

/// How many are kept.
const MOST: usize = 50;

/// Starts the first line of a match that has a file of its own. Being a comment, the line leaves
/// the text an ordinary saved match.
const OWN_FILE: &str = "# Also saved to ";

/// A match that was played lately. It prints as its names, score and board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recent {
    current: Match,
    own_file: Option<PathBuf>,
    /// What the store last took of it.
    stored: Option<Stored>,
    /// Set only in a list that is handed out.
    is_present: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Stored {
    key: u64,
    text: String,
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

    pub(crate) fn own_file(&self) -> Option<&Path> {
        self.own_file.as_deref()
    }

    /// A session that goes on with it. That saves to the match's own file, if the file still holds
    /// the same match.
    pub(crate) fn session(&self, dice: Dice) -> Session {
        if let Some(path) = self.own_file().filter(|path| path.is_file())
            && let Ok(session) = Session::open(path, dice.clone())
            && session.current() == self.current()
        {
            return session;
        }
        Session::new(self.current().clone(), dice)
    }

    fn read(store: &dyn Store, key: u64) -> Option<Recent> {
        let text = store.read(key)?;
        let current = text.parse().ok()?;
        let own_file = text.lines().next()?.strip_prefix(OWN_FILE).map(PathBuf::from);
        Some(Recent { current, own_file, stored: Some(Stored { key, text }), is_present: false })
    }

    fn key(&self) -> Option<u64> {
        self.stored.as_ref().map(|stored| stored.key)
    }

    /// Adds it to `store` as the latest, and only then removes what it was before.
    fn write(&mut self, store: &mut dyn Store) -> io::Result<()> {
        let mut text = self.current.to_string();
        if let Some(path) = &self.own_file {
            text = with_own_file(text, path);
        }
        let key = store.add(&text)?;
        let before = self.stored.replace(Stored { key, text });
        // If the store was emptied meanwhile, the old key may be another text's by now.
        let is_still_there =
            |old: &Stored| old.key != key && store.read(old.key).as_ref() == Some(&old.text);
        match before.filter(is_still_there) {
            Some(old) => store.remove(old.key),
            // The store holds one match more than it did.
            None => remove_the_oldest(store),
        }
        Ok(())
    }
}

impl fmt::Display for Recent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.current.summary())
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

/// The matches in `store`, latest first. A text that is no match is passed over.
fn read_all(store: &dyn Store) -> impl Iterator<Item = Recent> {
    let mut keys = store.keys();
    keys.sort_unstable();
    keys.into_iter().rev().filter_map(|key| Recent::read(store, key))
}

/// Leaves the latest [`MOST`]. A text that is no match is left too: a later release may read it.
fn remove_the_oldest(store: &mut dyn Store) {
    let oldest: Vec<u64> = read_all(store).skip(MOST).filter_map(|recent| recent.key()).collect();
    for key in oldest {
        store.remove(key);
    }
}

/// The recent matches as one program sees them, with the one that it is playing.
#[derive(Debug, Default)]
pub(crate) struct Recents {
    pub store: Option<Box<dyn Store>>,
    /// The present match, once it is among them.
    pub present: Option<Recent>,
    /// Those that no store has as they stand, latest first. They last as long as the program.
    unstored: Vec<Recent>,
}

impl Recents {
    /// All of them, latest first. Each is read when it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Recent> {
        let stored = self.store.iter().flat_map(|store| read_all(store.as_ref()));
        let is_outdated = |old: &Recent| self.unstored.iter().any(|new| new.key() == old.key());
        let up_to_date = stored.filter(move |recent| !is_outdated(recent));
        let all = self.unstored.iter().cloned().chain(up_to_date).take(MOST);
        all.map(|recent| Recent { is_present: self.present.as_ref() == Some(&recent), ..recent })
    }

    /// Makes `session` the present match. If it is among the recent ones already, as a file that is
    /// opened again is, it goes on as that one and is not listed twice.
    pub fn follow(&mut self, session: &mut Session) {
        self.present = None;
        if session.path().is_none() && !session.current().has_persons_move() {
            return;
        }
        let same = self.iter().find(|recent| recent.current() == session.current());
        self.present = same;

        // The store's files come and go, so none of them can be a match's own.
        if let Some(path) = session.path()
            && self.is_in_the_store(path)
        {
            let dice = session.dice().clone();
            *session = match &self.present {
                Some(recent) => recent.session(dice),
                None => Session::new(session.current().clone(), dice),
            };
        }
    }

    fn is_in_the_store(&self, path: &Path) -> bool {
        let Some(store) = &self.store else { return false };
        let path = resolve(path);
        store
            .keys()
            .into_iter()
            .filter_map(|key| store.path(key))
            .any(|file| resolve(&file) == path)
    }

    /// Keeps the present match as the latest, from a person's first move on.
    pub fn keep(&mut self, session: &Session) -> io::Result<()> {
        let current = session.current();
        if self.present.is_none() && !current.has_persons_move() {
            return Ok(());
        }
        let before = self.present.take();
        self.unstored.retain(|recent| Some(recent) != before.as_ref());
        let recent = self.present.insert(Recent {
            current: current.clone(),
            own_file: session.path().map(resolve),
            stored: before.and_then(|before| before.stored),
            is_present: false,
        });

        // Text cannot name a program, so a match with one would come back as another.
        let store = self.store.as_mut().filter(|_| !current.settings().has_program());
        let written = store.map(|store| recent.write(store.as_mut()));
        if !matches!(written, Some(Ok(()))) {
            self.unstored.insert(0, recent.clone());
            self.unstored.truncate(MOST);
        }
        written.unwrap_or(Ok(()))
    }
}
