//! Games and controls, by mouse.

use eframe::egui::{Event, Modifiers, PointerButton, Rect, Role, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use tictactoe_core::Rules;
use tictactoe_match::{Level, Player};

use super::{TWO_PEOPLE, Visitor};
use crate::view::{SIZE, SMALLEST};

/// How many straight strokes are painted across the middle of a square.
fn strokes_through(visitor: &Visitor, label: &str) -> usize {
    let centre = visitor.window.get_by_label(label).rect().center();
    let shapes = visitor.window.output().shapes.iter().map(|clipped| &clipped.shape);
    shapes
        .filter(|shape| matches!(shape, Shape::LineSegment { .. }))
        .filter(|shape| shape.visual_bounding_rect().contains(centre))
        .count()
}

#[test]
fn a_won_game_is_announced_struck_through_and_scored_once() {
    for size in [SIZE, SMALLEST] {
        let mut visitor = Visitor::sized(size, TWO_PEOPLE);
        assert!(visitor.sees("Ada to move") && !visitor.sees("Play again"));
        visitor.play("a1");
        assert!(visitor.sees("Grace to move") && visitor.sees("a1, X"));
        visitor.play("a2 b1 b2 c3 c2 c1");
        assert_eq!(visitor.moves(), "a1 a2 b1 b2 c3 c2");
        assert!(visitor.sees("Grace wins!") && !visitor.sees("Sorry"));
        assert_eq!(strokes_through(&visitor, "b2, O"), 1);

        visitor.click("Play again");
        assert_eq!(visitor.moves(), "");
        assert!(visitor.sees("Ada: 0") && visitor.sees("Grace: 1") && visitor.sees("Draws: 0"));
        assert_eq!(strokes_through(&visitor, "b2, empty"), 0);
    }
}

#[test]
fn a_game_against_the_computer_is_played_to_its_end() {
    let mut visitor = Visitor::new(&["--o", "impossible"]);
    while let Some(square) = visitor.state().shown().board().legal_moves().iter().next() {
        visitor.play(&square.to_string());
        visitor.wait();
    }
    assert!(visitor.sees("Computer wins!") && visitor.sees("Computer: 1"));
}

#[test]
fn a_taken_square_gets_a_message_and_costs_no_turn() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("b2");
    visitor.click("b2, X");
    assert!(visitor.sees("b2 is taken by X") && visitor.sees("Grace to move"));
    visitor.play("a1");
    assert!(visitor.sees("a1, O") && !visitor.sees("taken"));
}

#[test]
fn a_slow_or_drifting_click_counts_unless_it_leaves_the_square() {
    for (end, moves) in [("a1, empty", "a1"), ("b1, empty", "")] {
        let mut visitor = Visitor::new(TWO_PEOPLE);
        let centre = |label| visitor.window.get_by_label(label).rect().center();
        for (pos, pressed) in [(centre("a1, empty"), true), (centre(end) + vec2(20.0, 20.0), false)]
        {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            visitor.window.hover_at(pos);
            visitor.window.run_steps(5);
            visitor.window.event(Event::PointerButton { pos, button, pressed, modifiers });
            visitor.settle();
        }
        assert_eq!(visitor.moves(), moves);
    }
}

#[test]
fn the_square_under_the_pointer_shows_a_faint_mark() {
    let mut visitor = Visitor::new(&[]);
    visitor.window.get_by_label("c1, empty").hover();
    visitor.settle();
    assert_eq!(strokes_through(&visitor, "c1, empty"), 2);
    assert_eq!(strokes_through(&visitor, "b1, empty"), 0);
}

#[test]
fn the_mark_shows_at_once_and_the_window_responds_while_the_computer_thinks() {
    let mut visitor = Visitor::new(&["--size", "15", "--o", "impossible"]);
    visitor.play("h8");
    assert!(visitor.sees("h8, X") && visitor.sees("Computer is thinking…"));
    visitor.play("a1");
    assert_eq!(visitor.moves(), "h8");

    let theme = visitor.window.ctx.theme();
    visitor.click("Light or dark");
    assert_ne!(visitor.window.ctx.theme(), theme);

    visitor.wait();
    assert!(visitor.sees(", O") && visitor.sees("Player to move"));
}

#[test]
fn a_cancelled_move_never_arrives() {
    for button in ["New game", "Undo"] {
        let mut visitor = Visitor::new(&["--o", "impossible"]);
        visitor.play("a1");
        visitor.click(button);
        visitor.wait();
        assert_eq!(visitor.moves(), "");

        // The only good reply to a1 is b2, which is no reply to this.
        visitor.play("a1");
        visitor.click(button);
        visitor.play("b2");
        visitor.wait();
        assert_eq!(visitor.state().shown().moves().len(), 2);
    }
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut visitor = Visitor::new(&[]);
    visitor.click("Computer starts");
    visitor.wait();
    let opening = visitor.moves();
    assert!(visitor.sees(&format!("{opening}, O")) && !visitor.can_click("Undo"));

    visitor.play(if opening == "a1" { "b1" } else { "a1" });
    visitor.wait();
    assert_eq!(visitor.state().shown().moves().len(), 3);
    visitor.click("Undo");
    assert_eq!(visitor.moves(), opening);
}

#[test]
fn a_hint_names_its_square_and_marks_it() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1 b2");
    visitor.click("Hint");
    visitor.wait();
    assert!(visitor.sees("Try c1: it wins."));
    assert_eq!(strokes_through(&visitor, "c1, empty"), 2);
}

#[test]
fn a_finished_game_is_replayed_step_by_step() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1 b2 c1");
    visitor.click("Step back");
    assert!(visitor.sees("c1, empty") && visitor.sees("Replay of game 1: move 4 of 5."));
    visitor.click("Back to the start");
    assert!(!visitor.can_click("Step back") && !visitor.can_click("Undo"));
    visitor.click("Step forward");
    assert_eq!(visitor.moves(), "a1");
    visitor.click("Forward to the present");
    assert!(visitor.sees("Ada wins!") && !visitor.can_click("Step forward"));
}

#[test]
fn each_opponent_starts_a_new_match() {
    let mut visitor = Visitor::new(&["--o", "human", "--line", "1"]);
    let computers = Level::ALL.iter().map(|&level| Player::Computer(level));
    let labels = ["Easy", "Medium", "Hard", "Expert", "Impossible", "Person"];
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

#[test]
fn every_button_stays_inside_the_window_and_a_long_name_hides_no_news() {
    let name = "W".repeat(40);
    for size in [SMALLEST, SIZE, vec2(600.0, SMALLEST.y), vec2(SMALLEST.x, 1000.0)] {
        let mut visitor =
            Visitor::sized(size, &["--size", "20x2", "--line", "1", "--x-name", &name]);
        visitor.play("t2");
        assert!(visitor.sees("W… wins!"));
        visitor.click("Setup");
        for button in visitor.window.get_all_by_role(Role::Button) {
            let is_inside =
                Rect::ZERO.with_max_x(size.x).with_max_y(size.y).contains_rect(button.rect());
            assert!(is_inside, "{:?} in {size}", button.accesskit_node().label());
        }
    }
}
