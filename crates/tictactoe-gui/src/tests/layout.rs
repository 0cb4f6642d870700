//! What shows where, in windows of every size.

use eframe::egui::{Pos2, Rect, Role, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Visitor;
use crate::view::{SIZE, SMALLEST};

#[test]
fn every_button_stays_inside_the_window_and_a_long_name_hides_no_news() {
    let name = "W".repeat(40);
    for size in [SMALLEST, SIZE, vec2(600.0, SMALLEST.y), vec2(SMALLEST.x, 1000.0)] {
        let flags = ["--size", "20x2", "--line", "1", "--x-name", &name, "--o", "human"];
        let mut visitor = Visitor::sized(size, &flags);
        visitor.play("t2");
        visitor.click("Play against Easy");
        visitor.play("a1");
        visitor.press("Ctrl+P");
        visitor.click("Go back to the last match");
        assert!(visitor.sees("W… wins!"));
        visitor.click("Setup");

        let buttons: Vec<_> = visitor.window.get_all_by_role(Role::Button).collect();
        assert!(buttons.len() > 40 + 12, "{} buttons", buttons.len());
        for button in buttons {
            let is_inside = Rect::from_min_size(Pos2::ZERO, size).contains_rect(button.rect());
            assert!(is_inside, "{:?} in {size}", button.accesskit_node().label());
        }
    }
}

#[test]
fn the_smallest_window_shows_both_levels() {
    let visitor = Visitor::sized(SMALLEST, &["--x", "impossible", "--o", "medium"]);
    assert!(visitor.words_on("Computer X: 0").contains(&"Impossible"));
    assert!(visitor.words_on("Computer O: 0").contains(&"Medium"));
}

#[test]
fn in_a_large_window_the_controls_grow_and_stay_beside_the_board() {
    let usual = Visitor::new(&[]).rect("Undo").height();
    for size in [vec2(1920.0, 1080.0), vec2(3440.0, 1080.0)] {
        let mut visitor = Visitor::sized(size, &[]);
        visitor.settle();
        let zoom = visitor.window.ctx.zoom_factor();
        assert!(visitor.rect("Undo").height() * zoom > 1.5 * usual);
        let gap = visitor.rect("New game").left() - visitor.rect("c3, empty").right();
        assert!((0.0..40.0).contains(&(gap * zoom)), "{gap} in {size}");
        assert!(visitor.rect("c3, empty").height() * zoom > 300.0);
    }
}

#[test]
fn a_long_list_follows_the_move_on_show() {
    let mut visitor = Visitor::new(&["--size", "6", "--x", "hard", "--o", "hard", "--line", "6"]);
    visitor.wait();
    let (top, bottom) = (visitor.rect("Play against Easy"), visitor.rect("Step back"));
    let count = visitor.state().shown().moves().len();
    assert!(count > 30, "{count} moves");
    for (keys, number) in [("End", count), ("Home PageDown", 1)] {
        visitor.press(keys);
        let label = format!("Move {number}: ");
        let entry = visitor.window.get_by_label_contains(&label).rect();
        assert!(top.bottom() < entry.top() && entry.bottom() < bottom.top(), "{label}{entry}");
    }
}

#[test]
fn the_classic_board_shows_its_numbers_or_its_letters() {
    let mut visitor = Visitor::new(&["--o", "human"]);
    let shows = |visitor: &Visitor| {
        let has_letters = visitor.words_in(Rect::EVERYTHING).contains(&"c");
        (visitor.words_on("c3, empty").contains(&"9"), has_letters)
    };
    assert_eq!(shows(&visitor), (true, false));
    visitor.press("H");
    visitor.wait();
    assert_eq!(shows(&visitor), (false, true));
    visitor.press("1 4 2 5 3");
    assert_eq!(shows(&visitor), (false, true));
}

#[test]
fn a_large_board_has_guide_points() {
    for (size, points) in [("15", "d4 l4 h8 d12 l12"), ("10", "c3 h3 c8 h8"), ("8", "")] {
        let visitor = Visitor::new(&["--size", size]);
        let dots: Vec<_> =
            visitor.shapes().filter(|shape| matches!(shape, Shape::Circle(_))).collect();
        let squares = visitor.state().shown().board().rules().squares().iter();
        let dotted = squares.map(|square| square.to_string()).filter(|name| {
            let rect = visitor.rect(&format!("{name}, empty"));
            dots.iter().any(|dot| rect.contains_rect(dot.visual_bounding_rect()))
        });
        assert_eq!(dotted.collect::<Vec<_>>().join(" "), points);
    }
}
