//! The Rust half of the page for browsers. The scripts in `page/` are the other half.
//!
//! Every rule of a match is in the controller of `tictactoe-match`. A [`Page`] hands the scripts a
//! view of it as JSON, takes the names of the buttons that are pressed, and passes its jobs to a
//! worker, which calls [`think`].

mod form;
mod link;
mod storage;
mod view;

use std::fmt::Display;

use tictactoe_core::{Cancel, Dice};
use tictactoe_match::{
    Action, Controller, Damaged, Job, Match, Player, Recent, Session, Settings, Setup, Step,
};
use wasm_bindgen::prelude::wasm_bindgen;

use storage::LocalStorage;

/// The controller, with what a page adds to it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    controller: Controller,
    /// What has happened since the last action.
    message: String,
    is_problem: bool,
    /// The recent matches as they were last listed, since another tab may reorder them.
    listed: Vec<Result<Recent, Damaged>>,
    setup: Setup,
}

#[wasm_bindgen]
impl Page {
    /// Goes on with the match that this tab `had` before a reload, or else with the latest. The
    /// controller takes up whatever other tabs have played since.
    #[wasm_bindgen(constructor)]
    pub fn new(had: Option<String>) -> Page {
        let session = Session::new(Match::new(Settings::default()), Dice::new());
        let mut page = Page {
            controller: Controller::new(session).with_store(LocalStorage),
            message: String::new(),
            is_problem: false,
            listed: Vec::new(),
            setup: Setup::of(&Settings::default()),
        };
        let had = had.and_then(|text| text.parse().ok());
        page.apply(had.map_or(Action::ResumeLatest, Action::Start));
        page
    }

    /// All that there is to show, as JSON. `page/view.d.ts` has its type.
    pub fn view(&self) -> String {
        view::of(self).to_string()
    }

    /// Does what the control with this name stands for. `number` says which square, move, opponent
    /// or listed match.
    pub fn press(&mut self, name: &str, number: usize) {
        if let Some(action) = self.action(name, number) {
            self.apply(action);
        }
    }

    /// The work that the controller is waiting for, to be given to [`think`].
    pub fn job(&self) -> Option<String> {
        serde_json::to_string(&self.controller.job()?).ok()
    }

    /// Takes in what [`think`] gave. A stale answer is dropped.
    pub fn accept(&mut self, answer: &str) {
        if let Ok(answer) = serde_json::from_str(answer) {
            self.controller.accept(answer);
            self.take_notices();
        }
    }

    /// The latest matches, up to so many, as JSON.
    pub fn list_recent(&mut self, most: usize) -> String {
        self.listed = self.controller.recent().take(most).collect();
        serde_json::Value::from_iter(self.listed.iter().map(view::row)).to_string()
    }

    /// Fills the form from the present match, and returns it as JSON.
    pub fn open_form(&mut self) -> String {
        self.setup = self.controller.setup();
        form::view(&self.setup).to_string()
    }

    /// Changes one field, and returns the whole form, since others may follow that one.
    pub fn edit_form(&mut self, field: &str, value: &str) -> String {
        form::edit(&mut self.setup, field, value);
        form::view(&self.setup).to_string()
    }

    /// The match as its saved file.
    pub fn text(&self) -> String {
        self.controller.current().to_string()
    }

    /// Goes on with the match in a saved file.
    pub fn open_file(&mut self, text: &str) {
        match text.parse() {
            Ok(opened) => self.apply(Action::Start(opened)),
            Err(reason) => self.complain(format!("that file cannot be opened: {reason}")),
        }
    }

    /// What follows the `#` in a link to the game on show.
    pub fn link(&self) -> String {
        link::to(self.controller.shown())
    }

    /// Shows the game in a link as a new match.
    pub fn open_link(&mut self, keys: Vec<String>, values: Vec<String>) {
        match link::read(keys.iter().zip(&values)) {
            Ok(opened) => self.apply(Action::Start(opened)),
            Err(reason) => self.complain(format!("that link shows no game: {reason}")),
        }
    }

    /// Shows a sentence until the next action.
    pub fn say(&mut self, text: &str, is_problem: bool) {
        self.message = text.to_owned();
        self.is_problem = is_problem;
    }
}

impl Page {
    fn action(&self, name: &str, number: usize) -> Option<Action> {
        Some(match name {
            "play" => Action::Play(self.controller.shown().board().rules().square_at(number)?),
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            "hint" => Action::Hint,
            "new" => Action::NewGame,
            "computer-starts" => Action::ComputerStarts,
            "offer" => self.controller.status().offer.map(|(_, action)| action)?,
            "start" => Action::Step(Step::Start),
            "back" => Action::Step(Step::Back),
            "forward" => Action::Step(Step::Forward),
            "present" => Action::Step(Step::Present),
            "mistake" => Action::Step(Step::Mistake),
            "move" => Action::Step(Step::Move(number)),
            "against" => Action::Against(Player::all().nth(number)?),
            "resume" => Action::Resume(self.listed.get(number)?.clone().ok()?),
            "delete" => Action::Delete(self.listed.get(number)?.clone().ok()?),
            "new-match" => {
                let settings = self.controller.current().settings().clone();
                Action::Start(Match::new(settings))
            }
            "adopt" => Action::Adopt(self.setup.settings()),
            _ => return None,
        })
    }

    fn apply(&mut self, action: Action) {
        self.say("", false);
        if let Err(refusal) = self.controller.apply(action) {
            self.complain(refusal);
        }
        self.take_notices();
    }

    fn take_notices(&mut self) {
        for notice in self.controller.take_notices() {
            self.message = format!("{} {}", self.message, notice.text).trim_start().to_owned();
            self.is_problem |= notice.is_warning;
        }
    }

    fn complain(&mut self, problem: impl Display) {
        // An error may quote a file, at any length.
        self.say(&format!("Sorry, {:.200}.", problem.to_string()), true);
    }
}

/// Runs a [job](Page::job), and returns its answer. To cancel it, end the worker.
#[wasm_bindgen]
pub fn think(job: &str) -> Option<String> {
    let job: Job = serde_json::from_str(job).ok()?;
    serde_json::to_string(&job.run(Cancel::new())).ok()
}
