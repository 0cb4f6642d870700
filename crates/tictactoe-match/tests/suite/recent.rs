//! The recent matches: none is lost, to another match, another program or a damaged folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io, thread};

use tempfile::{TempDir, tempdir};
use tictactoe_core::{Dice, Rules};
use tictactoe_match::{Action, Controller, Folder, Match, Session, Settings, Setup, Store};

use crate::common::*;

const X_WINS: &str = "a1 a2 b1 b2 c1";

/// A program that has just started with two people, and has then done as `script` says.
fn run_in(folder: impl AsRef<Path>, script: &str) -> Controller {
    let mut controller = two_people("").with_store(Folder::at(folder.as_ref()));
    act(&mut controller, script);
    controller
}

/// The present game of each recent match.
fn listed(controller: &Controller) -> Vec<String> {
    controller.recent().map(|recent| recent.current().game().to_string()).collect()
}

fn resume(controller: &mut Controller, index: usize) {
    let recent = controller.recent().nth(index).unwrap();
    controller.apply(Action::Resume(recent)).unwrap();
}

fn files_in(folder: &TempDir) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn read(path: impl AsRef<Path>) -> Match {
    Session::open(path, Dice::new()).unwrap().current().clone()
}

#[test]
fn a_score_comes_back_with_its_opponent_after_two_other_matches() {
    let folder = tempdir().unwrap();
    let unwritable = tempfile::NamedTempFile::new().unwrap();
    for mut controller in [run_in(&folder, ""), run_in(&unwritable, ""), two_people("")] {
        act(&mut controller, &format!("{X_WINS} new {X_WINS} easy a1 medium b2 friend"));
        assert_eq!((controller.current().score().x_wins, moves(&controller)), (2, "".into()));
        assert_eq!(listed(&controller), ["", "b2", "a1"]);
    }
}

#[test]
fn an_opponent_brings_back_only_the_latest_match_on_this_board() {
    let folder = tempdir().unwrap();
    run_in(&folder, "a1");
    run_in(&folder, "c3");
    let mut controller =
        with(Settings::new(Rules::sized(4, 4).unwrap())).with_store(Folder::at(folder.path()));
    act(&mut controller, "friend d4 friend");
    assert_eq!(moves(&controller), "d4");
    assert_eq!(moves(&run_in(&folder, "easy friend")), "c3");
}

#[test]
fn a_match_is_kept_from_a_persons_first_move_as_an_ordinary_file() {
    let folder = tempdir().unwrap();
    let mut watched = between("easy", "easy").with_store(Folder::at(folder.path()));
    think(&mut watched);
    let mut controller = between("easy", "human").with_store(Folder::at(folder.path()));
    act(&mut controller, "think new think");
    assert_eq!(files_in(&folder).len(), 0);

    let empty = controller.shown().board().legal_moves().iter().next().unwrap();
    for script in [&empty.to_string(), "think", "undo", "redo", "new"] {
        act(&mut controller, script);
        let [file] = &files_in(&folder)[..] else { panic!("{:?}", files_in(&folder)) };
        assert_eq!(&read(file), controller.current());
    }
}

#[test]
fn going_on_after_a_finished_game_starts_the_next() {
    let folder = tempdir().unwrap();
    run_in(&folder, X_WINS);
    let mut controller = run_in(&folder, "");
    let summary = controller.recent().next().unwrap().to_string();
    assert_eq!(summary, "Player X 1, Player O 0, draws 0, on 3x3, 3 in a row");
    resume(&mut controller, 0);
    assert_eq!((controller.current().game_count(), listed(&controller)), (2, vec!["".into()]));
}

#[test]
fn a_list_that_is_older_than_the_computers_move_does_not_take_that_back() {
    let mut controller = between("human", "easy");
    act(&mut controller, "b2");
    let present = controller.recent().next().unwrap();
    think(&mut controller);
    controller.apply(Action::Resume(present)).unwrap();
    assert_eq!((controller.shown().moves().len(), controller.recent().count()), (2, 1));
}

