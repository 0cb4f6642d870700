//! Programs that keep their matches, in a folder or in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

use tictactoe_core::Dice;
use tictactoe_match::{Action, Controller, Folder, Match, Recent, Session, Store};

use super::{act, two_people};

/// A program that has just started with two people, and has then done as `script` says.
#[track_caller]
pub fn run_in(folder: impl AsRef<Path>, script: &str) -> Controller {
    let mut controller = two_people("").with_store(Folder::at(folder.as_ref()));
    act(&mut controller, script);
    controller
}

/// A program that was started with `--resume`.
pub fn open_in(folder: impl AsRef<Path>, file: impl AsRef<Path>) -> Controller {
    let session = Session::open(file, Dice::seeded(1)).unwrap();
    Controller::new(session).with_store(Folder::at(folder.as_ref()))
}

pub fn rows(controller: &Controller) -> Vec<Recent> {
    controller.recent().map(Result::unwrap).collect()
}

/// The present game of each recent match.
pub fn listed(controller: &Controller) -> Vec<String> {
    rows(controller).iter().map(|recent| recent.current().game().to_string()).collect()
}

pub fn resume(controller: &mut Controller, index: usize) {
    controller.apply(Action::Resume(rows(controller).remove(index))).unwrap();
}

pub fn entry_of(controller: &Controller, folder: impl AsRef<Path>) -> PathBuf {
    folder.as_ref().join(format!("match-{}.toml", controller.current().id()))
}

pub fn read(path: impl AsRef<Path>) -> Match {
    Session::open(path, Dice::new()).unwrap().current().clone()
}

pub fn contents(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Stands for a browser's storage, which two tabs share.
#[derive(Debug, Clone, Default)]
pub struct Shared(Arc<Mutex<Items>>);

#[derive(Debug, Default)]
struct Items {
    /// Keys and texts, with the latest first.
    all: Vec<(String, String)>,
    is_failing: bool,
}

impl Shared {
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.lock().unwrap().all.iter().cloned().collect()
    }

    pub fn fail_writes(&self, is_failing: bool) {
        self.0.lock().unwrap().is_failing = is_failing;
    }

    pub fn is_failing(&self) -> bool {
        self.0.lock().unwrap().is_failing
    }
}

impl Store for Shared {
    fn keys(&self) -> Vec<(String, Option<Duration>)> {
        let items = self.0.lock().unwrap();
        let with_ages = items.all.iter().zip(0..);
        with_ages.map(|((key, _), age)| (key.clone(), Some(Duration::from_secs(age)))).collect()
    }

    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let items = self.0.lock().unwrap();
        Ok(items.all.iter().find(|(other, _)| other == key).map(|(_, text)| text.clone()))
    }

    fn write(&mut self, key: &str, text: &str, expected: Option<&str>) -> io::Result<()> {
        if self.is_failing() || self.read(key)?.is_some_and(|there| Some(&*there) != expected) {
            return Err(io::Error::other("full or changed"));
        }
        self.remove(key)?;
        self.0.lock().unwrap().all.insert(0, (key.to_owned(), text.to_owned()));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.lock().unwrap().all.retain(|(other, _)| other != key);
        Ok(())
    }
}
