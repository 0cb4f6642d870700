//! The state, with nothing drawn.

use std::sync::mpsc;
use std::time::Duration;

use eframe::egui::Context;
use tictactoe_core::{Cancel, Dice, Mark, Rules};
use tictactoe_match::Session;

use super::{Script, TWO_PEOPLE, start};
use crate::action::{Action, Step};
use crate::desktop::System;
use crate::setup::Setup;
use crate::state::State;
use crate::task::Task;

fn play(state: &mut State, squares: &str) {
    squares.split(' ').for_each(|square| state.apply(Action::Play(square.parse().unwrap())));
}

fn wait(state: &mut State, script: &Script) {
    while script.run_jobs() > 0 {
        state.poll();
    }
}

#[test]
fn an_answer_that_is_ready_but_unread_is_dropped_with_its_position() {
    let mut larger = start(&[], Script::default()).current().settings().clone();
    larger.rules = Rules::sized(4, 4).unwrap();
    for action in [Action::NewGame, Action::Undo, Action::Adopt(larger), Action::Step(Step::Back)] {
        let script = Script::default();
        let mut state = start(&[], script.clone());
        play(&mut state, "b2");
        assert_eq!(script.run_jobs(), 1);
        state.apply(action.clone());
        let before = state.current().clone();
        state.poll();
        assert_eq!(state.current(), &before, "{action:?}");
        assert_eq!(state.shown().to_string(), "", "{action:?}");
    }
}

#[test]
fn dropping_a_task_cancels_its_work() {
    let (script, (sender, seen)) = (Script::default(), mpsc::channel());
    drop(Task::start(&script, Duration::ZERO, move |cancel| sender.send(cancel.is_cancelled())));
    script.run_jobs();
    assert_eq!(seen.try_recv(), Ok(true));
}

#[test]
fn a_real_thread_wakes_the_window_with_its_move() {
    let (window, (sender, woken)) = (Context::default(), mpsc::channel());
    window.set_request_repaint_callback(move |_| _ = sender.send(()));
    let mut state = start(&[], System::new(window));
    play(&mut state, "b2");
    woken.recv().unwrap();
    state.poll();
    assert_eq!(state.shown().moves().len(), 2);
}

#[test]
fn a_thread_that_never_answers_is_reported_and_not_retried() {
    let script = Script::default();
    let mut state = start(&[], script.clone());
    play(&mut state, "b2");
    script.jobs.take();
    state.poll();
    assert!(state.message().unwrap().text.contains("could not think"));
    assert_eq!(script.run_jobs(), 0);
}

#[test]
fn a_hint_for_an_earlier_position_never_shows() {
    let script = Script::default();
    let mut state = start(TWO_PEOPLE, script.clone());
    state.apply(Action::Hint);
    play(&mut state, "a1");
    assert_eq!(script.run_jobs(), 1);
    state.poll();
    assert_eq!((state.hint(), state.message()), (None, None));
}

#[test]
fn a_computer_that_plays_x_opens_unasked_and_on_request() {
    for (first, moves) in [("x", 1), ("o", 0)] {
        let script = Script::default();
        let mut state = start(&["--x", "easy", "--o", "human", "--first", first], script.clone());
        wait(&mut state, &script);
        assert_eq!(state.shown().moves().len(), moves);

        state.apply(Action::ComputerStarts);
        wait(&mut state, &script);
        assert_eq!((state.shown().board().first(), state.shown().moves().len()), (Mark::X, 1));
    }
}

#[test]
fn a_seeded_game_is_the_one_that_a_session_plays_by_itself() {
    let script = Script::default();
    let mut state = start(&["--x", "easy", "--o", "impossible"], script.clone());
    let mut session = Session::new(state.current().clone(), Dice::seeded(1));
    while let Some(level) = session.current().computer_to_move() {
        session.play_by(level.strategy(Cancel::new())).unwrap();
    }
    wait(&mut state, &script);
    assert_eq!(state.current(), session.current());
}

#[test]
fn two_computers_play_one_game_and_stop() {
    let script = Script::default();
    let mut state = start(&["--x", "impossible", "--o", "impossible"], script.clone());
    for action in [Action::Hint, Action::Undo, Action::ComputerStarts] {
        assert!(!state.allows(&action), "{action:?}");
    }
    wait(&mut state, &script);
    assert_eq!((state.current().game_count(), state.current().score().draws), (1, 1));
}

#[test]
fn a_replay_crosses_games_and_changes_nothing() {
    let mut state = start(TWO_PEOPLE, Script::default());
    play(&mut state, "a1 a2 b1 b2 c1");
    state.apply(Action::NewGame);
    play(&mut state, "c3");
    let before = state.current().clone();
    for (step, game, moves) in [
        (Step::Forward, None, "c3"),
        (Step::Back, Some(1), ""),
        (Step::Back, Some(0), "a1 a2 b1 b2 c1"),
        (Step::Forward, Some(1), ""),
        (Step::Forward, None, "c3"),
        (Step::Start, Some(1), ""),
        (Step::Start, Some(0), ""),
        (Step::Back, Some(0), ""),
        (Step::Forward, Some(0), "a1"),
        (Step::Present, None, "c3"),
    ] {
        state.apply(Action::Step(step));
        assert_eq!(state.replay().map(|replay| replay.index), game, "{step:?}");
        assert_eq!(state.shown().to_string(), moves, "{step:?}");
    }
    assert_eq!(state.current(), &before);
}

#[test]
fn a_replay_lets_a_new_game_start_only_if_nothing_would_be_dropped() {
    for (moves, is_allowed) in [("a1 a2", false), ("a1 a2 b1 b2 c1", true)] {
        let mut state = start(TWO_PEOPLE, Script::default());
        play(&mut state, moves);
        state.apply(Action::Step(Step::Back));
        state.apply(Action::NewGame);
        assert_eq!(state.current().game().moves().is_empty(), is_allowed, "{moves}");
    }
}

#[test]
fn the_computer_waits_during_a_replay() {
    let script = Script::default();
    let mut state = start(&[], script.clone());
    play(&mut state, "b2");
    state.apply(Action::Step(Step::Back));
    play(&mut state, "a1");
    wait(&mut state, &script);
    assert_eq!(state.current().game().to_string(), "b2");
    state.apply(Action::Step(Step::Forward));
    wait(&mut state, &script);
    assert_eq!(state.shown().moves().len(), 2);
}

#[test]
fn the_line_follows_the_size_until_one_is_chosen_that_fits() {
    let mut setup = Setup::of(start(&[], Script::default()).current().settings());
    for (side, chosen, line) in [(15, None, 5), (4, None, 4), (15, Some(7), 7), (3, Some(7), 3)] {
        (setup.width, setup.height, setup.line) = (side, side, chosen);
        assert_eq!(Ok(setup.rules()), Rules::new(side, side, line));
    }
}
