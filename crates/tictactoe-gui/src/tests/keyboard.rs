//! Games and controls, by keyboard alone.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use tictactoe_core::Rules;
use tictactoe_match::{Level, Player};

use super::{TWO_PEOPLE, Visitor};

fn tab_to(visitor: &mut Visitor, label: &str) {
    let has_focus =
        |visitor: &Visitor| visitor.window.get_all_by_label(label).any(|node| node.is_focused());
    for _ in 0..40 {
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
    visitor.press("1 Enter Enter Left Enter Up Up Up Space Right Right Right Right Down Enter");
    assert_eq!(visitor.moves(), "c3 b3 b1 e2");
    assert!(visitor.window.get_by_label("e2, O").is_focused() && !visitor.sees("taken"));
}

#[test]
fn enter_first_shows_the_cursor_and_only_then_plays_it() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("Enter");
    assert!(visitor.window.get_by_label("b2, empty").is_focused());
    visitor.press("Enter");
    assert_eq!(visitor.moves(), "b2");
}

#[test]
fn on_3x3_a_name_plays_its_square_and_nothing_else() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("B 2 Enter C 3 Enter 1 D 4 Enter");
    assert!(visitor.sees("no square d4"));
    assert_eq!(visitor.moves(), "b2 c3 a1");
}

#[test]
fn each_key_for_redo_redoes() {
    for key in ["Ctrl+Shift+Z", "Ctrl+Y", "R"] {
        let mut visitor = Visitor::new(TWO_PEOPLE);
        visitor.press(&format!("1 2 3 Ctrl+Z Ctrl+Z {key}"));
        assert_eq!(visitor.moves(), "a1 b1", "{key}");
    }
}

#[test]
fn left_and_right_step_through_a_finished_game() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 4 2 5 3 Left Left Left Right");
    assert_eq!(visitor.moves(), "a1 a2 b1");
}

#[test]
fn the_menu_works_without_a_mouse() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 U");
    tab_to(&mut visitor, "Menu");
    visitor.press("Enter Down Enter");
    assert!(visitor.moves() == "a1" && !visitor.sees("Redo"));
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
fn the_letters_work_with_ctrl_and_copying_ends_no_game() {
    for (key, moves) in [("Ctrl+N", ""), ("Ctrl+Z", ""), ("Ctrl+U", ""), ("Ctrl+C", "b2")] {
        let mut visitor = Visitor::new(&[]);
        visitor.press("5");
        assert_eq!(visitor.moves(), "b2");
        visitor.press(key);
        assert_eq!(visitor.moves(), moves, "{key}");
    }
}

#[test]
fn a_typed_name_and_enter_play_a_square() {
    let mut visitor = Visitor::new(&["--o", "human", "--size", "20"]);
    visitor.press("C 7");
    assert!(visitor.sees("Square c7") && visitor.window.get_by_label("c7, empty").is_focused());
    visitor.press("Enter N 1 2 Enter H 9 Backspace 8 Enter S 1 T 2 0 Enter");
    assert_eq!(visitor.moves(), "c7 n12 h8 t20");

    for (keys, complaint) in [("U 3 Enter", "no square u3"), ("A Enter", "no square a")] {
        visitor.press(keys);
        assert!(visitor.sees(complaint), "{keys}");
    }
    visitor.press("A 1 Escape");
    assert!(!visitor.sees("Square a1"));
    assert_eq!(visitor.moves(), "c7 n12 h8 t20");
}

#[test]
fn a_name_typed_while_the_computer_thinks_is_kept() {
    let mut visitor = Visitor::new(&["--size", "9"]);
    visitor.press("E 5 Enter A 1 Enter");
    visitor.wait();
    visitor.press("Enter");
    assert!(visitor.sees("a1, X"));
}

#[test]
fn beyond_3x3_the_letters_need_ctrl() {
    let mut visitor = Visitor::new(&["--size", "4", "--line", "1"]);
    let theme = visitor.window.ctx.theme();
    for moves in ["", "a1"] {
        visitor.press("N C U H P O S T Escape");
        visitor.wait();
        assert_eq!((visitor.moves().as_str(), visitor.window.ctx.theme()), (moves, theme));
        assert!(!visitor.sees("Players and board") && !visitor.sees("Try "));
        if moves.is_empty() {
            visitor.play("a1");
        }
    }
    visitor.press("Ctrl+G Ctrl+T");
    visitor.wait();
    assert!(visitor.sees("Computer wins!") && visitor.window.ctx.theme() != theme);
}

#[test]
fn after_a_game_enter_plays_again() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 4 2 5 Up Right Enter");
    assert!(visitor.sees("Ada wins!"));
    visitor.press("Enter");
    assert_eq!((visitor.moves().as_str(), visitor.controller().current().game_count()), ("", 2));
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
    for (label, keys) in
        [("O is Expert", "Enter"), ("Width", "Right Right"), ("Change match", "Enter")]
    {
        tab_to(&mut visitor, label);
        visitor.press(keys);
    }
    let settings = visitor.controller().current().settings();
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
    assert_eq!(Ok(visitor.controller().current().settings().rules), Rules::new(4, 3, 3));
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
    assert_eq!(Ok(visitor.controller().current().settings().rules), Rules::new(3, 12, 3));
}
