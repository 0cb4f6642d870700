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
        assert!(visitor.sees("W… wins!"));
        visitor.click("Setup");

        let buttons: Vec<_> = visitor.window.get_all_by_role(Role::Button).collect();
        assert!(buttons.len() > 40 + 8, "{} buttons", buttons.len());
        for button in buttons {
            let is_inside = Rect::from_min_size(Pos2::ZERO, size).contains_rect(button.rect());
            assert!(is_inside, "{:?} in {size}", button.accesskit_node().label());
        }
    }
}

#[test]
fn in_the_smallest_window_the_board_has_most_of_the_width() {
    for (size, last) in [("3", "c3, empty"), ("15", "o15, empty")] {
        let visitor = Visitor::sized(SMALLEST, &["--size", size]);
        let width = visitor.rect(last).right() - visitor.rect("a1, empty").left();
        assert!(width >= 0.75 * SMALLEST.x, "{width}");
    }
}

#[test]
fn ctrl_0_takes_back_only_the_zoom_that_a_person_added() {
    let mut visitor = Visitor::sized(vec2(1920.0, 1080.0), &[]);
    visitor.settle();
    let fitted = visitor.window.ctx.zoom_factor();
    visitor.press("Ctrl+0");
    assert!(fitted > 1.0 && visitor.window.ctx.zoom_factor() == fitted);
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
        let gap = visitor.rect("Undo").left() - visitor.rect("c3, empty").right();
        assert!((0.0..40.0).contains(&(gap * zoom)), "{gap} in {size}");
        assert!(visitor.rect("c3, empty").height() * zoom > 300.0);
    }
}

#[test]
fn a_long_list_follows_the_move_on_show() {
    let mut visitor = Visitor::new(&["--size", "6", "--x", "hard", "--o", "hard", "--line", "6"]);
    visitor.wait();
    let (top, bottom) = (visitor.rect("Play against Easy"), visitor.rect("Undo"));
    let count = visitor.controller().shown().moves().len();
    assert!(count > 30, "{count} moves");
    for (keys, number) in [("End", count), ("Home PageDown", 1)] {
        visitor.press(keys);
        let label = format!("Move {number}: ");
        let entry = visitor.window.get_by_label_contains(&label).rect();
        assert!(top.bottom() < entry.top() && entry.bottom() < bottom.top(), "{label}{entry}");
    }
}

#[test]
fn the_classic_board_shows_its_letters_and_during_play_its_numbers() {
    let mut visitor = Visitor::new(&["--o", "human"]);
    assert!(visitor.words_in(Rect::EVERYTHING).contains(&"c"));
    assert_eq!(visitor.words_on("c3, empty"), ["9"]);
    visitor.press("1 4 2 5 3");
    assert_eq!(visitor.words_on("c3, empty"), [""; 0]);
}

#[test]
fn a_large_board_has_guide_points() {
    for (size, points) in [("15", "d4 l4 h8 d12 l12"), ("10", "c3 h3 c8 h8"), ("8", "")] {
        let visitor = Visitor::new(&["--size", size]);
        let dots: Vec<_> =
            visitor.shapes().filter(|shape| matches!(shape, Shape::Circle(_))).collect();
        let squares = visitor.controller().shown().board().rules().squares().iter();
        let dotted = squares.map(|square| square.to_string()).filter(|name| {
            let rect = visitor.rect(&format!("{name}, empty"));
            dots.iter().any(|dot| rect.contains_rect(dot.visual_bounding_rect()))
        });
        assert_eq!(dotted.collect::<Vec<_>>().join(" "), points);
    }
}
