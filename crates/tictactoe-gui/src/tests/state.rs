//! The controller's jobs on other threads, with nothing drawn.

use std::sync::mpsc;
use std::time::Duration;

use eframe::egui::Context;
use tictactoe_match::Action;

use super::{Script, start};
use crate::desktop::System;
use crate::state::State;
use crate::task::Task;

fn play(state: &mut State, square: &str) {
    assert!(state.apply(Action::Play(square.parse().unwrap())));
}

#[test]
fn a_job_runs_once_for_as_long_as_it_is_wanted_and_a_stale_one_is_no_problem() {
    let script = Script::default();
    let mut state = start(&[], script.clone());
    play(&mut state, "b2");
    assert!(!state.apply(Action::Redo));
    assert_eq!(script.run_jobs(), 1);
    state.apply(Action::Undo);
    state.poll();
    assert!(state.controller.shown().moves().is_empty() && !state.is_problem);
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
    assert_eq!(state.controller.shown().moves().len(), 2);
}

#[test]
fn a_thread_that_never_answers_is_reported_and_not_retried() {
    let script = Script::default();
    let mut state = start(&[], script.clone());
    play(&mut state, "b2");
    script.jobs.take();
    state.poll();
    assert!(state.message.contains("could not think"));
    assert_eq!(script.run_jobs(), 0);
}
