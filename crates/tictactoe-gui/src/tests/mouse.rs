//! Games and controls, by mouse.

use eframe::egui::{Event, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use super::{TWO_PEOPLE, Visitor};
use crate::view::{SIZE, SMALLEST};

#[test]
fn a_won_game_is_announced_struck_through_and_scored_once() {
    for size in [SIZE, SMALLEST] {
        let mut visitor = Visitor::sized(size, TWO_PEOPLE);
        assert!(
            visitor.sees("Ada to move") && visitor.window.query_by_label("Play again").is_none()
        );
        visitor.play("a1");
        assert!(visitor.sees("Grace to move") && visitor.sees("a1, X"));
        visitor.play("a2 b1 b2 c3 c2 c1");
        assert_eq!(visitor.moves(), "a1 a2 b1 b2 c3 c2");
        assert!(visitor.sees("Grace wins!") && !visitor.sees("Sorry"));
        assert_eq!(visitor.strokes_through("b2, O"), 1);

        visitor.click("Play again");
        assert_eq!(visitor.moves(), "");
        assert!(visitor.sees("Ada: 0") && visitor.sees("Grace: 1") && visitor.sees("Draws: 0"));
        assert_eq!(visitor.strokes_through("b2, empty"), 0);
    }
}

#[test]
fn a_game_against_the_computer_is_played_to_its_end() {
    let mut visitor = Visitor::new(&["--o", "impossible"]);
    while let Some(square) = visitor.controller().shown().board().legal_moves().iter().next() {
        visitor.play(&square.to_string());
        visitor.wait();
    }
    assert!(visitor.sees("Computer wins!") && visitor.sees("Computer: 1"));
}

#[test]
fn a_click_in_the_list_goes_to_that_move() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1");
    for (entry, moves) in [
        ("Move 1: X plays a1", "a1"),
        ("Move 2: O plays a2", "a1 a2"),
        ("Move 3: X plays b1", "a1 a2 b1"),
    ] {
        visitor.click(entry);
        assert_eq!(visitor.moves(), moves);
    }
    assert!(visitor.sees("Grace to move"));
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
        let centre = |label| visitor.rect(label).center();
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
    assert_eq!(visitor.strokes_through("c1, empty"), 2);
    assert_eq!(visitor.strokes_through("b1, empty"), 0);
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
    assert!(visitor.sees(", O") && visitor.sees("Your turn"));
}

#[test]
fn the_computer_starts_on_request_and_its_opening_is_not_for_undo() {
    let mut visitor = Visitor::new(&[]);
    visitor.click("Computer starts");
    visitor.wait();
    assert!(visitor.sees(&format!("{}, O", visitor.moves())) && !visitor.can_click("Undo"));
}

#[test]
fn a_double_click_on_a_forms_button_plays_no_square_under_it() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.click("Setup");
    let pos = visitor.rect("Cancel").center();
    assert!(visitor.rect("c3, empty").contains(pos));
    visitor.window.hover_at(pos);
    let mut click_after = |steps| {
        visitor.window.run_steps(steps);
        visitor.window.input_mut().events.extend([true, false].map(|pressed| {
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }
        }));
        visitor.window.step();
        visitor.moves()
    };
    assert_eq!([click_after(4), click_after(0), click_after(4)], ["", "", "c3"]);
}

#[test]
fn a_finished_game_is_replayed_step_by_step() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1 b2 c1");
    visitor.click("Look back");
    assert!(visitor.sees("c1, empty") && visitor.sees("Replay of game 1: move 4 of 5."));
    visitor.click("Back to the start");
    assert!(!visitor.can_click("Step back") && !visitor.can_click("Undo"));
    visitor.click("Step forward");
    assert_eq!(visitor.moves(), "a1");
    visitor.click("Forward to the present");
    assert!(!visitor.sees("Play against"), "one more click would change the match");
    visitor.window.get_by_label("Undo").hover();
    visitor.settle();
    assert!(visitor.sees("Ada wins!") && !visitor.sees("Step forward"));
}
