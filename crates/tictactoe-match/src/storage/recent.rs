//! The recent matches as one program sees them: those in its store, and those that only it has.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::time::Duration;

use super::entry::{Damaged, Rank, Recent, key_of, text_of};
use super::file::resolve;
use super::session::Session;
use super::store::Store;
use crate::model::MatchId;

/// Where the present match stands among the recent ones.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    /// Nobody has moved in it or named its players, so there is nothing to keep.
    #[default]
    Blank,
    /// The store lacks some of it: it was only opened, or a write failed, or there is no store.
    Unstored,
    Stored,
}

#[derive(Debug, Default)]
pub(crate) struct Recents {
    pub store: Option<Box<dyn Store>>,
    pub standing: Standing,
    /// The entry of the present match, as it was last read or written.
    seen: Option<String>,
    /// The matches that were left while unstored, latest last. They last as long as the program.
    pub unstored: Vec<Recent>,
    /// The matches whose last write failed. Each write tries them again.
    failed: HashSet<MatchId>,
}

impl Recents {
    /// One row for each match, latest first. Each entry is read when it is asked for.
    pub fn list(&self, session: &Session) -> impl Iterator<Item = Result<Recent, Damaged>> {
        let mut in_memory = self.unstored.clone();
        if self.standing == Standing::Unstored {
            in_memory.push(row_of(session));
        }
        in_memory.retain(|recent| !self.is_overtaken(recent));
        let stored = self.keys().into_iter().filter_map(|(key, age)| self.read(&key, age));

        // A match may be in several places, and the first of them gives its row.
        let mut listed = HashSet::new();
        in_memory.into_iter().rev().map(Ok).chain(stored).filter_map(move |row| {
            let Ok(mut recent) = row else { return Some(row) };
            let id = recent.current.id().clone();
            recent.is_present = id == *session.current().id();
            let is_first = listed.insert(id);
            is_first.then_some(Ok(recent))
        })
    }

    /// A version of the present match that has not been seen yet.
    pub fn news(&mut self, id: &MatchId) -> Option<Result<Recent, Damaged>> {
        if let Some(index) = self.unstored.iter().position(|recent| recent.current.id() == id) {
            return Some(Ok(self.unstored.remove(index)));
        }
        let (store, key) = (self.store.as_deref()?, key_of(id));
        let text = match store.read(&key) {
            Ok(text) => text,
            Err(reason) if reason.kind() == ErrorKind::InvalidData => {
                return Some(Err(Damaged::new(store, &key, reason)));
            }
            // The next write will fail too, and that is reported.
            Err(_) => return None,
        };
        if text == self.seen {
            return None;
        }
        self.seen = text;
        // No text means that it was deleted elsewhere. Playing on here stores it again.
        let parsed = Recent::parse(self.seen.as_ref()?);
        Some(parsed.map_err(|reason| Damaged::new(store, &key, reason)))
    }

    /// Stores the present match, unless its entry has changed since it was last seen.
    pub fn write(&mut self, session: &Session) -> io::Result<()> {
        let current = session.current();
        self.standing = Standing::Unstored;
        self.write_failed_ones();
        // Text cannot name a program, so a match with one would come back as another.
        let Some(store) = self.store.as_mut().filter(|_| !current.settings().has_program()) else {
            return Ok(());
        };
        let text = text_of(current, session.path().map(resolve).as_deref());
        self.failed.insert(current.id().clone());
        store.write(&key_of(current.id()), &text, self.seen.as_deref())?;
        self.failed.remove(current.id());
        self.seen = Some(text);
        self.standing = Standing::Stored;
        Ok(())
    }

    /// Stores the matches that were left after a failed write, where that loses nothing.
    fn write_failed_ones(&mut self) {
        let Some(store) = &mut self.store else { return };
        for left in &self.unstored {
            let (id, key) = (left.current.id(), key_of(left.current.id()));
            if !self.failed.contains(id) {
                continue;
            }
            let Ok(there) = store.read(&key) else { continue };
            let is_older = |text: &str| text.parse().is_ok_and(|old| left.current.includes(&old));
            let text = text_of(&left.current, left.own_file.as_deref());
            if there.as_deref().is_none_or(is_older)
                && store.write(&key, &text, there.as_deref()).is_ok()
            {
                self.failed.remove(id);
            }
        }
    }

    /// Holds on to the present match if the store lacks some of it.
    pub fn leave(&mut self, session: &Session) {
        if self.standing == Standing::Unstored {
            self.unstored.push(row_of(session));
        }
    }

    /// The present match is now one with another id.
    pub fn begin(&mut self, standing: Standing) {
        self.standing = standing;
        self.seen = None;
    }

    /// Removes every entry of a match. The oldest goes first, so that a kill uncovers none.
    pub fn delete(&mut self, id: &MatchId) -> io::Result<()> {
        for (key, _) in self.keys().into_iter().rev() {
            let Some(Ok(recent)) = self.read(&key, None) else { continue };
            if recent.current.id() == id
                && let Some(store) = &mut self.store
            {
                store.remove(&key)?;
            }
        }
        self.unstored.retain(|recent| recent.current.id() != id);
        Ok(())
    }

    /// The keys of matches, latest first.
    fn keys(&self) -> Vec<(String, Option<Duration>)> {
        let mut keys = self.store.as_ref().map(|store| store.keys()).unwrap_or_default();
        keys.retain(|(key, age)| Rank::of(key, *age).is_some());
        keys.sort_by_cached_key(|(key, age)| Rank::of(key, *age));
        keys
    }

    fn read(&self, key: &str, age: Option<Duration>) -> Option<Result<Recent, Damaged>> {
        let store = self.store.as_deref()?;
        Some(match store.read(key).transpose()?.map(|text| Recent::parse(&text)) {
            Ok(Ok(recent)) => Ok(Recent { age, ..recent }),
            Ok(Err(reason)) => Err(Damaged::new(store, key, reason)),
            Err(reason) => Err(Damaged::new(store, key, reason)),
        })
    }

    /// Whether another program has since stored all that `recent` has.
    fn is_overtaken(&self, recent: &Recent) -> bool {
        let Some(Ok(stored)) = self.read(&key_of(recent.current.id()), None) else { return false };
        stored.current.includes(&recent.current)
    }
}

fn row_of(session: &Session) -> Recent {
    Recent::unstored(session.current().clone(), session.path().map(resolve))
}
