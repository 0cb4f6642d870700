//! The Rust half of the page for browsers. The scripts in `page/` are the other half.
//!
//! Every rule of a match is in the controller of `tictactoe-match`. A [`Page`] hands the scripts a
//! view of it as JSON, takes the names of the controls that are used, and passes its jobs to a
//! worker, which calls [`think`].

mod choices;
mod link;
mod storage;
mod view;

use std::fmt::Display;

use tictactoe_core::{Cancel, Dice, Square};
use tictactoe_match::{Action, Controller, Damaged, Job, Match, Recent, Session, Settings, Step};
use wasm_bindgen::prelude::wasm_bindgen;

use storage::LocalStorage;

/// The controller, with what a page adds to it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    controller: Controller,
    passing: Passing,
    /// The recent matches as they were last listed, since another tab may reorder them.
    listed: Vec<Result<Recent, Damaged>>,
}

/// All that is on show and is not the controller's. Whatever a person does next clears it whole.
#[derive(Debug, Default)]
struct Passing {
    /// The square that has had its first tap.
    aimed: Option<Square>,
    /// Why the last action was not done. The computer's answer clears this too.
    refusal: Option<String>,
    /// What has happened since the last action.
    news: Vec<String>,
    has_warning: bool,
}

#[wasm_bindgen]
impl Page {
    /// Goes on with the match that this tab `had` before a reload, or else with the latest. The
    /// controller takes up whatever other tabs have played since.
    #[wasm_bindgen(constructor)]
    pub fn new(had: Option<String>) -> Page {
        let session = Session::new(Match::new(Settings::default()), Dice::new());
        let controller = Controller::new(session).with_links().with_store(LocalStorage);
        let mut page = Page { controller, passing: Passing::default(), listed: Vec::new() };
        let had = had.and_then(|text| text.parse().ok());
        page.apply(had.map_or(Action::ResumeLatest, Action::Start));
        page
    }

    /// All that there is to show, as JSON. `page/view.d.ts` has its type.
    pub fn view(&self) -> String {
        view::of(self).to_string()
    }

    /// Does what the control with this name stands for. Its `value` says which square, move, choice
    /// or listed match.
    pub fn act(&mut self, name: &str, value: &str) {
        let before = self.controller.current().settings().clone();
        self.passing = Passing::default();
        if name == "aim" {
            self.passing.aimed = value.parse().ok();
        } else if let Some(action) = self.action(name, value) {
            self.apply(action);
        }
        // The opponent's latest match has its own first mover, but the control stays as chosen.
        let now = self.controller.current().settings();
        let is_another_level = name == "opponent" && now.lone_computer().is_some();
        if is_another_level && now.lone_computer() == before.lone_computer() {
            self.apply(Action::SetFirst(before.first));
        }
    }

    /// The work that the controller is waiting for, to be given to [`think`].
    pub fn job(&self) -> Option<String> {
        serde_json::to_string(&self.controller.job()?).ok()
    }

    /// Takes in what [`think`] gave. A stale answer is dropped.
    pub fn accept(&mut self, answer: &str) {
        if serde_json::from_str(answer).is_ok_and(|answer| self.controller.accept(answer)) {
            self.passing.refusal = None;
        }
        self.take_notices();
    }

    /// Takes up what other tabs have done to the match.
    pub fn catch_up(&mut self) {
        let before = self.controller.shown().clone();
        self.controller.catch_up();
        if *self.controller.shown() != before {
            self.passing = Passing::default();
        }
        self.take_notices();
    }

    /// The latest matches, up to so many, as JSON.
    pub fn list_recent(&mut self, most: usize) -> String {
        self.listed = self.controller.recent().take(most).collect();
        serde_json::Value::from_iter(self.listed.iter().map(view::row)).to_string()
    }

    /// The match as its saved file.
    pub fn text(&self) -> String {
        self.controller.current().to_string()
    }

    /// Goes on with the match in a saved file, and says so.
    pub fn open_file(&mut self, name: &str, text: &str) {
        match text.parse() {
            Ok(opened) => {
                self.start_afresh();
                self.passing.news.push(format!("Opened {name}."));
                self.apply(Action::Start(opened));
            }
            Err(reason) => self.complain(format!("that file cannot be opened: {reason}")),
        }
    }

    /// What follows the `#` in a link to the game on show.
    pub fn link_to_game(&self) -> String {
        link::to_game(self.controller.shown())
    }

    /// The same for the whole match, for the friend's device, unless it has outgrown a link.
    pub fn link_to_match(&self) -> Option<String> {
        link::to_match(self.controller.current())
    }

    /// Opens what follows the `#` in a link.
    pub fn open_link(&mut self, fragment: &str) {
        self.start_afresh();
        match link::read(fragment) {
            Ok(action) => self.apply(action),
            Err(reason) => self.complain(format!("that link shows no game: {reason}")),
        }
    }

    /// Shows a sentence until the next action.
    pub fn say(&mut self, text: &str, has_warning: bool) {
        self.passing = Passing { news: vec![text.to_owned()], has_warning, ..Passing::default() };
    }
}

impl Page {
    fn action(&self, name: &str, value: &str) -> Option<Action> {
        let settings = self.controller.current().settings();
        let listed = || self.listed.get(value.parse::<usize>().ok()?)?.clone().ok();
        Some(match name {
            "play" => Action::Play(value.parse().ok()?),
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            "hint" => Action::Hint,
            "new" => Action::NewGame,
            "new-match" => Action::NewMatch,
            "sent" => Action::Send,
            "offer" => self.controller.status().offer.map(|(_, action)| action)?,
            "start" => Action::Step(Step::Start),
            "back" => Action::Step(Step::Back),
            "forward" => Action::Step(Step::Forward),
            "present" => Action::Step(Step::Present),
            "mistake" => Action::Step(Step::Mistake),
            "move" => Action::Step(Step::Move(value.parse().ok()?)),
            "resume" => Action::Resume(listed()?),
            "delete" => Action::Delete(listed()?),
            _ => choices::action(settings, name, value)?,
        })
    }

    fn apply(&mut self, action: Action) {
        if let Err(refusal) = self.controller.apply(action) {
            self.passing.refusal = Some(sorry(refusal));
        }
        self.take_notices();
    }

    /// Another tab may have gone on with the match, and that is no reason to refuse a link or a file.
    fn start_afresh(&mut self) {
        self.passing = Passing::default();
        self.controller.catch_up();
    }

    fn take_notices(&mut self) {
        for notice in self.controller.take_notices() {
            self.passing.has_warning |= notice.is_warning;
            self.passing.news.push(notice.text);
        }
    }

    fn complain(&mut self, problem: impl Display) {
        self.say(&sorry(problem), true);
    }
}

fn sorry(problem: impl Display) -> String {
    // An error may quote a file, at any length.
    format!("Sorry, {:.200}.", problem.to_string())
}

/// Runs a [job](Page::job), and returns its answer. To cancel it, end the worker.
#[wasm_bindgen]
pub fn think(job: &str) -> Option<String> {
    let job: Job = serde_json::from_str(job).ok()?;
    serde_json::to_string(&job.run(Cancel::new())).ok()
}