/// Stands for a browser's storage, which two tabs share.
#[derive(Debug, Clone, Default)]
struct Shared(Arc<Mutex<BTreeMap<u64, String>>>);

impl Store for Shared {
    fn keys(&self) -> Vec<u64> {
        self.0.lock().unwrap().keys().copied().collect()
    }

    fn read(&self, key: u64) -> Option<String> {
        self.0.lock().unwrap().get(&key).cloned()
    }

    fn add(&mut self, text: &str) -> io::Result<u64> {
        let key = self.keys().last().map_or(0, |highest| highest + 1);
        self.0.lock().unwrap().insert(key, text.to_owned());
        Ok(key)
    }

    fn remove(&mut self, key: u64) {
        self.0.lock().unwrap().remove(&key);
    }
}

#[test]
fn any_store_keeps_the_latest_50_and_whatever_it_cannot_read() {
    let mut store = Shared::default();
    let unreadable = store.add("format = 2").unwrap();
    let mut oldest = two_people("").with_store(store.clone());
    act(&mut oldest, "c3");
    for number in 1..=55 {
        let mut setup = Setup::of(&Settings::default());
        setup.names[0] = number.to_string();
        act(&mut with(setup.settings()).with_store(store.clone()), "a1");
        if number == 40 {
            act(&mut oldest, "b2");
        }
    }
    let recent = Vec::from_iter(oldest.recent().map(|recent| recent.to_string()));
    assert!(recent[0].starts_with("55 ") && recent[49].starts_with("7 "), "{recent:?}");
    assert_eq!(listed(&oldest)[15], "c3 b2");
    assert!(store.keys().len() == 51 && store.read(unreadable).is_some());
}

#[test]
fn programs_that_play_at_once_each_keep_their_match() {
    let folder = tempdir().unwrap();
    let games = ["a1 a2 a3 b1", "b1 b2 b3 c1", "c1 c2 c3 a1", "a3 b3 c3 b2"];
    thread::scope(|scope| {
        for game in games {
            scope.spawn(|| assert_eq!(notices(&mut run_in(&folder, game)), ""));
        }
    });
    assert_eq!(BTreeSet::from_iter(listed(&run_in(&folder, ""))), games.map(String::from).into());
    assert_eq!(files_in(&folder).len(), 4);
}

#[test]
fn a_match_that_two_programs_go_on_with_is_kept_both_ways() {
    let folder = tempdir().unwrap();
    let mut first = run_in(&folder, "b2");
    let mut second = run_in(&folder, "");
    resume(&mut second, 0);
    act(&mut first, "a1");
    act(&mut second, "c3");
    assert_eq!(listed(&first), ["b2 c3", "b2 a1"]);
}

#[test]
fn a_match_goes_on_in_its_own_file_unless_that_has_changed() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("our \"own\" #1.toml");
    run_in(&folder, "a1").apply(Action::SaveAs(own.clone())).unwrap();
    let mut controller = run_in(&folder, "easy");
    act(&mut controller, "friend b2 easy");
    assert!(notices(&mut controller).contains("#1.toml keeps the last one"));
    act(&mut controller, "c3");
    assert_eq!(read(&own).game().to_string(), "a1 b2");

    fs::write(&own, "edited").unwrap();
    act(&mut controller, "friend");
    assert!(notices(&mut controller).contains("no longer saves"));
    act(&mut controller, "c1");
    assert_eq!((moves(&controller).as_str(), controller.path()), ("a1 b2 c1", None));
    assert_eq!(fs::read_to_string(&own).unwrap(), "edited");
}

#[test]
fn a_match_that_is_opened_again_is_listed_once() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("own.toml");
    run_in(&folder, "a1").apply(Action::SaveAs(own.clone())).unwrap();
    let session = Session::open(&own, Dice::new()).unwrap();
    act(&mut Controller::new(session).with_store(Folder::at(folder.path())), "b2");

    // Opened from the folder, it does not make the folder's file its own.
    let mut controller = run_in(&folder, "");
    controller.apply(Action::Open(files_in(&folder).remove(0))).unwrap();
    act(&mut controller, "c3 c1");
    assert_eq!((listed(&controller), files_in(&folder).len()), (vec!["a1 b2 c3 c1".into()], 1));
    assert_eq!(&read(own), controller.current());
}

