//! What the window shows, and what each action does to it. Nothing here draws.

mod matches;

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use tictactoe_core::{Dice, Game, Mark, Square};
use tictactoe_match::{Hint, Match, Mistake, Session, hint};

use crate::action::{Action, Purpose, Step};
use crate::desktop::{Choice, Desktop};
use crate::replay::Replay;
use crate::review::Review;
use crate::task::{Lost, Task};
pub use matches::file_name;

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
    hint: Option<Hint>,
    review: Option<Review>,
    message: Option<Message>,
    has_warned_of_memory: bool,
    /// Set when there is no file dialog, so that the view asks for a path itself.
    pub path_wanted: Option<Purpose>,
}

enum Thought {
    /// The computer's move, and the dice as choosing it left them.
    Move(Option<Square>, Dice),
    Hint(Option<Hint>),
}

/// A sentence under the status line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    News,
    /// News of a match that took another's place.
    Replaced,
    Problem,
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
            hint: None,
            review: None,
            message: None,
            has_warned_of_memory: false,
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

    /// The game on the board, with the moves that a replay has yet to show.
    pub fn whole(&self) -> &Game {
        self.replay().map_or(self.current().game(), |replay| &replay.whole)
    }

    /// Which game that is, from 0.
    pub fn shown_index(&self) -> usize {
        self.replay().map_or(self.current().game_count() - 1, |replay| replay.index)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// An entry for each move of the whole game, once it is over and reviewed.
    pub fn mistakes(&self) -> Option<&[Option<Mistake>]> {
        self.review.as_ref()?.mistakes()
    }

    /// The mistake in the move at `index`.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        *self.mistakes()?.get(index)?
    }

    /// The mistake in the last move on the board.
    pub fn last_mistake(&self) -> Option<Mistake> {
        self.mistake(self.shown().moves().len().checked_sub(1)?)
    }

    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// Whether the present game is on show, and goes on.
    pub fn is_in_play(&self) -> bool {
        self.replay.is_none() && self.current().board().outcome().is_none()
    }

    /// Whether the present game is on show, and has ended.
    pub fn is_over(&self) -> bool {
        self.replay.is_none() && !self.is_in_play()
    }

    /// Whether a click on an empty square would play it.
    pub fn is_persons_turn(&self) -> bool {
        self.is_in_play() && self.current().computer_to_move().is_none()
    }

    /// Whether `action` would do anything now.
    pub fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Play(_) | Action::PlayNamed(_) | Action::Hint => self.is_persons_turn(),
            // A game that is out of sight must not be dropped.
            Action::NewGame | Action::ComputerStarts if self.hides_an_unfinished_game() => false,
            Action::ComputerStarts => self.current().settings().lone_computer().is_some(),
            Action::Undo if self.replay.is_some() => false,
            Action::Undo => {
                self.current().can_undo()
                    || self.session.can_restore_game()
                    || (!self.current().has_begun() && self.allows(&Action::RestoreMatch))
            }
            Action::RestoreMatch => self.session.replaced().is_some(),
            Action::Step(Step::Start | Step::Back) => {
                self.shown_index() > 0 || !self.shown().moves().is_empty()
            }
            Action::Step(Step::To(moves)) => *moves != self.shown().moves().len(),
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
            Action::PlayNamed(name) => match self.current().settings().rules.parse_square(&name) {
                Ok(square) => self.apply(Action::Play(square)),
                Err(_) => self.complain(format!("this board has no square {name}")),
            },
            Action::NewGame => self.new_game(None),
            Action::ComputerStarts => self.new_game(self.current().settings().lone_computer()),
            Action::Undo if self.session.undo().is_ok() => self.go_on(),
            Action::Undo if self.session.restore_game().is_ok() => {
                self.say("The dropped game is back.");
                self.go_on();
            }
            Action::Undo | Action::RestoreMatch => self.restore_match(),
            Action::Hint => self.look_for_hint(),
            Action::Step(step) => match Replay::step(self.replay(), step, self.current()) {
                None => self.go_on(),
                replay => self.show(replay),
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
            Some(Ok(Thought::Move(Some(square), dice))) => {
                *self.session.dice_mut() = dice;
                _ = self.session.play(square);
                self.go_on();
            }
            Some(Ok(Thought::Hint(Some(hint)))) => {
                self.say(&hint);
                self.hint = Some(hint);
            }
            Some(Ok(Thought::Move(None, _)) | Err(Lost)) => {
                self.complain("the computer could not think; undo or start again");
            }
            Some(Ok(Thought::Hint(None))) | None => {}
        }
        if let Some(review) = &mut self.review {
            review.poll();
        }
        match Task::finish(&mut self.dialog) {
            Some(Ok((purpose, Choice::File(path)))) => self.apply(Action::Use(purpose, path)),
            Some(Ok((purpose, Choice::Unavailable))) => self.path_wanted = Some(purpose),
            Some(Ok((_, Choice::Cancelled)) | Err(Lost)) => self.say("No file was chosen."),
            None => {}
        }
    }

    fn new_game(&mut self, first: Option<Mark>) {
        match first {
            Some(first) => self.session.new_game_from(first),
            None => self.session.new_game(),
        }
        if self.session.can_restore_game() {
            self.say("Undo brings back the game that was dropped.");
        }
        self.go_on();
    }

    /// Shows a replay or the present, and drops all that belonged to the last position.
    fn show(&mut self, replay: Option<Replay>) {
        (self.replay, self.thinking, self.hint) = (replay, None, None);
        let whole = self.whole().clone();
        Review::follow(&mut self.review, &whole, &*self.desktop);
    }

    /// Shows the present, and lets the computer move if it is to.
    fn go_on(&mut self) {
        self.show(None);
        self.thinking = self.current().computer_to_move().map(|level| {
            let (board, mut dice) =
                (self.current().board().clone(), self.session.dice_mut().clone());
            let think =
                move |cancel| Thought::Move(level.strategy(cancel).choose(&board, &mut dice), dice);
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

    fn say(&mut self, text: impl Display) {
        self.message = Some(Message { text: text.to_string(), tone: Tone::News });
    }

    fn complain(&mut self, problem: impl Display) {
        // An error may quote a file, at any length.
        let text = format!("Sorry, {:.400}.", problem.to_string());
        self.message = Some(Message { text, tone: Tone::Problem });
    }
}
