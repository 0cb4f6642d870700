//! Slow work: what is asked for, how it travels, and which answers are dropped.

use tictactoe_core::{Board, Bot, Cancel, Dice, Mark, Rules, SquareSet, from_fn};
use tictactoe_match::{Action, Answer, Folder, Job, Level, Session, Settings, Step};

use crate::common::*;

/// A program that names these squares in any position.
fn naming(names: &str) -> impl Bot {
    let squares = SquareSet::from_iter(names.split_whitespace().map(|name| name.parse().unwrap()));
    from_fn(move |_: &Board| squares)
}

#[test]
fn an_answer_for_a_position_that_has_gone_is_dropped() {
    let larger = Settings::new(Rules::sized(4, 4).unwrap());
    let other_level = Action::Against("easy".parse().unwrap());
    for action in [Action::NewGame, Action::Undo, Action::Adopt(larger), other_level] {
        let mut controller = between("human", "impossible");
        act(&mut controller, "a1");
        let stale = controller.job().unwrap().run(Cancel::new());
        controller.apply(action.clone()).unwrap();
        assert!(!controller.accept(stale.clone()), "{action:?}");
        // The computer is to move again, but in another position.
        act(&mut controller, "c3");
        assert!(!controller.accept(stale), "{action:?}");
        assert_eq!(moves(&controller), "c3");
    }
}

#[test]
fn an_answer_counts_once_and_a_hint_for_an_earlier_position_never_shows() {
    let mut controller = between("easy", "easy");
    let answer = controller.job().unwrap().run(Cancel::new());
    assert!(controller.accept(answer.clone()) && !controller.accept(answer));

    let mut controller = two_people("");
    controller.apply(Action::Hint).unwrap();
    let answer = controller.job().unwrap().run(Cancel::new());
    act(&mut controller, "a1");
    assert!(!controller.accept(answer) && controller.hint().is_none());
}

#[test]
fn a_cancelled_answer_is_dropped_and_its_job_is_still_wanted() {
    let mut hinting = two_people("a1 b2 c3");
    hinting.apply(Action::Hint).unwrap();
    for mut controller in [between("easy", "human"), hinting, two_people("a1 a2 b1 b2 c1")] {
        let job = controller.job().unwrap();
        let cancel = Cancel::new();
        cancel.cancel();
        assert!(!controller.accept(job.run(cancel)));
        assert_eq!(controller.job(), Some(job));
    }
}

#[test]
fn the_computer_waits_during_a_replay() {
    let mut controller = between("human", "hard");
    act(&mut controller, "b2");
    let answer = controller.job().unwrap().run(Cancel::new());
    controller.apply(Action::Step(Step::Back)).unwrap();
    assert!(controller.job().is_none() && !controller.accept(answer));
    controller.apply(Action::Step(Step::Forward)).unwrap();
    assert!(controller.job().unwrap().is_move());
}

fn through_json(job: &Job) -> Answer {
    let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    serde_json::from_str(&serde_json::to_string(&job.run(Cancel::new())).unwrap()).unwrap()
}

#[test]
fn through_json_every_level_plays_the_game_that_it_plays_in_a_session() {
    for level in Level::ALL {
        for seed in 0..5 {
            let start = between(&level.to_string(), "easy").current().clone();
            let mut session = Session::new(start.clone(), Dice::seeded(seed));
            while let Some(level) = session.current().computer_to_move() {
                session.play_by(level.strategy(Cancel::new())).unwrap();
            }
            let mut controller =
                tictactoe_match::Controller::new(Session::new(start, Dice::seeded(seed)));
            while let Some(job) = controller.job() {
                assert!(controller.accept(through_json(&job)));
            }
            assert_eq!(controller.current(), session.current());
        }
    }
}

#[test]
fn hints_and_reviews_travel_through_json_whole() {
    let mut hinting = two_people("a1 b2 c3");
    hinting.apply(Action::Hint).unwrap();
    for controller in [hinting, two_people("a1 a2 b1 b2 c1")] {
        let job = controller.job().unwrap();
        assert_eq!(through_json(&job), job.run(Cancel::new()));
    }
}

#[test]
fn a_level_is_stored_as_its_name() {
    assert_eq!(serde_json::to_string(&Level::Impossible).unwrap(), "\"impossible\"");
    assert_eq!(serde_json::from_str::<Level>("\"Hard\"").unwrap(), Level::Hard);
    let error = serde_json::from_str::<Level>("\"wizard\"").unwrap_err();
    assert!(error.to_string().contains("choose easy"), "{error}");
}

#[test]
fn a_program_answers_for_its_seat_and_undo_passes_over_its_moves() {
    let mut controller = between("human", "hard").with_program(Mark::O, &"bots/".repeat(9));
    act(&mut controller, "a1");
    assert_eq!(controller.current().computer_to_move(), None, "it poses as a level");
    let described = controller.current().settings().describe(Mark::O);
    assert_eq!(described, format!("...s/{} (a program)", "bots/".repeat(7)));
    refusal(&mut controller, Action::Play("c3".parse().unwrap()));

    let job = controller.job().unwrap();
    assert!(job.is_for_program() && !controller.accept(job.run(Cancel::new())));
    for (names, cause) in [("", "no square"), ("a1 b2", "a1 is taken")] {
        assert!(job.ask(&mut naming(names)).unwrap_err().to_string().contains(cause));
    }
    assert!(controller.accept(job.ask(&mut naming("b2")).unwrap()));
    assert_eq!(moves(&controller), "a1 b2");
    act(&mut controller, "undo");
    assert_eq!(moves(&controller), "");
}

#[test]
fn a_move_is_no_answer_to_a_hint() {
    let mut controller = two_people("");
    controller.apply(Action::Hint).unwrap();
    assert!(!controller.accept(controller.job().unwrap().ask(&mut naming("b2")).unwrap()));
    assert_eq!(moves(&controller), "");
}

#[test]
fn a_match_with_a_program_reaches_no_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut controller =
        two_people("").with_store(Folder::at(folder.path())).with_program(Mark::O, "bot");
    act(&mut controller, "a1");
    let save = Action::SaveAs(folder.path().join("own.toml"));
    assert!(refusal(&mut controller, save).contains("never saved"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
