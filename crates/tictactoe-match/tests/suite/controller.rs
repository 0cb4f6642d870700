//! The controller's rules for the present game: turns, undo, redo, and what it says.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_core::{Cancel, Mark, Rules};
use tictactoe_match::{Action, Controller, Player, Settings, Step};

use crate::common::*;

fn play(square: &str) -> Action {
    Action::Play(square.parse().unwrap())
}

#[test]
fn a_person_plays_only_their_own_turn_of_the_present_game() {
    let mut controller = between("human", "hard");
    act(&mut controller, "b2");
    for action in [play("a1"), Action::Hint] {
        assert!(!controller.allows(&action));
        assert!(refusal(&mut controller, action).contains("computer's turn"));
    }
    think(&mut controller);
    assert!(refusal(&mut controller, play("b2")).contains("b2 is taken by X"));
    assert!(refusal(&mut controller, play("d1")).contains("off the board"));

    let mut controller = two_people("a1 a2 b1 b2 c1");
    assert!(refusal(&mut controller, play("c3")).contains("game is over"));
    controller.apply(Action::Step(Step::Back)).unwrap();
    assert!(refusal(&mut controller, play("c3")).contains("earlier position"));
}

#[test]
fn undo_takes_back_moves_and_then_brings_back_an_unfinished_game() {
    let mut controller = two_people("a1 b2 new");
    assert!(notices(&mut controller).contains("undo brings it back"));
    act(&mut controller, "new c3 undo");
    assert_eq!(moves(&controller), "");
    act(&mut controller, "undo");
    assert_eq!(moves(&controller), "a1 b2");
    assert_eq!(notices(&mut controller), "The unfinished game is back.");
    act(&mut controller, "undo undo");
    assert!(refusal(&mut controller, Action::Undo).contains("nothing to undo"));
}

#[test]
fn an_unfinished_game_comes_back_even_after_the_computer_has_opened() {
    let mut controller = between("human", "easy");
    act(&mut controller, "b2 think");
    let before = controller.current().clone();
    controller.apply(Action::ComputerStarts).unwrap();
    think(&mut controller);
    assert_eq!(
        (controller.shown().start().first(), controller.shown().moves().len()),
        (Mark::O, 1)
    );
    act(&mut controller, "undo");
    assert!(controller.current().games().eq(before.games()));
}

#[test]
fn undo_does_not_go_back_into_a_finished_game() {
    let mut controller = two_people("c3 new a1 a2 b1 b2 c1 new");
    assert!(!controller.allows(&Action::Undo) && notices(&mut controller).is_empty());
    assert_eq!(controller.current().score().x_wins, 1);
}

#[test]
fn redo_puts_back_each_undo_with_the_same_reply_and_the_score() {
    let mut controller = between("human", "easy");
    let mut states = vec![controller.current().clone()];
    while let Some(square) = controller.shown().board().legal_moves().iter().next() {
        act(&mut controller, &format!("{square} think"));
        states.push(controller.current().clone());
    }
    for state in states.iter().rev().skip(1) {
        act(&mut controller, "undo");
        assert!(controller.current().games().eq(state.games()));
    }
    for state in &states[1..] {
        act(&mut controller, "redo");
        assert!(controller.current().games().eq(state.games()));
    }
    assert_eq!(controller.current().score().games(), 1);
    assert!(refusal(&mut controller, Action::Redo).contains("nothing to redo"));
}

#[test]
fn redo_ends_at_another_move_or_game_but_not_at_a_hint_or_a_refusal() {
    for script in ["c3", "b2", "new", "easy", "undo undo"] {
        let mut controller = two_people("c1 new a1 b2 undo");
        act(&mut controller, script);
        assert!(!controller.allows(&Action::Redo), "{script}");
    }
    let mut controller = two_people("a1 b2 undo");
    controller.apply(Action::Hint).unwrap();
    refusal(&mut controller, play("a1"));
    act(&mut controller, "think redo");
    assert_eq!(moves(&controller), "a1 b2");
}

#[test]
fn two_computers_play_one_game_and_stop() {
    let mut controller = between("impossible", "impossible");
    for action in [Action::Hint, Action::Undo, Action::ComputerStarts] {
        assert!(!controller.allows(&action), "{action:?}");
    }
    think(&mut controller);
    assert_eq!((controller.current().game_count(), controller.current().score().draws), (1, 1));
}

