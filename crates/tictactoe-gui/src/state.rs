//! What the window shows, and what each action does to it. Nothing here draws.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use tictactoe_core::{Dice, Game, Mark, Square, SquareSet};
use tictactoe_match::{FileError, Hint, Match, Session, Settings, hint, printable};

use crate::action::{Action, Purpose, Step};
use crate::desktop::{Choice, Desktop};
use crate::replay::Replay;
use crate::task::{Lost, Task};

/// Long enough to see one mark land before the next.
const PAUSE: Duration = Duration::from_millis(250);

pub struct State {
    session: Session,
    /// From `--seed`, for every match that this window plays.
    seed: Option<u64>,
    desktop: Box<dyn Desktop>,
    replay: Option<Replay>,
    thinking: Option<Task<Thought>>,
    dialog: Option<Task<(Purpose, Choice)>>,
    hinted: Option<Square>,
    message: Option<Message>,
    /// Set when there is no file dialog, so that the view asks for a path itself.
    pub path_wanted: Option<Purpose>,
}

enum Thought {
    Moves(SquareSet),
    Hint(Option<Hint>),
}

/// A sentence under the status line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub is_problem: bool,
}

impl State {
    pub fn new(session: Session, seed: Option<u64>, desktop: Box<dyn Desktop>) -> State {
        let mut state = State {
            session,
            seed,
            desktop,
            replay: None,
            thinking: None,
            dialog: None,
            hinted: None,
            message: None,
            path_wanted: None,
        };
        state.go_on();
        state
    }

    pub fn current(&self) -> &Match {
        self.session.current()
    }

