//! Nothing is lost: by a new game, by another match, or by closing the window.

use std::fs;

use eframe::egui::{Context, Theme, vec2};
use tempfile::TempDir;

use super::{Script, TWO_PEOPLE, Visitor, start};
use crate::desktop::Choice;
use crate::preferences::Kept;
use crate::view::Window;

#[test]
fn undo_brings_back_a_dropped_game_even_after_the_computer_has_opened() {
    for button in ["New game", "Computer starts"] {
        let mut visitor = Visitor::new(&[]);
        visitor.play("b2");
        visitor.wait();
        let before = visitor.state().current().clone();
        visitor.click(button);
        visitor.wait();
        assert!(visitor.sees("Undo brings back") && !visitor.sees("b2, X"));
        visitor.click("Undo");
        assert_eq!(visitor.state().current(), &before);
    }
}

#[test]
fn a_replaced_match_can_be_had_back() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("other.toml");
    fs::write(&path, Visitor::new(&["--size", "4"]).state().current().to_string()).unwrap();

    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 4 2 5 3 Enter 5");
    let before = visitor.state().current().clone();
    for labels in [
        &["Play against Easy", "Play against Hard", "Undo"][..],
        &["Open", "Last match"],
        &["Play against Easy", "a1, empty", "Setup", "Go back to the last match"],
    ] {
        for label in labels {
            visitor.script.choice.replace(Some(Choice::File(path.clone())));
            visitor.click(label);
            visitor.wait();
            assert_eq!(visitor.state().current() == &before, Some(label) == labels.last());
        }
    }
}

#[test]
fn with_no_flags_the_window_reopens_the_last_match_that_was_played() {
    let folder = TempDir::new().unwrap();
    let open = |flags| Visitor::remembered_in(folder.path(), flags);
    open(TWO_PEOPLE).press("1 4 2 5 3 Enter 5");
    assert_eq!(open(&["--size", "4"]).moves(), "");

    let again = open(&[]);
    assert!(again.sees("Ada: 1") && again.sees("b2, X") && again.sees("Grace to move"));
    open(&["--size", "4"]).play("d4");
    assert_eq!(open(&[]).moves(), "d4");
}

#[test]
fn the_theme_and_the_size_are_kept() {
    let folder = TempDir::new().unwrap();
    let mut visitor = Visitor::remembered_in(folder.path(), &[]);
    assert_eq!(visitor.window.ctx.theme(), Theme::Dark);
    visitor.click("Light or dark");
    visitor.window.set_size(vec2(1600.0, 1000.0));
    visitor.settle();
    assert_eq!(Kept::in_folder(folder.path()).get().size, Some([1600, 1000]));

    // The harness sets a theme of its own, so the next window opens without it.
    let next = Context::default();
    Window::new(&next, start(&[], Script::default()), Kept::in_folder(folder.path()));
    assert_eq!(next.theme(), Theme::Light);
}

#[test]
fn a_damaged_or_unwritable_state_folder_never_stops_play() {
    let folder = TempDir::new().unwrap();
    for name in ["match.toml", "window.toml", "file.txt"] {
        fs::write(folder.path().join(name), b"size = \xff").unwrap();
    }
    let mut visitor = Visitor::remembered_in(folder.path(), &[]);
    visitor.play("b2");
    assert!(visitor.sees("b2, X") && !visitor.sees("Sorry"));

    let mut visitor = Visitor::remembered_in(&folder.path().join("file.txt/state"), TWO_PEOPLE);
    visitor.play("b2");
    assert!(visitor.sees("b2, X") && visitor.sees("will not reopen"));
    visitor.play("a1");
    assert!(visitor.sees("a1, O") && !visitor.sees("Sorry"));
}
