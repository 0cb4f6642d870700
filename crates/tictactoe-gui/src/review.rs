//! The mistakes of a finished game, found on another thread.

use std::time::Duration;

use tictactoe_core::Game;
use tictactoe_match::{Mistake, review};

use crate::desktop::Desktop;
use crate::task::Task;

pub struct Review {
    game: Game,
    task: Option<Task<Vec<Option<Mistake>>>>,
    mistakes: Option<Vec<Option<Mistake>>>,
}

impl Review {
    /// Makes `slot` the review of `game`, or empties it: an unfinished game gives nothing away.
    pub fn follow(slot: &mut Option<Review>, game: &Game, desktop: &dyn Desktop) {
        if slot.as_ref().is_some_and(|review| review.game == *game) {
            return;
        }
        *slot = game.board().outcome().map(|_| {
            let copy = game.clone();
            let task = Task::start(desktop, Duration::ZERO, move |cancel| review(&copy, cancel));
            Review { game: game.clone(), task: Some(task), mistakes: None }
        });
    }

    pub fn poll(&mut self) {
        if let Some(answer) = Task::finish(&mut self.task) {
            self.mistakes = Some(answer.unwrap_or_default());
        }
    }

    /// An entry for each move, once they are known.
    pub fn mistakes(&self) -> Option<&[Option<Mistake>]> {
        self.mistakes.as_deref()
    }
}
