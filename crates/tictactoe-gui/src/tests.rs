//! Tests of the real interface without a display: what it draws, and what it makes of input. The
//! rules of a match are tested with the controller.

mod advice;
mod files;
mod keeping;
mod keyboard;
mod layout;
mod mouse;
mod setup;
mod state;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use eframe::egui::{Event, Key, Modifiers, Rect, Shape, Vec2, ViewportCommand, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tictactoe_match::{Controller, Folder};

use crate::Cli;
use crate::desktop::{Choice, Desktop, Purpose, Work};
use crate::launch::take_charge;
use crate::preferences::Kept;
use crate::state::State;
use crate::view::{SIZE, Window};

/// A desktop whose jobs wait until the test runs them, so no test depends on timing.
#[derive(Clone, Default)]
struct Script {
    jobs: Rc<RefCell<Vec<Work>>>,
    choice: Rc<RefCell<Option<Choice>>>,
}

impl Desktop for Script {
    fn spawn(&self, _: Duration, job: Work) {
        self.jobs.borrow_mut().push(job);
    }

    fn dialog(&self, _: Purpose, _: Option<&Path>) -> Work<Choice> {
        let choice = self.choice.take().expect("the test has an answer for the dialog");
        Box::new(|| choice)
    }
}

impl Script {
    /// Returns how many there were.
    fn run_jobs(&self) -> usize {
        self.jobs.take().into_iter().map(|job| job()).count()
    }
}

fn start(flags: &[&str], desktop: impl Desktop + 'static) -> State {
    let options = Cli::parse_from(["tictactoe-gui", "--seed", "1"].iter().chain(flags)).options;
    State::new(Controller::new(options.start().unwrap()), Box::new(desktop))
}

const TWO_PEOPLE: &[&str] = &["--o", "human", "--x-name", "Ada", "--o-name", "Grace"];

/// A person at the window, who knows things by their labels.
struct Visitor {
    window: Harness<'static, Window>,
    script: Script,
    title: String,
}

impl Visitor {
    fn new(flags: &[&str]) -> Visitor {
        Visitor::sized(SIZE, flags)
    }

    fn sized(size: Vec2, flags: &[&str]) -> Visitor {
        let script = Script::default();
        Visitor::at(size, start(flags, script.clone()), script, Kept::default())
    }

    /// Starts as the real window does, with `folder` as the state folder.
    fn remembered_in(folder: &Path, flags: &[&str]) -> Visitor {
        let options = Cli::parse_from(["tictactoe-gui"].iter().chain(flags)).options;
        let controller = take_charge(options.start().unwrap(), &options, Some(Folder::at(folder)));
        let script = Script::default();
        let state = State::new(controller.unwrap(), Box::new(script.clone()));
        Visitor::at(SIZE, state, script, Kept::in_folder(folder))
    }

    fn at(size: Vec2, state: State, script: Script, kept: Kept) -> Visitor {
        let window = Harness::builder()
            .with_size(size)
            .build_eframe(|creation| Window::new(&creation.egui_ctx, state, kept));
        Visitor { window, script, title: String::new() }
    }

    /// Draws until the window is at rest, and fails if it never is.
    fn settle(&mut self) {
        for _ in 0..10 {
            self.window.step();
            let output = &self.window.output().viewport_output[&ViewportId::ROOT];
            for command in &output.commands {
                if let ViewportCommand::Title(title) = command {
                    self.title.clone_from(title);
                }
            }
            if !output.repaint_delay.is_zero() {
                return;
            }
        }
        panic!("the window keeps drawing: {:?}", self.window.ctx.repaint_causes());
    }

    /// Lets every other thread finish.
    fn wait(&mut self) {
        while self.script.run_jobs() > 0 {
            self.settle();
        }
    }

    /// Clicks what has this label, by way of the menu if it is not in view.
    fn click(&mut self, label: &str) {
        if self.window.query_by_label(label).is_none() {
            self.click_in_view("Menu");
        }
        self.click_in_view(label);
    }

    fn click_in_view(&mut self, label: &str) {
        self.window.get_by_label(label).click();
        self.settle();
    }

    fn play(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.click(&format!("{square}, empty")));
    }

    /// Presses keys by their names: `Up Enter N 5 Ctrl+Z`.
    fn press(&mut self, keys: &str) {
        for name in keys.split(' ') {
            let modifiers = match name.rsplit_once('+') {
                Some(("Ctrl", _)) => Modifiers::COMMAND,
                Some(("Ctrl+Shift", _)) => Modifiers::COMMAND | Modifiers::SHIFT,
                _ => Modifiers::NONE,
            };
            let name = name.rsplit('+').next().unwrap();
            let key = Key::from_name(name).unwrap();
            // Both in one frame, because drawing is what takes the time.
            self.window.input_mut().events.extend([true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            }));
            self.settle();
        }
    }

    fn type_in(&mut self, label: &str, text: &str) {
        self.click(label);
        self.window.get_by_label(label).type_text(text);
        self.settle();
    }

    /// Presses `button`, and answers the file dialog with `choice`.
    fn choose(&mut self, button: &str, choice: Choice) {
        self.script.choice.replace(Some(choice));
        self.click(button);
        self.wait();
    }

    fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    fn rect(&self, label: &str) -> Rect {
        self.window.get_by_label(label).rect()
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.window.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The pieces of text that are painted within `rect`.
    fn words_in(&self, rect: Rect) -> Vec<&str> {
        let shapes = self.shapes().filter(|shape| rect.contains_rect(shape.visual_bounding_rect()));
        let texts = shapes.filter_map(|shape| match shape {
            Shape::Text(text) if !text.galley.elided => Some(text.galley.text()),
            _ => None,
        });
        texts.collect()
    }

    fn words_on(&self, label: &str) -> Vec<&str> {
        self.words_in(self.rect(label))
    }

    /// How many straight strokes are painted across the middle of a square.
    fn strokes_through(&self, label: &str) -> usize {
        let centre = self.rect(label).center();
        let strokes = self.shapes().filter(|shape| matches!(shape, Shape::LineSegment { .. }));
        strokes.filter(|shape| shape.visual_bounding_rect().contains(centre)).count()
    }

    fn can_click(&self, label: &str) -> bool {
        !self.window.get_by_label(label).accesskit_node().is_disabled()
    }

    fn controller(&self) -> &Controller {
        &self.window.state().state.controller
    }

    /// The moves on the board.
    fn moves(&self) -> String {
        self.controller().shown().to_string()
    }
}
