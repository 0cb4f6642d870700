//! Every rule of a match, behind one type. This file has the actions on the present game.

mod action;
mod job;
mod keeping;
mod links;
mod matches;
mod replay;
mod setup;
mod status;

use std::path::Path;

use tictactoe_core::{Game, Mark, PlayError, Square};

use crate::advice::{Hint, Mistake};
use crate::model::{Match, MatchId, Name, NothingToUndo, Settings};
use crate::storage::{Recents, Session, Standing, Store};
pub use action::{Action, Refusal, Step};
use job::Kind;
pub use job::{Answer, Job};
use replay::{Replay, beginning};
pub use setup::Setup;
use setup::{against, against_by_link};
pub use status::{Notice, Status};

/// A match with all its rules, for a frontend to show.
///
/// The frontend does three things:
///
/// 1. It draws the game that is [`shown`](Controller::shown), with its
///    [`status`](Controller::status) and any [notices](Controller::take_notices).
/// 2. It [applies](Controller::apply) what a person asks for.
/// 3. It runs the [`job`](Controller::job), and has the answer [accepted](Controller::accept).
///
/// The controller starts no thread and reads no clock, and it touches a disk only for a match that
/// has a file or a store that has files. The [front page](crate) has a whole frontend.
#[derive(Debug)]
pub struct Controller {
    session: Session,
    recents: Recents,
    /// The matches that it has left, latest last.
    visited: Vec<MatchId>,
    /// Whether nobody has changed the match since it was opened. The next game may have been set
    /// up, and opened by the computer, but that alone is not worth a write.
    is_only_looking: bool,
    /// The present game as it was before each undo, with the last undo at the end.
    undone: Vec<Game>,
    replay: Option<Replay>,
    /// The advice that a person is waiting for.
    asked: Option<Kind>,
    hint: Option<Hint>,
    /// The game that was reviewed last, and its mistakes.
    review: Option<(Game, Vec<Option<Mistake>>)>,
    notices: Vec<Notice>,
    is_store_failing: bool,
    /// Whether the frontend sends and receives links.
    has_links: bool,
    /// By link, the [progress](Match::progress) that the friend may have seen. Undo stops there.
    settled: (usize, usize),
}

impl Controller {
    /// Takes charge of `session`. Without a [store](Controller::with_store), the recent matches
    /// last as long as the controller.
    pub fn new(session: Session) -> Controller {
        let Settings { x, o, .. } = session.current().settings();
        let mut recents = Recents::default();
        if session.current().has_persons_move() || x.name.is_some() || o.name.is_some() {
            recents.begin(Standing::Unstored);
        }
        Controller {
            settled: session.current().progress(),
            session,
            recents,
            visited: Vec::new(),
            is_only_looking: false,
            undone: Vec::new(),
            replay: None,
            asked: None,
            hint: None,
            review: None,
            notices: Vec::new(),
            is_store_failing: false,
            has_links: false,
        }
    }

    /// Keeps every match in `store`, from a person's first move or name, and after every change.
    /// If the store has a newer version of the present one, that is taken up.
    #[must_use]
    pub fn with_store(mut self, store: impl Store + 'static) -> Controller {
        self.recents.store = Some(Box::new(store));
        self.catch_up();
        self
    }

    /// Gives the seat of `mark` in this match to an outside program, which the frontend
    /// [asks](Job::ask) for its moves. Undo passes over those, as it does the computer's. A seat
    /// with no name takes `name`, or as much of its end as fits.
    ///
    /// A saved match cannot name a program, so from here on this one goes to no file or store.
    #[must_use]
    pub fn with_program(mut self, mark: Mark, name: &str) -> Controller {
        self.session.seat_program(mark, Name::from_end_of(name));
        self.recents.begin(self.recents.standing);
        self
    }

    /// The match as it stands.
    pub fn current(&self) -> &Match {
        self.session.current()
    }

    /// The file that every change is saved to.
    pub fn path(&self) -> Option<&Path> {
        self.session.path()
    }

    /// Whether the present game is on show, and goes on.
    pub fn is_in_play(&self) -> bool {
        !self.is_replaying() && self.current().board().outcome().is_none()
    }

    /// Whether a person may play a square now.
    pub fn is_persons_turn(&self) -> bool {
        self.check_turn().is_ok()
    }

