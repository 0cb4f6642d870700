//! How good a position is and how urgent a move, without making any: the static evaluation.

use super::field::Field;
use super::score::{self, Score, WON};
use super::threat::Threat;
use super::tuning;
use crate::game::Square;

/// The score of completing a line `moves` from now, counting those of both sides.
pub fn win_in(moves: usize, field: &Field) -> Score {
    score::win_at(field.ply() + moves)
}

/// The score, where the threats on the board prove it.
pub fn proved(field: &Field) -> Option<Score> {
    let (mine, theirs) = (field.mine(), field.theirs());
    if mine.can_make(Threat::Five) {
        return Some(win_in(1, field));
    }
    if theirs.count(Threat::Five) >= 2 {
        return Some(-win_in(2, field));
    }
    if theirs.can_make(Threat::Five) {
        // The block is forced, and only a search can tell what comes of it.
        return None;
    }
    if mine.can_make(Threat::OpenFour) {
        return Some(win_in(3, field));
    }
    // One move cannot stop two threats, and an opponent that cannot make a four cannot gain time.
    // The five moves are the fork, a reply, an open four, a reply, and the line.
    let can_fork = mine.can_make(Threat::FourAndThree) || mine.can_make(Threat::TwoThrees);
    if can_fork && theirs.fours.is_empty() {
        return Some(win_in(5, field));
    }
    None
}

/// The score by the worth of the empty squares to each side.
pub fn guess(field: &Field) -> Score {
    let lead = field.mine().worth.to_move - field.theirs().worth.waiting;
    let score = lead / tuning::WEIGHT_UNIT + tuning::TEMPO;
    score.clamp(-WON + 1, WON - 1)
}

/// How likely an empty square is to be the best move, by what it makes and what it stops.
#[inline]
pub fn urgency(field: &Field, square: Square) -> i32 {
    let made = field.rating(field.turn(), square).urgency.to_move;
    let stopped = field.rating(field.turn().opponent(), square).urgency.waiting;
    i32::from(made) + i32::from(stopped)
}
