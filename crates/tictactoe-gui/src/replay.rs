//! Stepping through the games of a match, which changes nothing in it.

use tictactoe_core::Game;
use tictactoe_match::Match;

use crate::action::Step;

/// A position that the match has left behind.
#[derive(Debug)]
pub struct Replay {
    /// Which game, from 0.
    pub index: usize,
    /// That game, up to the move on show.
    pub game: Game,
    /// That game, with all its moves.
    pub whole: Game,
}

impl Replay {
    /// Where `step` leads. On both sides, `None` is the present.
    pub fn step(from: Option<&Replay>, step: Step, current: &Match) -> Option<Replay> {
        const END: usize = usize::MAX;
        let (index, moves) = match from {
            Some(replay) => (replay.index, replay.game.moves().len()),
            None => (current.game_count() - 1, current.game().moves().len()),
        };
        let (index, moves) = match (step, index, moves) {
            (Step::Start | Step::Back, 0, 0) => (0, 0),
            (Step::Start, _, 0) => (index - 1, 0),
            (Step::Start, ..) => (index, 0),
            (Step::Back, _, 0) => (index - 1, END),
            (Step::Back, ..) => (index, moves - 1),
            (Step::Forward, ..) if moves < from?.whole.moves().len() => (index, moves + 1),
            (Step::Forward, ..) => (index + 1, 0),
            (Step::To(moves), ..) => (index, moves),
            (Step::Present, ..) => return None,
        };

        let whole = current.game_at(index)?;
        let shown = whole.moves().iter().copied().take(moves);
        let game = Game::from_moves(whole.board().rules(), whole.board().first(), shown).ok()?;
        let is_present = index + 1 == current.game_count() && moves >= whole.moves().len();
        (!is_present).then_some(Replay { index, game, whole })
    }
}
