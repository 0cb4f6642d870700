//! What earlier releases stored opens whole, stays as it is, and is listed once.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};
use tictactoe_match::{Action, Controller, Match};

use crate::common::*;

const ADA: &str = "Ada 1, Zoë 0, draws 0, on 3x3, 3 in a row";
const BEN: &str = "Ben 0, Computer (expert) 0, draws 0, on 15x15, 5 in a row";
const CAT: &str = "Cat 0, Computer (easy) 0, draws 0, on 3x3, 3 in a row";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn left_by(release: &str) -> TempDir {
    let folder = tempdir().unwrap();
    for file in fs::read_dir(fixture(&format!("state-{release}"))).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

fn summaries(controller: &Controller) -> Vec<String> {
    rows(controller).iter().map(ToString::to_string).collect()
}

#[test]
fn every_match_in_a_state_folder_is_listed_whole_and_looking_changes_no_file() {
    for (release, summary, games) in [
        ("0.1.1", &[BEN, ADA][..], &["h8 h9", "b2"][..]),
        ("0.1.2", &[CAT, BEN, ADA], &["a1 b1 c1 a3", "h8 h9 i8 g8", "b2"]),
    ] {
        let folder = left_by(release);
        let before = contents(&folder);
        let mut controller = run_in(&folder, "");
        for (index, game) in games.iter().enumerate() {
            assert_eq!(summaries(&controller), summary);
            resume(&mut controller, index);
            assert_eq!(moves(&controller), *game);
        }
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn a_match_that_is_played_on_is_listed_once_and_stays_deleted() {
    for (release, count) in [("0.1.1", 2), ("0.1.2", 3)] {
        let folder = left_by(release);
        let mut controller = run_in(&folder, "");
        resume(&mut controller, count - 1);
        act(&mut controller, "a1");

        let mut next = run_in(&folder, "");
        assert_eq!((listed(&next)[0].as_str(), rows(&next).len()), ("b2 a1", count));
        assert_eq!(rows(&next)[0].current().score().x_wins, 1);
        next.apply(Action::Delete(rows(&next).remove(0))).unwrap();
        let left = summaries(&run_in(&folder, ""));
        assert!(left.len() == count - 1 && !left.contains(&ADA.to_owned()), "{left:?}");
    }
}

#[test]
fn a_match_still_saves_to_its_own_file() {
    for (release, note, saved) in [
        ("0.1.1", "file.txt", "state-0.1.1/match.toml"),
        ("0.1.2", "recent-16.toml", "evening-0.1.2.toml"),
    ] {
        let (folder, home) = (left_by(release), tempdir().unwrap());
        let (own, note) = (home.path().join("evening.toml"), folder.path().join(note));
        fs::copy(fixture(saved), &own).unwrap();
        let text = fs::read_to_string(&note).unwrap();
        fs::write(note, text.replace("/tmp/evening.toml", own.to_str().unwrap())).unwrap();
        for script in ["undo", "c3"] {
            let mut controller = run_in(&folder, "");
            resume(&mut controller, 0);
            act(&mut controller, script);
            assert_eq!(&read(&own), controller.current());
        }
    }
}

#[test]
fn a_saved_file_is_the_same_match_as_its_entry() {
    let (folder, home) = (left_by("0.1.2"), tempdir().unwrap());
    let own = home.path().join("evening.toml");
    for script in ["c3", ""] {
        fs::copy(fixture("evening-0.1.2.toml"), &own).unwrap();
        let mut controller = open_in(&folder, &own);
        act(&mut controller, script);
        assert_eq!(listed(&controller), ["a1 b1 c1 a3 c3", "h8 h9 i8 g8", "b2"]);
    }
}

#[test]
fn what_release_0_1_2_plays_meanwhile_is_kept_too() {
    let folder = left_by("0.1.2");
    let mut controller = run_in(&folder, "");
    resume(&mut controller, 2);
    act(&mut controller, "a1");

    let [old, new] = ["recent-8.toml", "recent-17.toml"].map(|name| folder.path().join(name));
    fs::write(new, fs::read_to_string(&old).unwrap().replace("\"b2\"", "\"b2 c3\"")).unwrap();
    fs::remove_file(old).unwrap();
    assert_eq!(listed(&controller)[..2], ["b2 a1", "b2 c3"]);
}

/// The value was worked out apart from this code. If it changes, old files lose their entries.
#[test]
fn the_id_of_a_file_without_one_never_changes() {
    let text = fs::read_to_string(fixture("format-1.toml")).unwrap();
    assert_eq!(text.parse::<Match>().unwrap().id().to_string(), "a09bd9f25f9d40f4");
}

#[test]
fn a_file_of_format_2_opens_whole_and_is_written_as_it_was() {
    let text = fs::read_to_string(fixture("format-2.toml")).unwrap();
    let opened: Match = text.parse().unwrap();
    let games = Vec::from_iter(opened.games().map(|game| game.to_string()));
    assert_eq!(games, ["b2 a1", "a1 a2 b1 b2 c1", "c3"]);
    assert_eq!((opened.score().games(), opened.to_string()), (1, text));

    // Its note still tells that the version before the undo is the older.
    let before = opened.to_string().replace("\"c3\"", "\"c3 b2\"").replace("replaced", "# ");
    let mut controller = two_people("");
    for version in [opened, before.parse().unwrap()] {
        controller.apply(Action::Start(version)).unwrap();
    }
    assert_eq!(listed(&controller), ["c3"]);
}
