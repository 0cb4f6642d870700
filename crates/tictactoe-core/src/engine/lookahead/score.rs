//! How good a position is, and how urgent a move, both read off the field's patterns.

use super::field::{Counts, Field};
use super::prospect::Threat;
use super::tuning;
use crate::game::Square;

/// For the side to move. Between [`WON`] and its negative it is a guess.
pub(super) type Score = i32;

/// Less the number of moves from the root to the last, this is the score of a proved win.
const WIN: Score = 30_000;
/// Only a proved win scores more.
pub(super) const WON: Score = 29_000;
/// Beyond every score.
pub(super) const INFINITY: Score = WIN + 1;

/// The score of completing a line `moves` from now, counting those of both sides.
pub(super) fn win_in(moves: usize, field: &Field) -> Score {
    WIN - (field.ply() + moves) as Score
}

/// The score where the counts alone prove it.
pub(super) fn at_sight(field: &Field) -> Option<Score> {
    let [mine, theirs] = sides(field);
    if mine.of(Threat::Five) > 0 {
        return Some(win_in(1, field));
    }
    match theirs.of(Threat::Five) {
        0 if mine.of(Threat::OpenFour) > 0 => Some(win_in(3, field)),
        // One move cannot stop both threats, and an opponent with no four cannot gain time.
        0 if mine.of(Threat::FourAndThree) + mine.of(Threat::TwoThrees) > 0 => {
            theirs.fours.is_empty().then(|| win_in(5, field))
        }
        0 | 1 => None,
        _ => Some(-win_in(2, field)),
    }
}

/// The score by the weights of both sides' prospects.
pub(super) fn guess(field: &Field) -> Score {
    let [mine, theirs] = sides(field);
    let worth = mine.worth.to_move - theirs.worth.waiting;
    (worth / tuning::WEIGHT_UNIT + tuning::TEMPO).clamp(1 - WON, WON - 1)
}

/// How likely an empty square is to be the best move, by what it makes and what it stops.
#[inline]
pub(super) fn urgency(field: &Field, square: Square) -> i32 {
    let (mine, theirs) = (field.turn(), field.turn().opponent());
    let made = field.prospect(mine, square).urgency.to_move;
    i32::from(made) + i32::from(field.prospect(theirs, square).urgency.waiting)
}

/// The counts of the side to move, and those of the other.
#[inline]
pub(super) fn sides(field: &Field) -> [&Counts; 2] {
    [field.counts(field.turn()), field.counts(field.turn().opponent())]
}
