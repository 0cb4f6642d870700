//! Stepping through the games of a match, and their mistakes. It changes nothing in the match.

use tictactoe_core::{Game, Square};

use super::{Controller, Step};
use crate::advice::Mistake;

/// A position that the match has left behind.
#[derive(Debug)]
pub(super) struct Replay {
    /// Which game, from 0.
    index: usize,
    /// That game, up to the move on show.
    shown: Game,
    /// That game, with all its moves.
    whole: Game,
}

/// A game of the match, from 0, after so many moves.
pub(super) struct Place {
    index: usize,
    moves: usize,
}

impl Controller {
    /// Whether an earlier position is on show.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The game to draw, up to the move on show. Outside a replay it is the present game.
    pub fn shown(&self) -> &Game {
        self.replay.as_ref().map_or(self.current().game(), |replay| &replay.shown)
    }

    /// The game on show, with the moves that a replay has yet to come to.
    pub fn whole(&self) -> &Game {
        self.replay.as_ref().map_or(self.current().game(), |replay| &replay.whole)
    }

    /// Which game of the match that is, from 0.
    pub fn shown_index(&self) -> usize {
        self.replay.as_ref().map_or(self.last_index(), |replay| replay.index)
    }

    /// An entry for each move of the [whole](Controller::whole) game, once it has been reviewed.
    pub fn mistakes(&self) -> Option<&[Option<Mistake>]> {
        let (reviewed, mistakes) = self.review.as_ref()?;
        (reviewed == self.whole()).then_some(mistakes)
    }

    /// The mistake in the move on show, if it has one.
    pub fn shown_mistake(&self) -> Option<Mistake> {
        self.mistake_in(self.shown().moves().len())
    }

    /// Whether a replay shows a mistake, which should have been `square`.
    pub(super) fn is_better_square(&self, square: Square) -> bool {
        self.is_replaying() && self.shown_mistake().is_some_and(|mistake| mistake.better == square)
    }

    /// The mistake in the move with this number, from 1.
    pub(super) fn mistake_in(&self, number: usize) -> Option<Mistake> {
        *self.mistakes()?.get(number.checked_sub(1)?)?
    }

    fn last_index(&self) -> usize {
        self.current().game_count() - 1
    }

    /// Where `step` leads, if anywhere.
    pub(super) fn destination(&self, step: Step) -> Option<Place> {
        let here = self.shown_index();
        let moves = self.shown().moves().len();
        let length = self.whole().moves().len();
        let in_this_game = |moves| (moves <= length).then_some(Place { index: here, moves });
        let start_of = |index| (index <= self.last_index()).then_some(Place { index, moves: 0 });
        let end_of =
            |index| Some(Place { index, moves: self.current().game_at(index)?.moves().len() });

        match step {
            Step::Back if moves == 0 => end_of(here.checked_sub(1)?),
            Step::Back => in_this_game(moves - 1),
            Step::Forward if moves == length => start_of(here + 1),
            Step::Forward => in_this_game(moves + 1),
            Step::Start if moves == 0 => start_of(here.checked_sub(1)?),
            Step::Start => start_of(here),
            Step::Present if self.is_replaying() => end_of(self.last_index()),
            Step::Present => None,
            Step::Move(moves) => in_this_game(moves),
            Step::Mistake => {
                let mut from_here_round = (moves + 1..=length).chain(1..=moves);
                in_this_game(from_here_round.find(|&number| self.mistake_in(number).is_some())?)
            }
            Step::Game(index) => start_of(index),
        }
    }

    /// The replay that shows `place`. `None` if that is the present.
    pub(super) fn replay_of(&self, Place { index, moves }: Place) -> Option<Replay> {
        let whole = self.current().game_at(index)?;
        if index == self.last_index() && moves == whole.moves().len() {
            return None;
        }
        Some(Replay { index, shown: beginning(&whole, moves)?, whole })
    }
}

/// `game` as it was after so many moves. `None` if it has fewer.
pub(super) fn beginning(game: &Game, moves: usize) -> Option<Game> {
    let start = game.start();
    Game::from_moves(start.rules(), start.first(), game.moves().get(..moves)?.iter().copied()).ok()
}
