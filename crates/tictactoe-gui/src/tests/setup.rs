//! Choosing the players and the board.

use eframe::egui::Role;
use egui_kittest::kittest::Queryable;
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{First, Level, Player};

use super::{TWO_PEOPLE, Visitor};

#[test]
fn the_opponent_is_one_click_away() {
    let mut visitor = Visitor::new(&["--x-name", "Ada", "--o-name", "Hal"]);
    visitor.play("b2");
    visitor.click("Play against Hard");
    assert_eq!(visitor.moves(), "b2", "the present opponent started a new match");

    for (label, player, name, first) in [
        ("Impossible", Player::Computer(Level::Impossible), "Hal", First::Always(Mark::X)),
        ("Friend", Player::Human, "Player O", First::Alternate),
        ("Easy", Player::Computer(Level::Easy), "Computer", First::Always(Mark::X)),
    ] {
        visitor.click(&format!("Play against {label}"));
        let settings = visitor.state().current().settings();
        assert_eq!((settings.o.player, settings.name(Mark::O)), (player, name));
        assert_eq!((settings.name(Mark::X), settings.first), ("Ada", first));
    }
}

#[test]
fn a_person_who_plays_o_stays_o() {
    let mut visitor = Visitor::new(&["--x", "easy", "--o", "human"]);
    visitor.click("Play against Expert");
    let settings = visitor.state().current().settings();
    assert_eq!((settings.x.player, settings.o.player), ("expert".parse().unwrap(), Player::Human));
}

#[test]
fn choosing_an_opponent_seats_a_person_who_was_only_watching() {
    for (label, opponent) in [("Hard", Player::Computer(Level::Hard)), ("Friend", Player::Human)] {
        let mut visitor = Visitor::new(&["--x", "easy", "--o", "hard", "--x-name", "Hal"]);
        visitor.click(&format!("Play against {label}"));
        let settings = visitor.state().current().settings();
        assert_eq!((settings.x.player, settings.o.player), (Player::Human, opponent));
        assert_eq!(settings.x.name, None);
    }
}

#[test]
fn a_named_board_brings_its_usual_opponent_unless_one_was_chosen() {
    for (flags, board, rules, level) in [
        (&[][..], "15×15, five in a row", Rules::new(15, 15, 5), Level::Expert),
        (&["--o", "easy"], "15×15, five in a row", Rules::new(15, 15, 5), Level::Easy),
        (&["--size", "9", "--line", "3"], "4×4", Rules::new(4, 4, 4), Level::Hard),
    ] {
        let mut visitor = Visitor::new(flags);
        ["Setup", board, "Start new match"].into_iter().for_each(|label| visitor.click(label));
        let settings = visitor.state().current().settings();
        assert_eq!((Ok(settings.rules), settings.o.player), (rules, Player::Computer(level)));
    }
}

#[test]
fn the_form_asks_who_starts() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    for (label, first) in [("Take turns to start", "alternate"), ("O starts", "o")] {
        ["Setup", label, "Start new match"].into_iter().for_each(|label| visitor.click(label));
        assert_eq!(Ok(visitor.state().current().settings().first), first.parse());
    }
    assert!(visitor.sees("Grace to move"));
}

#[test]
fn each_opponent_starts_a_new_match() {
    let mut visitor = Visitor::new(&["--o", "human", "--line", "1"]);
    let computers = Level::ALL.iter().map(|&level| Player::Computer(level));
    let labels = ["Easy", "Medium", "Hard", "Expert", "Impossible", "Person"];
    assert_eq!(labels.len(), Level::ALL.len() + 1);
    for (player, label) in computers.chain([Player::Human]).zip(labels) {
        visitor.play("a1");
        assert_eq!(visitor.state().current().score().x_wins, 1);
        visitor.click("Setup");
        visitor.click("Who plays O");
        visitor.window.get_by_role_and_label(Role::Button, label).click();
        visitor.settle();
        visitor.click("Start new match");
        assert_eq!(visitor.state().current().settings().o.player, player);
        assert_eq!(visitor.state().current().score().x_wins, 0);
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
    visitor.click("Start new match");
    assert_eq!(Ok(visitor.state().current().settings().rules), Rules::new(20, 20, 6));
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