#[test]
fn the_headline_speaks_to_a_lone_person_and_names_anyone_else() {
    for (o, script, headline) in [
        ("hard", "", "Your turn"),
        ("hard", "b2", "Computer is thinking…"),
        ("impossible", "a1 think b1 think c3 think", "Computer wins!"),
        ("human", "b2", "Player O to move"),
        ("human", "a1 a2 b1 b2 c1", "Player X wins!"),
        ("human", "a1 b1 c1 b2 a2 c2 b3 a3 c3", "It’s a draw"),
    ] {
        let mut controller = between("human", o);
        act(&mut controller, script);
        assert_eq!(controller.status().to_string(), headline);
    }
}

fn hinted(mut controller: Controller) -> Controller {
    controller.apply(Action::Hint).unwrap();
    assert_eq!(controller.status().remark, "Looking for a good move…");
    think(&mut controller);
    controller
}

#[test]
fn a_hint_gives_the_number_where_the_board_has_numbers() {
    assert_eq!(hinted(two_people("a1 a2 b1 b2")).status().remark, "Try c1, square 3: it wins.");
    let four = with(Settings::new(Rules::new(4, 4, 3).unwrap()));
    assert_eq!(hinted(four).status().remark, "Try b2: it wins in 3.");
}

#[test]
fn a_hint_has_values_only_if_they_differ_and_goes_with_its_position() {
    assert_eq!(hinted(two_people("")).hint().unwrap().values.len(), 0);
    let mut controller = hinted(two_people("a1"));
    assert_eq!(controller.hint().unwrap().values.len(), 8);
    act(&mut controller, "b2");
    assert_eq!(controller.hint(), None);
}

#[test]
fn a_controller_can_be_sent_and_shared() {
    let controller = two_people("b2");
    std::thread::scope(|scope| _ = scope.spawn(|| assert_eq!(moves(&controller), "b2")));
    assert_eq!(std::thread::spawn(move || moves(&controller)).join().unwrap(), "b2");
}

fn actions() -> impl Strategy<Value = Action> {
    let steps = [Step::Back, Step::Forward, Step::Start, Step::Present, Step::Mistake];
    let plain = [Action::Undo, Action::Redo, Action::Hint, Action::Review, Action::NewGame];
    prop_oneof![
        12 => prop::sample::select(Vec::from_iter(Rules::CLASSIC.squares())).prop_map(Action::Play),
        5 => prop::sample::select(plain.to_vec()),
        1 => Just(Action::ComputerStarts),
        3 => prop::sample::select(steps.to_vec()).prop_map(Action::Step),
        1 => (0..11_usize).prop_map(|moves| Action::Step(Step::Move(moves))),
        1 => (0..4_usize).prop_map(|index| Action::Step(Step::Game(index))),
        1 => (0..11_usize).prop_map(Action::PlayFrom),
        1 => prop::sample::select(Vec::from_iter(Player::all())).prop_map(Action::Against),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_asked_a_refusal_changes_nothing_and_no_score_is_lost(
        script in prop::collection::vec((actions(), any::<bool>()), 0..80),
    ) {
        let mut controller = between("human", "easy");
        for (action, is_patient) in script {
            let before = controller.current().clone();
            let is_allowed = controller.allows(&action);
            let is_undo = action == Action::Undo;
            let is_move = matches!(action, Action::Play(_));
            let is_done = controller.apply(action).is_ok();
            prop_assert!(is_done == is_allowed || (is_move && is_allowed));
            prop_assert!(is_done || *controller.current() == before);
            prop_assert!(controller.whole().moves().starts_with(controller.shown().moves()));

            if before.score().games() > 0 && !is_undo {
                let mut recent = controller.recent().flatten().map(|recent| recent.current().clone());
                let same = recent.find(|other| other.settings() == before.settings());
                prop_assert!(same.unwrap().score().games() >= before.score().games());
            }
            if is_patient && let Some(job) = controller.job() {
                prop_assert!(controller.accept(job.run(Cancel::new())));
            }
        }
    }
}
