//! How good a position is, and how urgent a move, both read off the field's patterns.

use super::field::{Counts, Field, Prospect};
use super::pattern::Threat;
use super::tuning::{self, Weights};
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
    let worth = |counts: &Counts, Weights { patterns, threats }: &Weights| {
        let patterns =
            counts.patterns.iter().zip(patterns).map(|(&n, &w)| i32::from(n) * i32::from(w));
        // A second square with the same threat adds much less than the first.
        let threats = counts
            .threats
            .iter()
            .zip(threats)
            .map(|(&n, &w)| i32::from(n + n.min(1)) * i32::from(w));
        patterns.sum::<Score>() + threats.sum::<Score>()
    };
    let worth = worth(mine, &tuning::TO_MOVE) - worth(theirs, &tuning::WAITING);
    (worth / tuning::WEIGHT_UNIT + tuning::TEMPO).clamp(1 - WON, WON - 1)
}

/// How likely an empty square is to be the best move, by what it makes and what it stops.
#[inline]
pub(super) fn urgency(field: &Field, square: Square) -> i32 {
    let worth = |prospect: &Prospect, Weights { patterns, threats }: &Weights| {
        let patterns = prospect.patterns.iter().map(|&pattern| patterns[pattern as usize]);
        i32::from(patterns.sum::<i16>() + threats[prospect.threat as usize])
    };
    worth(field.prospect(field.turn(), square), &tuning::MAKING)
        + worth(field.prospect(field.turn().opponent(), square), &tuning::STOPPING)
}

/// The counts of the side to move, and those of the other.
#[inline]
pub(super) fn sides(field: &Field) -> [&Counts; 2] {
    [field.counts(field.turn()), field.counts(field.turn().opponent())]
}