    /// The file that every change is saved to.
    pub fn path(&self) -> Option<&Path> {
        self.session.path()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// The game on the board: the present one, unless a replay is on.
    pub fn shown(&self) -> &Game {
        self.replay().map_or(self.current().game(), |replay| &replay.game)
    }

    pub fn hinted(&self) -> Option<Square> {
        self.hinted
    }

    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// Whether a click on an empty square would play it.
    pub fn is_persons_turn(&self) -> bool {
        self.replay.is_none()
            && self.current().board().outcome().is_none()
            && self.current().computer_to_move().is_none()
    }

    /// Whether `action` would do anything now.
    pub fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Play(_) | Action::Hint => self.is_persons_turn(),
            // A game that is out of sight must not be dropped.
            Action::NewGame | Action::ComputerStarts if self.hides_an_unfinished_game() => false,
            Action::ComputerStarts => self.current().settings().lone_computer().is_some(),
            Action::Undo => self.replay.is_none() && self.current().can_undo(),
            Action::Step(Step::Start | Step::Back) => {
                let index = self.replay().map_or(self.current().game_count() - 1, |r| r.index);
                index > 0 || !self.shown().moves().is_empty()
            }
            Action::Step(Step::Forward | Step::Present) => self.replay.is_some(),
            Action::Choose(_) => self.dialog.is_none(),
            Action::NewGame | Action::Use(..) | Action::Adopt(_) => true,
        }
    }

    fn hides_an_unfinished_game(&self) -> bool {
        let game = self.current().game();
        self.replay.is_some() && !game.moves().is_empty() && game.board().outcome().is_none()
    }

    pub fn apply(&mut self, action: Action) {
        if !self.allows(&action) {
            return;
        }
        self.message = None;
        match action {
            Action::Play(square) => match self.session.play(square) {
                Ok(()) => self.go_on(),
                Err(illegal) => self.complain(illegal),
            },
            Action::NewGame => {
                self.session.new_game();
                self.go_on();
            }
            Action::ComputerStarts => {
                if let Some(computer) = self.current().settings().lone_computer() {
                    self.session.new_game_from(computer);
                    self.go_on();
                }
            }
            Action::Undo => match self.session.undo() {
                Ok(()) => self.go_on(),
                Err(nothing) => self.complain(nothing),
            },
            Action::Hint => self.look_for_hint(),
            Action::Step(step) => match Replay::step(self.replay(), step, self.current()) {
                None => self.go_on(),
                replay => (self.replay, self.thinking, self.hinted) = (replay, None, None),
            },
            Action::Choose(purpose) => {
                let dialog = self.desktop.dialog(purpose, self.path());
                let ask = move |_| (purpose, dialog());
                self.dialog = Some(Task::start(&*self.desktop, Duration::ZERO, ask));
            }
            Action::Use(Purpose::Open, path) => self.open(&path),
            Action::Use(Purpose::Save, path) => self.save_as(&path),
            Action::Adopt(settings) => self.adopt(settings),
        }
    }

    /// Takes in whatever other threads have finished.
    pub fn poll(&mut self) {
        match Task::finish(&mut self.thinking) {
            Some(Ok(Thought::Moves(candidates))) => {
                self.session.play_one_of(candidates);
                self.go_on();
            }
            Some(Ok(Thought::Hint(Some(hint)))) => {
                self.hinted = Some(hint.square);
                self.say(hint);
            }
            Some(Err(Lost)) => self.complain("the computer could not think; undo or start again"),
            Some(Ok(Thought::Hint(None))) | None => {}
        }
        match Task::finish(&mut self.dialog) {
            Some(Ok((purpose, Choice::File(path)))) => self.apply(Action::Use(purpose, path)),
            Some(Ok((purpose, Choice::Unavailable))) => self.path_wanted = Some(purpose),
            Some(Ok((_, Choice::Cancelled)) | Err(Lost)) => self.say("No file was chosen."),
            None => {}
        }
    }

    /// Drops all that belonged to the last position, and lets the computer move if it is to.
    fn go_on(&mut self) {
        (self.replay, self.hinted) = (None, None);
        self.thinking = self.current().computer_to_move().map(|level| {
            let board = self.current().board().clone();
            let think = move |cancel| Thought::Moves(level.strategy(cancel).candidates(&board));
            Task::start(&*self.desktop, PAUSE, think)
        });
        self.warn_if_unsaved();
    }

    fn look_for_hint(&mut self) {
        let board = self.current().board().clone();
        let think = move |cancel| Thought::Hint(hint(&board, cancel));
        self.thinking = Some(Task::start(&*self.desktop, Duration::ZERO, think));
        self.say("Looking for a good move…");
    }

    fn adopt(&mut self, settings: Settings) {
        if !self.current().settings().is_same_match(&settings) {
            if let Some(name) = self.path().map(file_name) {
                self.say(format!("This new match has no file yet; {name} keeps the last one."));
            }
            self.session = Session::new(Match::new(settings), self.dice());
            return self.go_on();
        }
        for mark in [Mark::X, Mark::O] {
            if settings.name(mark) != self.current().settings().name(mark) {
                self.session.rename(mark, settings.seat(mark).name.clone());
            }
        }
        self.warn_if_unsaved();
    }

    fn open(&mut self, path: &Path) {
        match Session::open(path, self.dice()) {
            Ok(session) => {
                self.session = session;
                self.say(format!("Opened {}. Play on, or step back to replay.", file_name(path)));
                self.go_on();
            }
            Err(error) => self.complain(error),
        }
    }

    fn save_as(&mut self, path: &Path) {
        let name = file_name(path);
        match self.session.save_as(path) {
            Ok(()) => self.say(format!("Saved to {name}, and saving after every change.")),
            Err(FileError::NotOurs { .. }) => self.complain(format!(
                "{name} exists and is not this match’s own file; \
                 save under another name, or go on with that one by Open"
            )),
            Err(error) => self.complain(error),
        }
    }

    fn warn_if_unsaved(&mut self) {
        if let Some(error) = self.session.take_save_error() {
            self.complain(format!("{error}. The game goes on; use Save to keep it elsewhere"));
        }
    }

    fn dice(&self) -> Dice {
        self.seed.map_or_else(Dice::new, Dice::seeded)
    }

    fn say(&mut self, text: impl Display) {
        self.message = Some(Message { text: text.to_string(), is_problem: false });
    }

    fn complain(&mut self, problem: impl Display) {
        // An error may quote a file, at any length.
        let text = format!("Sorry, {:.400}.", problem.to_string());
        self.message = Some(Message { text, is_problem: true });
    }
}

/// The last part of `path`, safe to show.
pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
