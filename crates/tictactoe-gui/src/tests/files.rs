//! Save and Open, through a scripted dialog.

use std::fs;
use std::path::{Path, PathBuf};

use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use tictactoe_core::Dice;
use tictactoe_match::Session;

use super::{TWO_PEOPLE, Visitor};
use crate::desktop::{Choice, free_name};

/// Two people who have played b2, and a path in a folder that lasts as long as its handle.
fn begun() -> (Visitor, PathBuf, TempDir) {
    let (mut visitor, folder) = (Visitor::new(TWO_PEOPLE), TempDir::new().unwrap());
    visitor.play("b2");
    (visitor, folder.path().join("ours.toml"), folder)
}

fn saved_moves(path: &Path) -> String {
    Session::open(path, Dice::new()).unwrap().current().game().to_string()
}

#[test]
fn a_saved_match_keeps_saving_and_opens_for_play_and_replay() {
    let (mut visitor, path, _folder) = begun();
    visitor.choose("Save", Choice::File(path.clone()));
    assert!(visitor.sees("Saved to ours.toml"));
    visitor.play("a1");
    assert_eq!(saved_moves(&path), "b2 a1");

    let mut next = Visitor::new(&["--size", "5"]);
    next.choose("Open", Choice::File(path.clone()));
    assert_eq!(next.controller().current(), visitor.controller().current());
    next.click("Look back");
    assert_eq!(next.moves(), "b2");
    next.click("Step forward");
    next.play("c3");
    assert_eq!(saved_moves(&path), "b2 a1 c3");
}

#[test]
fn a_bad_file_gets_a_message_and_the_match_stays() {
    let (mut visitor, path, _folder) = begun();
    let long_word = format!("format = \"{}\"", "x".repeat(100_000));
    for contents in [&b"not a match"[..], b"\xff\xff", long_word.as_bytes()] {
        fs::write(&path, contents).unwrap();
        visitor.choose("Open", Choice::File(path.clone()));
        assert!(visitor.sees("cannot open") && visitor.sees("b2, X"));
        assert!(visitor.window.state().state.message.len() < 1000);
    }
}

#[test]
fn saving_never_overwrites_another_file() {
    let (mut visitor, path, _folder) = begun();
    fs::write(&path, "precious").unwrap();
    visitor.choose("Save", Choice::File(path.clone()));
    assert!(visitor.sees("save under another name") && !visitor.sees("--resume"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let (mut visitor, path, folder) = begun();
    visitor.choose("Save", Choice::File(path.clone()));
    fs::write(&path, "edited").unwrap();
    visitor.play("a1");
    assert!(visitor.sees("ours.toml: something else has changed it") && visitor.sees("a1, O"));
    drop(folder);
    visitor.play("c3");
    assert!(visitor.sees("cannot save to") && visitor.sees("c3, X"));
}

#[test]
fn the_name_that_is_offered_is_free() {
    let folder = TempDir::new().unwrap();
    for name in ["match.toml", "match-2.toml", "match-3.toml"] {
        assert_eq!(free_name(folder.path()), name);
        fs::write(folder.path().join(name), "").unwrap();
    }
}

#[test]
fn the_game_goes_on_while_a_dialog_is_open() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.script.choice.replace(Some(Choice::Cancelled));
    visitor.click("Open");
    visitor.play("a1");
    visitor.click("Menu");
    assert!(visitor.sees("a1, X") && !visitor.can_click("Save"));
    visitor.wait();
    assert!(visitor.sees("No file was chosen.") && visitor.can_click("Save"));
}

#[test]
fn without_a_dialog_the_window_asks_for_the_path() {
    let (mut visitor, path, _folder) = begun();
    visitor.choose("Save", Choice::Unavailable);
    visitor.type_in("Path of the file", path.to_str().unwrap());
    visitor.press("Enter");
    assert_eq!(saved_moves(&path), "b2");

    // The next time, the form offers the match's own file.
    visitor.choose("Save", Choice::Unavailable);
    visitor.press("Enter");
    assert!(visitor.sees("Saved to ours.toml") && !visitor.sees("Path of the file"));

    let mut next = Visitor::new(&[]);
    next.choose("Open", Choice::Unavailable);
    next.type_in("Path of the file", path.to_str().unwrap());
    next.click("OK");
    assert!(next.sees("Grace to move"));
}

#[test]
fn the_form_stays_open_on_a_refused_path_and_the_next_has_its_caret_at_the_end() {
    let (mut visitor, path, _folder) = begun();
    let type_on = |visitor: &mut Visitor, text: &str| {
        visitor.window.get_by_label("Path of the file").type_text(text);
        visitor.settle();
    };
    fs::write(&path, "precious").unwrap();
    visitor.choose("Save", Choice::Unavailable);
    type_on(&mut visitor, path.to_str().unwrap());
    visitor.press("Enter");
    assert!(visitor.sees("Path of the file") && visitor.sees("not this match's own"));
    type_on(&mut visitor, "2");
    visitor.press("Home Enter");

    visitor.choose("Save", Choice::Unavailable);
    type_on(&mut visitor, "3");
    visitor.press("Enter");
    assert_eq!(saved_moves(&path.with_extension("toml23")), "b2");
}

#[test]
fn a_typed_path_starts_in_the_home_folder_at_a_tilde() {
    let mut visitor = Visitor::new(&[]);
    visitor.choose("Open", Choice::Unavailable);
    visitor.type_in("Path of the file", "~/no such match");
    visitor.press("Enter");
    let path = std::env::home_dir().unwrap().join("no such match");
    assert!(visitor.sees(&format!("cannot open {}", path.display())));
}
