//! Hints, and the review of a finished game.

use eframe::egui::{Rect, Shape};

use super::{TWO_PEOPLE, Visitor};
use crate::view::SMALLEST;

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
    assert!(visitor.sees("Looking for mistakes"));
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
fn where_its_name_does_not_fit_the_better_square_is_outlined() {
    let mut visitor = Visitor::sized(SMALLEST, &["--o", "human", "--size", "4", "--line", "3"]);
    let outlines = |visitor: &Visitor| {
        let square = visitor.rect("c1, empty");
        let inside = visitor.shapes().filter(|s| square.contains_rect(s.visual_bounding_rect()));
        inside.filter(|shape| matches!(shape, Shape::Rect(r) if !r.stroke.is_empty())).count()
    };
    // X passes over the win on c1, and loses at once.
    visitor.play("a1 a4 b1 b4 d2 c4");
    assert_eq!(outlines(&visitor), 0);
    visitor.wait();
    assert!(outlines(&visitor) > 0);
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