    /// The hint that was asked for in this position. It has no values if they are all the same.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether this is a time for `action`, so that its button should be on. A taken square or a
    /// bad file is found out only by [`apply`](Controller::apply).
    pub fn allows(&self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    /// Does what a person asked for.
    ///
    /// # Errors
    ///
    /// If it is not their turn, or for another [reason](Refusal). Nothing changes, except that the
    /// match is brought up to date if it was [behind](Refusal::Behind).
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.notices.clear();
        if self.take_up_news() {
            return Err(Refusal::Behind);
        }
        self.check(&action)?;
        match action {
            Action::Play(square) if self.is_better_square(square) => self.try_instead(square)?,
            Action::Play(square) => self.play(square)?,
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::Hint => self.asked = Some(Kind::Hint),
            Action::Review => self.asked = self.mistakes().is_none().then_some(Kind::Review),
            Action::Step(step) => {
                let place = self.destination(step).ok_or(Refusal::NoSuchMove)?;
                self.show(self.replay_of(place));
            }
            Action::NewGame => self.new_game(None),
            Action::ComputerStarts => self.new_game(self.current().settings().lone_computer()),
            Action::PlayFrom(moves) => self.play_from(moves)?,
            Action::Against(other) => self.play_against(against(self.current().settings(), other)),
            Action::AgainstByLink => self.play_against(against_by_link(self.current().settings())),
            Action::Send => self.settle(),
            Action::Receive(sent) => self.receive(sent),
            Action::SetFirst(first) => self.set_first(first),
            Action::Adopt(settings) => self.adopt(settings),
            Action::NewMatch => self.new_match(),
            Action::Resume(recent) => self.resume(recent),
            Action::ResumeLatest => self.resume_latest(),
            Action::Delete(recent) => self.delete(&recent)?,
            Action::Start(next) => self.start(next),
            Action::Open(path) => self.open(&path)?,
            Action::SaveAs(path) => self.save_as(&path)?,
        }
        Ok(())
    }

    fn check(&self, action: &Action) -> Result<(), Refusal> {
        let current = self.current();
        let is_unfinished = current.can_take_back() && current.board().outcome().is_none();
        let is_by_link = self.mine().is_some();
        let refusal = match action {
            Action::Play(square) if self.is_better_square(*square) => {
                return self.check(&Action::PlayFrom(0));
            }
            Action::Play(_) | Action::Hint => return self.check_turn(),
            Action::Undo | Action::Redo if self.is_replaying() => Refusal::Replaying,
            Action::Undo if !current.can_undo() => NothingToUndo.into(),
            Action::Undo if is_by_link && current.progress() <= self.settled => Refusal::Sent,
            Action::PlayFrom(_) | Action::SetFirst(_) if is_by_link => Refusal::ByLink,
            // The friend may be answering it.
            Action::NewGame if is_unfinished && self.is_friends_turn() => Refusal::FriendsTurn,
            Action::Send if !self.is_friends_turn() => Refusal::NothingToSend,
            Action::Redo if self.undone.is_empty() => Refusal::NothingToRedo,
            // A stray key must not end a game that is out of sight.
            Action::NewGame | Action::ComputerStarts if self.is_replaying() && is_unfinished => {
                Refusal::Replaying
            }
            Action::ComputerStarts if current.settings().lone_computer().is_none() => {
                Refusal::NoLoneComputer
            }
            Action::Step(step) if self.destination(*step).is_none() => Refusal::NoSuchMove,
            Action::PlayFrom(moves) if self.opening(*moves).is_none() => Refusal::NoSuchMove,
            Action::SaveAs(_) if current.settings().has_program() => Refusal::NeverSaved,
            _ => return Ok(()),
        };
        Err(refusal)
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        let board = self.current().board();
        if self.is_replaying() {
            Err(Refusal::Replaying)
        } else if board.outcome().is_some() {
            Err(Refusal::GameOver)
        } else if !self.current().settings().is_person(board.turn()) {
            Err(Refusal::NotYourTurn)
        } else if self.is_friends_turn() {
            Err(Refusal::FriendsTurn)
        } else {
            Ok(())
        }
    }

    fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.session.current.play(square)?;
        self.undone.clear();
        self.show(None);
        if self.current().present_counts() || !self.is_only_looking {
            self.keep();
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), NothingToUndo> {
        if self.current().can_take_back() {
            self.undone.push(self.current().game().clone());
        } else {
            self.undone.clear();
            self.tell("The unfinished game is back.");
        }
        self.session.current.undo()?;
        self.changed();
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let game = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.session.current.restore(game);
        self.changed();
        Ok(())
    }

    fn new_game(&mut self, first: Option<Mark>) {
        self.go_on_with(self.current().next_game(first));
        if self.current().follows_unfinished() {
            self.tell("The unfinished game scores nothing; undo brings it back.");
        }
    }

    /// So many moves of the game on show, unless they end it.
    fn opening(&self, moves: usize) -> Option<Game> {
        beginning(self.whole(), moves).filter(|game| game.board().outcome().is_none())
    }

    fn play_from(&mut self, moves: usize) -> Result<(), Refusal> {
        let opening = self.opening(moves).ok_or(Refusal::NoSuchMove)?;
        let game = self.shown_index() + 1;
        self.tell(format!("This is a new game, from move {} of game {game}.", moves + 1));
        self.go_on_with(opening);
        if self.current().follows_unfinished() {
            self.tell("Undo past its start brings back the unfinished one.");
        }
        Ok(())
    }

    /// Plays `square` in the place of the last move on show, in a new game.
    fn try_instead(&mut self, square: Square) -> Result<(), Refusal> {
        self.play_from(self.shown().moves().len() - 1)?;
        Ok(self.play(square)?)
    }

    fn go_on_with(&mut self, game: Game) {
        self.undone.clear();
        self.show(None);
        if self.session.current.go_on_with(game) {
            self.keep();
        }
    }

    /// Shows a replay or the present, and drops the advice for the last position.
    fn show(&mut self, replay: Option<Replay>) {
        self.replay = replay;
        self.asked = None;
        self.hint = None;
    }

    /// Shows the present after a change to it, and keeps that change.
    fn changed(&mut self) {
        self.show(None);
        self.keep();
    }
}
