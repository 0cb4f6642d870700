//! Hints, and the review of a finished game.

use eframe::egui::Rect;

use super::{TWO_PEOPLE, Visitor};

#[test]
fn a_hint_marks_its_square_and_gives_each_ones_value() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1 b2");
    visitor.click("Hint");
    visitor.wait();
    assert!(visitor.sees("Try c1: it wins"));
    assert_eq!(visitor.strokes_through("c1, empty"), 2);
    let values = ["c1, empty", "c2, empty", "c3, empty"].map(|label| visitor.words_on(label));
    assert_eq!(values, [["win"], ["draw"], ["loss"]]);
}

#[test]
fn mistakes_are_marked_after_the_game_with_the_better_move() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 b2 c3 c1 b1");
    visitor.wait();
    assert!(!visitor.sees("throws away"), "the review helped during the game");

    visitor.play("a3");
    assert!(visitor.sees("Grace wins!") && !visitor.sees("throws away"), "it held up the drawing");
    visitor.wait();
    let entry = "Move 5: X plays b1, which throws away the win; a3 keeps it";
    assert!(visitor.sees("2 mistakes are marked") && visitor.words_on(entry).contains(&"try a3"));
    assert_eq!(visitor.words_on("b1, X"), ["?", "try a3"]);
    assert_eq!(visitor.words_on("a1, X"), [""; 0]);

    visitor.click(entry);
    assert_eq!(visitor.words_on("a3, empty"), ["better"]);
    assert_eq!(visitor.strokes_through("a3, empty"), 2);
    assert_eq!(visitor.script.run_jobs(), 0, "each step reviewed the game again");
}

#[test]
fn a_review_stays_with_its_own_game() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.press("1 5 9 3 2 7 Enter 1 5 9 2");
    visitor.wait();
    assert!(!visitor.words_in(Rect::EVERYTHING).contains(&"?"));
    visitor.press("Home PageUp");
    visitor.wait();
    assert!(visitor.words_on("b1, X").contains(&"?"));
}
