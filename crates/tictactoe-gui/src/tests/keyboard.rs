//! Games and controls, by keyboard alone.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use tictactoe_core::Rules;
use tictactoe_match::{Level, Player};

use super::{TWO_PEOPLE, Visitor};

fn tab_to(visitor: &mut Visitor, label: &str) {
    let has_focus =
        |visitor: &Visitor| visitor.window.get_all_by_label(label).any(|node| node.is_focused());
    for _ in 0..20 {
        visitor.press("Tab");
        if has_focus(visitor) {
            return;
        }
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn the_title_follows_the_game() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    for (keys, title) in [
        ("1", "O to move"),
        ("4", "X to move"),
        ("2 5 3 6", "X wins"),
        ("U 9 6", "O wins"),
        ("N 1 2 3 5 4 6 8 7 9", "Draw"),
        ("PageUp", "X to move"),
        ("End", "Draw"),
    ] {
        visitor.press(keys);
        assert_eq!(visitor.title, format!("Tic-tac-toe: {title}"), "after {keys}");
    }
    assert!(visitor.sees("It’s a draw") && visitor.sees("Draws: 1"));
}

#[test]
fn arrows_and_enter_play_any_board_and_stop_at_its_edge() {
    let mut visitor = Visitor::new(&["--o", "human", "--size", "5x4"]);
    visitor.press("1 Enter Left Enter Up Up Up Space Right Right Right Right Down Enter");
    assert_eq!(visitor.moves(), "c3 b3 b1 e2");
    assert!(visitor.window.get_by_label("e2, O").is_focused() && !visitor.sees("taken"));
}

#[test]
fn a_held_key_acts_once() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 2 3 0");
    for _ in 0..3 {
        visitor.window.key_down(Key::U);
    }
    visitor.settle();
    assert_eq!(visitor.moves(), "a1 b1");
}

#[test]
fn of_the_letters_only_the_customary_ones_work_with_ctrl() {
    let mut visitor = Visitor::new(&[]);
    for (key, moves) in [(Key::N, ""), (Key::Z, ""), (Key::C, "b2")] {
        visitor.press("5");
        visitor.window.key_press_modifiers(Modifiers::COMMAND, key);
        visitor.settle();
        assert_eq!(visitor.moves(), moves);
    }
}

#[test]
fn enter_on_a_button_presses_it_and_plays_no_square() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 2");
    tab_to(&mut visitor, "Undo");
    visitor.press("Enter");
    assert_eq!(visitor.moves(), "a1");
    tab_to(&mut visitor, "b2, empty");
    visitor.press("Enter");
    assert_eq!(visitor.moves(), "a1 b2");
}

#[test]
fn keys_in_a_form_do_not_reach_the_game() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 P");
    tab_to(&mut visitor, "Name of X");
    visitor.press("N U 5 Enter");
    assert_eq!(visitor.moves(), "a1");
    assert!(!visitor.sees("Players and board"));
    visitor.press("P Escape 5");
    assert_eq!(visitor.moves(), "a1 b2");
}

#[test]
fn the_opponent_and_the_board_are_chosen_without_a_mouse() {
    let mut visitor = Visitor::new(&[]);
    visitor.press("P");
    for (label, keys) in [
        ("Who plays O", "Enter"),
        ("Expert", "Enter"),
        ("Width", "Right Right"),
        ("Start new match", "Enter"),
    ] {
        tab_to(&mut visitor, label);
        visitor.press(keys);
    }
    let settings = visitor.state().current().settings();
    assert_eq!(settings.o.player, Player::Computer(Level::Expert));
    assert_eq!(Ok(settings.rules), Rules::new(5, 3, 3));
    assert_eq!(visitor.moves(), "");
}

#[test]
fn enter_on_a_slider_confirms_the_form() {
    let mut visitor = Visitor::new(&[]);
    visitor.press("P");
    tab_to(&mut visitor, "Width");
    visitor.press("Right Enter");
    assert_eq!(Ok(visitor.state().current().settings().rules), Rules::new(4, 3, 3));
}

#[test]
fn enter_in_a_typed_number_confirms_the_form() {
    let mut visitor = Visitor::new(&[]);
    visitor.press("P");
    tab_to(&mut visitor, "Height");
    visitor.press("Tab");
    visitor.window.event(eframe::egui::Event::Text("12".into()));
    visitor.settle();
    visitor.press("Enter");
    assert_eq!(Ok(visitor.state().current().settings().rules), Rules::new(3, 12, 3));
}
