//! Hints, and the review of a finished game.

use super::{TWO_PEOPLE, Visitor};
use crate::view::SMALLEST;

#[test]
fn a_hint_marks_its_square_and_gives_each_ones_value() {
    let mut visitor = Visitor::new(TWO_PEOPLE);
    visitor.play("a1 a2 b1 b2");
    visitor.click("Hint");
    visitor.wait();
    assert!(visitor.sees("Try c1, square 3: it wins"));
    assert_eq!(visitor.strokes_through("c1, empty"), 2);
    let values = ["c1, empty", "c2, empty", "c3, empty"].map(|label| visitor.words_on(label));
    assert_eq!(values, [["3", "win"], ["6", "draw"], ["9", "loss"]]);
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
    assert!(visitor.sees("Ada made one mistake") && visitor.words_on(entry).contains(&"try a3"));
    assert_eq!(visitor.words_on("b1, X"), [""; 0]);

    visitor.click(entry);
    assert!(visitor.sees("Ada slipped"));
    assert_eq!(visitor.words_on("b1, X"), ["?", "try a3"]);
    assert_eq!(visitor.words_on("c1, O"), [""; 0], "an earlier mistake is marked too");
    assert_eq!(visitor.words_on("a3, empty"), ["better"]);
    assert_eq!(visitor.strokes_through("a3, empty"), 2);
}

#[test]
fn the_smallest_window_leads_from_a_review_to_the_better_square() {
    let mut visitor = Visitor::sized(SMALLEST, TWO_PEOPLE);
    visitor.play("a1 b2 c3 c1 b1 a3");
    visitor.wait();
    for label in ["Review", "Next mistake", "Try a3"] {
        visitor.click(label);
    }
    assert_eq!(visitor.moves(), "a1 b2 c3 c1 a3");
    assert!(visitor.sees("Grace: 1"));
}
