//! The controller, with what a window adds to it: threads, file dialogs and a message line.

use std::fmt::Display;
use std::time::Duration;

use tictactoe_match::{Action, Answer, Controller, Job};

use crate::desktop::{Choice, Desktop, Purpose};
use crate::task::{Lost, Task};

/// Long enough to see one mark land before the next.
const PAUSE: Duration = Duration::from_millis(250);

pub struct State {
    pub controller: Controller,
    desktop: Box<dyn Desktop>,
    /// The job that `thinking` is at work on.
    job: Option<Job>,
    thinking: Option<Task<Answer>>,
    dialog: Option<Task<(Purpose, Choice)>>,
    /// What has happened since the last action.
    pub message: String,
    pub is_problem: bool,
}

impl State {
    pub fn new(controller: Controller, desktop: Box<dyn Desktop>) -> State {
        let mut state = State {
            controller,
            desktop,
            job: None,
            thinking: None,
            dialog: None,
            message: String::new(),
            is_problem: false,
        };
        state.follow();
        state
    }

    /// Tells whether it was done. If not, the message says why.
    pub fn apply(&mut self, action: Action) -> bool {
        self.say("");
        let applied = self.controller.apply(action).map_err(|refusal| self.complain(refusal));
        self.follow();
        applied.is_ok()
    }

    pub fn choose_file(&mut self, purpose: Purpose) {
        self.say("");
        let dialog = self.desktop.dialog(purpose, self.controller.path());
        let ask = move |_| (purpose, dialog());
        self.dialog = Some(Task::start(&*self.desktop, Duration::ZERO, ask));
    }

    pub fn is_choosing_file(&self) -> bool {
        self.dialog.is_some()
    }

    /// Takes in whatever other threads have finished. If the system turns out to have no file
    /// dialog, it returns what the file was wanted for.
    pub fn poll(&mut self) -> Option<Purpose> {
        if let Some(answer) = Task::finish(&mut self.thinking) {
            let job = self.job.take();
            let is_accepted = answer.is_ok_and(|answer| self.controller.accept(answer));
            // Another program may have made the move meanwhile.
            if is_accepted || self.controller.job() != job {
                self.follow();
            } else {
                self.complain("the computer could not think; undo or start again");
            }
        }
        match Task::finish(&mut self.dialog)? {
            Ok((purpose, Choice::Unavailable)) => return Some(purpose),
            Ok((purpose, Choice::File(path))) => _ = self.apply(purpose.action(path)),
            Ok((_, Choice::Cancelled)) | Err(Lost) => self.say("No file was chosen."),
        }
        None
    }

    /// Shows the controller's notices, and works on its job in the place of any other.
    fn follow(&mut self) {
        for notice in self.controller.take_notices() {
            self.message = format!("{} {}", self.message, notice.text).trim_start().to_owned();
            self.is_problem |= notice.is_warning;
        }
        let job = self.controller.job();
        if job != self.job {
            self.job.clone_from(&job);
            self.thinking = job.map(|job| {
                let delay = if job.is_move() { PAUSE } else { Duration::ZERO };
                Task::start(&*self.desktop, delay, move |cancel| job.run(cancel))
            });
        }
    }

    fn say(&mut self, text: &str) {
        self.message = text.to_owned();
        self.is_problem = false;
    }

    pub fn complain(&mut self, problem: impl Display) {
        // An error may quote a file, at any length.
        self.message = format!("Sorry, {:.400}.", problem.to_string());
        self.is_problem = true;
    }
}
