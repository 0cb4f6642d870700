//! Choosing the players and the board.

use eframe::egui::{Role, Shape};
use egui_kittest::kittest::Queryable;
use tictactoe_core::Rules;
use tictactoe_match::{Level, Player};

use super::{TWO_PEOPLE, Visitor};

#[test]
fn each_opponent_is_one_click_away() {
    let mut visitor = Visitor::new(&[]);
    let labels = ["Easy", "Medium", "Hard", "Expert", "Impossible", "Friend"];
    for (label, player) in labels.into_iter().zip(Player::all()) {
        visitor.click(&format!("Play against {label}"));
        assert_eq!(visitor.controller().current().settings().opponent(), Some(player));
    }
}

#[test]
fn a_choice_under_the_pointer_does_not_look_chosen() {
    let mut visitor = Visitor::new(&[]);
    visitor.window.get_by_label("Play against Easy").hover();
    visitor.window.run_steps(2);
    let blueness = |label| {
        let centre = visitor.rect(label).center();
        let fills = visitor.shapes().filter_map(|shape| match shape {
            Shape::Rect(shape) if shape.rect.contains(centre) => Some(shape.fill),
            _ => None,
        });
        fills.last().map(|fill| fill.b() - fill.r()).unwrap()
    };
    assert!(2 * blueness("Play against Easy") < blueness("Play against Hard"));
}

#[test]
fn a_named_board_brings_its_usual_opponent_unless_one_was_chosen() {
    for (flags, board, rules, level) in [
        (&[][..], "15×15, five in a row", Rules::new(15, 15, 5), Level::Medium),
        (&["--o", "easy"], "15×15, five in a row", Rules::new(15, 15, 5), Level::Easy),
        (&["--size", "9", "--line", "3"], "4×4", Rules::new(4, 4, 4), Level::Hard),
    ] {
        let mut visitor = Visitor::new(flags);
        ["Setup", board, "Change match"].into_iter().for_each(|label| visitor.click(label));
        let settings = visitor.controller().current().settings();
        assert_eq!((Ok(settings.rules), settings.o.player), (rules, Player::Computer(level)));
    }
}

#[test]
fn the_form_asks_who_starts() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    for (label, first) in [("Take turns to start", "alternate"), ("O starts", "o")] {
        ["Setup", label, "Done"].into_iter().for_each(|label| visitor.click(label));
        assert_eq!(Ok(visitor.controller().current().settings().first), first.parse());
    }
    assert!(visitor.sees("Grace to move"));
}

#[test]
fn each_opponent_has_a_match_of_their_own() {
    let mut visitor = Visitor::new(&["--o", "human", "--line", "1"]);
    let computers = Level::ALL.iter().map(|&level| Player::Computer(level));
    let labels = ["Easy", "Medium", "Hard", "Expert", "Impossible", "Person"];
    assert_eq!(labels.len(), Level::ALL.len() + 1);
    for (player, label) in computers.chain([Player::Human]).zip(labels) {
        visitor.play("a1");
        assert_eq!(visitor.controller().current().score().x_wins, 1);
        visitor.click("Setup");
        visitor.click(&format!("O is {label}"));
        visitor.click("Change match");
        assert_eq!(visitor.controller().current().settings().o.player, player);
        let is_back_at_the_first = player == Player::Human;
        assert_eq!(visitor.controller().current().score().x_wins == 1, is_back_at_the_first);
    }
}

#[test]
fn the_board_grows_to_twenty_by_twenty() {
    let mut visitor = Visitor::new(&[]);
    visitor.click("Setup");
    for (label, value) in [("Width", 99.0), ("Height", 20.0), ("Line", 6.0)] {
        visitor.window.get_by_role_and_label(Role::Slider, label).set_value_accesskit(value);
        visitor.settle();
    }
    visitor.click("Change match");
    assert_eq!(Ok(visitor.controller().current().settings().rules), Rules::new(20, 20, 6));
    assert!(visitor.sees("t20, empty"));
}

#[test]
fn new_names_keep_the_match_and_cancel_keeps_the_names() {
    let mut visitor = Visitor::new(&["--o", "human"]);
    visitor.play("b2");
    for (button, status) in [("Cancel", "Player O to move"), ("Done", "Ада to move")] {
        visitor.click("Setup");
        visitor.type_in("Name of O", " Ада ");
        visitor.click(button);
        assert!(visitor.sees(status) && visitor.sees("b2, X"));
    }
}