#[test]
fn a_failed_save_is_a_warning_each_time_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    let mut controller = two_people("");
    controller.apply(Action::SaveAs(home.path().join("own.toml"))).unwrap();
    drop(home);
    for square in ["a1", "b2"] {
        act(&mut controller, square);
        let [notice] = &controller.take_notices()[..] else { panic!("no warning at {square}") };
        assert!(notice.is_warning && notice.text.contains("own.toml"), "{notice:?}");
    }
}

#[test]
fn a_damaged_folder_is_passed_over_and_left_as_it_is() {
    let folder = tempdir().unwrap();
    let damaged = ["match.toml", "file.txt", "recent-2.toml", "recent-x.toml", "recent-03.toml"];
    for name in damaged {
        fs::write(folder.path().join(name), b"size = \xff").unwrap();
    }
    fs::create_dir(folder.path().join("recent-3.toml")).unwrap();
    let mut controller = run_in(&folder, "a1 b2");
    assert_eq!(notices(&mut controller), "");
    assert_eq!(listed(&run_in(&folder, "")), ["a1 b2"]);
    assert_eq!(files_in(&folder).len(), damaged.len() + 2);

    fs::remove_dir_all(&folder).unwrap();
    act(&mut controller, "c3 c1");
    assert_eq!(listed(&run_in(&folder, "")), ["a1 b2 c3 c1"]);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_is_tried_again() {
    let home = tempdir().unwrap();
    let in_the_way = home.path().join("state");
    fs::write(&in_the_way, "").unwrap();
    let mut controller = run_in(&in_the_way, "a1");
    assert!(notices(&mut controller).contains("will not be remembered"));
    act(&mut controller, "b2");
    assert_eq!(notices(&mut controller), "");

    fs::remove_file(&in_the_way).unwrap();
    act(&mut controller, "c3");
    assert_eq!(listed(&controller), ["a1 b2 c3"]);
    assert_eq!(listed(&run_in(&in_the_way, "")), ["a1 b2 c3"]);
}

fn left_by_0_1_1() -> TempDir {
    let folder = tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/state-0.1.1");
    for name in ["match.toml", "previous.toml", "file.txt", "window.toml"] {
        fs::copy(fixture.join(name), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn both_matches_that_0_1_1_left_are_listed_whole_and_go_on() {
    let folder = left_by_0_1_1();
    let mut controller = run_in(&folder, "c3");
    let summaries = Vec::from_iter(controller.recent().skip(1).map(|recent| recent.to_string()));
    assert_eq!(
        summaries,
        [
            "Ben 0, Computer (expert) 0, draws 0, on 15x15, 5 in a row",
            "Ada 1, Zoë 0, draws 0, on 3x3, 3 in a row"
        ]
    );
    let previous = read(folder.path().join("previous.toml"));
    resume(&mut controller, 2);
    assert_eq!(controller.current(), &previous);
    act(&mut controller, "a1");
    assert_eq!(listed(&run_in(&folder, "")), ["b2 a1", "c3", "h8 h9"]);
}

#[test]
fn the_match_that_0_1_1_left_still_saves_to_its_own_file() {
    let (folder, home) = (left_by_0_1_1(), tempdir().unwrap());
    let own = home.path().join("evening.toml");
    fs::copy(folder.path().join("match.toml"), &own).unwrap();
    fs::write(folder.path().join("file.txt"), own.to_str().unwrap()).unwrap();
    for square in ["a1 think", "o15"] {
        let mut controller = run_in(&folder, "");
        resume(&mut controller, 0);
        act(&mut controller, square);
        assert_eq!(&read(&own), controller.current());
    }
}
