//! What the threats on the board prove, and how urgent a move is, without making any.

use super::field::Field;
use super::score::{self, Score};
use super::threat::Threat;
use crate::game::{Square, SquareSet};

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

/// How likely an empty square is to be the best move, by what it makes and what it stops.
#[inline]
pub fn urgency(field: &Field, square: Square) -> i32 {
    let made = field.rating(field.turn(), square).making;
    let stopped = field.rating(field.turn().opponent(), square).stopping;
    i32::from(made) + i32::from(stopped)
}

/// If the opponent is about to make an open four, the only moves that might not lose: one's own
/// fours, and those that spoil every way to make it, which are marked # here.
///
/// ```text
/// . . # X X X # . .        . # X # X X # .
/// ```
pub fn defences(field: &Field) -> Option<SquareSet> {
    if !field.theirs().can_make(Threat::OpenFour) {
        return None;
    }
    let them = field.turn().opponent();
    let threats: SquareSet = field.squares_with(them, Threat::OpenFour).collect();
    let mut spoilers = field.empty();
    for threat in threats {
        spoilers &= field.completions(them, threat) | SquareSet::from(threat);
    }
    // If there is no defence, any one move shows the loss.
    let defences = spoilers | field.mine().fours;
    Some(defences.or_else(|| threats.iter().take(1).collect()))
}
