//! What the window keeps from one run to the next.

use std::fs;

use eframe::egui::{Context, Theme, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::{Script, TWO_PEOPLE, Visitor, start};
use crate::preferences::{Kept, Shade};
use crate::view::Window;

#[test]
fn the_list_goes_on_with_a_recent_match_or_starts_afresh() {
    let folder = TempDir::new().unwrap();
    Visitor::remembered_in(folder.path(), TWO_PEOPLE).press("1 4 2 5 3 Enter 5");
    let mut visitor = Visitor::remembered_in(folder.path(), &["--size", "4"]);
    visitor.click("Recent matches");
    visitor.click("Ada 1, Grace 0, draws 0, on 3x3, 3 in a row");
    assert!(visitor.sees("Ada: 1") && visitor.sees("b2, X") && !visitor.sees("Recent matches"));

    visitor.click("Recent matches");
    visitor.click("New match");
    assert!(visitor.sees("Ada: 0") && visitor.sees("kept for later"));
}

#[test]
fn the_list_marks_the_present_match_and_deletes_one_only_after_asking() {
    let folder = TempDir::new().unwrap();
    let mut visitor = Visitor::remembered_in(folder.path(), TWO_PEOPLE);
    visitor.press("1 4 2 5 3");
    for (answer, is_kept) in [("Cancel", true), ("Delete the match", false)] {
        visitor.click("Recent matches");
        assert!(visitor.sees("1 game, played just now (this one)"));
        visitor.click("Delete Ada 1, Grace 0, draws 0, on 3x3, 3 in a row");
        visitor.click(answer);
        assert_eq!(visitor.sees("Ada: 1"), is_kept);
        assert_eq!(visitor.controller().recent().count(), usize::from(is_kept));
    }
}

#[test]
fn a_long_list_opens_with_its_latest_rows_and_shows_the_rest_on_request() {
    let folder = TempDir::new().unwrap();
    for number in 1..=201 {
        let text =
            format!("format=1\nsize=3\nx={{player='human',name='N{number}'}}\no.player='easy'");
        fs::write(folder.path().join(format!("recent-{number}.toml")), text).unwrap();
    }
    let mut visitor = Visitor::remembered_in(folder.path(), TWO_PEOPLE);
    visitor.click("Recent matches");
    assert!(visitor.sees("N201 0") && !visitor.sees("N1 0"));
    visitor.window.get_by_label("Show older matches").click_accesskit();
    visitor.settle();
    assert!(visitor.sees("N1 0") && !visitor.sees("Show older matches"));
}

#[test]
fn a_window_that_is_behind_shows_the_other_ones_moves() {
    let folder = TempDir::new().unwrap();
    let mut first = Visitor::remembered_in(folder.path(), &["--o", "easy"]);
    first.play("b2");
    let mut second = Visitor::remembered_in(folder.path(), &[]);
    first.wait();
    second.wait();
    assert!(second.moves() == first.moves() && !second.sees("Sorry"));

    first.click("Undo");
    second.click("Hint");
    assert!(second.sees("gone on elsewhere") && second.sees("b2, empty"));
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
fn the_theme_and_the_size_that_0_1_1_kept_are_read() {
    let folder = TempDir::new().unwrap();
    let written = "theme = \"light\"\nsize = [700, 500]\nmaximized = false\n";
    fs::write(folder.path().join("window.toml"), written).unwrap();
    let kept = Kept::in_folder(folder.path()).get();
    assert_eq!((kept.theme, kept.size), (Some(Shade::Light), Some([700, 500])));
}

#[test]
fn a_damaged_or_unwritable_state_folder_never_stops_play() {
    let folder = TempDir::new().unwrap();
    for name in ["match.toml", "window.toml", "file.txt"] {
        fs::write(folder.path().join(name), b"size = \xff").unwrap();
    }
    let mut visitor = Visitor::remembered_in(folder.path(), &[]);
    assert!(visitor.sees("match.toml cannot be opened"));
    visitor.play("b2");
    assert!(visitor.sees("b2, X") && !visitor.sees("Sorry"));

    let mut visitor = Visitor::remembered_in(&folder.path().join("file.txt/state"), TWO_PEOPLE);
    visitor.play("b2");
    assert!(visitor.sees("b2, X") && visitor.sees("will not be remembered"));
    visitor.play("a1");
    assert!(visitor.sees("a1, O") && !visitor.sees("remembered"));
}
