//! Looking back: steps, reviews, and playing on from a move.

use tictactoe_match::{Action, Controller, Step};

use crate::common::*;

/// O throws away the draw at move 4, and X the win at move 5.
const TWO_MISTAKES: &str = "a1 b2 c3 c1 b1 a3";

fn step(controller: &mut Controller, step: Step) {
    controller.apply(Action::Step(step)).unwrap();
}

#[test]
fn a_replay_crosses_games_and_changes_nothing() {
    let mut controller = two_people("a1 a2 b1 b2 c1 new c3");
    let before = controller.current().clone();
    for (next, index, shown) in [
        (Step::Back, 1, ""),
        (Step::Back, 0, "a1 a2 b1 b2 c1"),
        (Step::Forward, 1, ""),
        (Step::Forward, 1, "c3"),
        (Step::Start, 1, ""),
        (Step::Start, 0, ""),
        (Step::Move(2), 0, "a1 a2"),
        (Step::Game(1), 1, ""),
        (Step::Present, 1, "c3"),
    ] {
        step(&mut controller, next);
        assert_eq!((controller.shown_index(), moves(&controller).as_str()), (index, shown));
        assert_eq!(controller.is_replaying(), shown != "c3");
    }
    assert_eq!(controller.current(), &before);
}

#[test]
fn a_step_that_leads_nowhere_is_refused() {
    let nowhere = [Step::Back, Step::Forward, Step::Start, Step::Present, Step::Mistake];
    for step in nowhere.into_iter().chain([Step::Move(1), Step::Game(1), Step::Game(usize::MAX)]) {
        assert_eq!(refusal(&mut two_people(""), Action::Step(step)), "there is no such move");
    }
}

#[test]
fn a_replay_lets_a_new_game_start_only_if_nothing_would_be_dropped() {
    for (script, is_allowed) in [("a1 a2", false), ("a1 a2 b1 b2 c1", true)] {
        let mut controller = two_people(script);
        step(&mut controller, Step::Back);
        assert_eq!(controller.apply(Action::NewGame).is_ok(), is_allowed, "{script}");
    }
}

#[test]
fn a_game_is_reviewed_once_it_is_over_or_on_request_and_only_once() {
    let mut controller = two_people("a1 b2 c3 c1 b1");
    assert_eq!((controller.job(), controller.mistakes()), (None, None));
    controller.apply(Action::Review).unwrap();
    think(&mut controller);
    assert_eq!(controller.mistakes().unwrap().len(), 5);

    act(&mut controller, "a3");
    assert_eq!(controller.status().remark, "Looking for mistakes…");
    think(&mut controller);
    assert_eq!(controller.status().remark, "Player X made one mistake. Player O made one mistake.");
    step(&mut controller, Step::Back);
    assert_eq!(controller.job(), None);
    act(&mut controller, "new");
    assert_eq!(controller.mistakes(), None);
}

#[test]
fn a_review_says_whose_mistakes_it_found() {
    for (script, remark) in [
        ("a1 a2 b1 b2 c1", "Player O made one mistake."),
        ("a1 a2 b1 b2 c1 new", "Get 3 in a row to win."),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", "No mistake was found."),
    ] {
        assert_eq!(two_people(&format!("{script} think")).status().remark, remark);
    }
    let mut controller = between("human", "impossible");
    while let Some(square) = controller.shown().board().legal_moves().iter().next() {
        act(&mut controller, &format!("{square} think"));
    }
    assert_eq!(controller.status().remark, "You made one mistake.");
}

#[test]
fn a_review_goes_round_the_mistakes_and_names_who_made_each() {
    let mut controller = two_people(&format!("{TWO_MISTAKES} think"));
    for (shown, headline) in
        [(4, "Player O slipped"), (5, "Player X slipped"), (4, "Player O slipped")]
    {
        step(&mut controller, Step::Mistake);
        assert_eq!(controller.shown().moves().len(), shown);
        assert_eq!(controller.status().to_string(), headline);
    }
    step(&mut controller, Step::Forward);
    assert_eq!(controller.status().remark, "b1 throws away the win; a3 keeps it.");
    let described = [0, 1, 5, 7].map(|number| controller.describe_move(number).unwrap_or_default());
    assert_eq!(
        described,
        ["", "X plays a1", "X plays b1, which throws away the win; a3 keeps it", ""]
    );
}

#[test]
fn the_better_square_is_played_in_a_new_game_and_no_other_is() {
    let mut controller = two_people(&format!("{TWO_MISTAKES} think"));
    step(&mut controller, Step::Move(5));
    let (words, action) = controller.status().offer.unwrap();
    assert_eq!((words.as_str(), &action), ("Try a3", &Action::Play("a3".parse().unwrap())));
    assert!(refusal(&mut controller, Action::Play("a2".parse().unwrap())).contains("earlier"));
    controller.apply(action).unwrap();
    assert_eq!(moves(&controller), "a1 b2 c3 c1 a3");

    act(&mut controller, "a2 b3");
    let games = Vec::from_iter(controller.current().games().map(|game| game.to_string()));
    assert_eq!(games, [TWO_MISTAKES, "a1 b2 c3 c1 a3 a2 b3"]);
    assert_eq!(controller.current().to_string().parse().as_ref(), Ok(controller.current()));
    assert_eq!(refusal(&mut controller, Action::PlayFrom(7)), "there is no such move");
}

#[test]
fn playing_on_from_an_earlier_game_keeps_the_unfinished_one_for_undo() {
    let mut controller = two_people(&format!("{TWO_MISTAKES} new c2"));
    step(&mut controller, Step::Game(0));
    step(&mut controller, Step::Forward);
    let (words, action) = controller.status().offer.unwrap();
    controller.apply(action).unwrap();
    assert_eq!((words.as_str(), moves(&controller).as_str()), ("Play on", "a1"));
    assert!(notices(&mut controller).contains("brings back the unfinished one"));
    act(&mut controller, "undo undo");
    assert_eq!(moves(&controller), "c2");
}
