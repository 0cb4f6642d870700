//! One way to read a text, and the choice among several.

use alloc::vec::Vec;

use super::Rows;
use super::signs::{self, Squares};
use crate::notation::ParseBoardError;

/// How well the drawing supports a reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// It needs more in its favour, such as making the board square.
    Possible,
    /// It stands, whatever the board's shape.
    Likely,
}

pub(super) struct Reading {
    pub support: Support,
    pub squares: Result<Squares, ParseBoardError>,
}

impl Reading {
    pub fn new(support: Support, rows: &Rows) -> Reading {
        Reading { support, squares: signs::read(rows) }
    }

    /// One run of squares, folded into a square board.
    pub fn folded(support: Support, run: &[&str]) -> Reading {
        let side = run.len().isqrt();
        if side * side == run.len() {
            return Reading::new(support, &run.chunks(side.max(1)).map(<[_]>::to_vec).collect());
        }
        let cause = signs::extra_word(run).unwrap_or(ParseBoardError::NotSquare(run.len()));
        Reading { support, ..Reading::refused(cause) }
    }

    pub fn refused(cause: ParseBoardError) -> Reading {
        Reading { support: Support::Likely, squares: Err(cause) }
    }

    pub fn at_most(self, support: Support) -> Reading {
        Reading { support: self.support.min(support), ..self }
    }
}

/// The one best reading. People keep to one sign for an empty square, so a reading that does beats
/// any that does not. After that a square board wins, and then a likely one. A tie is refused.
pub(super) fn settle(readings: Vec<Reading>) -> Result<Squares, ParseBoardError> {
    use Support::Likely;
    let boards = || readings.iter().filter_map(|r| Some((r.support, r.squares.as_ref().ok()?)));
    let likely_is_mixed = boards().any(|(support, board)| support == Likely && !board.is_uniform);
    let stands = |&(support, board): &(Support, &Squares)| {
        support == Likely || board.is_uniform && (board.is_square() || likely_is_mixed)
    };
    let rank = |&(support, board): &(_, &Squares)| (board.is_uniform, board.is_square(), support);

    let Some(best) = boards().filter(stands).max_by_key(rank) else {
        let mut likely = readings.iter().filter(|reading| reading.support == Likely);
        let cause = likely.find_map(|reading| reading.squares.clone().err());
        return Err(cause.unwrap_or(ParseBoardError::AmbiguousSpaces));
    };
    match boards().find(|other| rank(other) == rank(&best) && other.1 != best.1) {
        Some((_, other)) => {
            Err(ParseBoardError::TwoReadings { sizes: [other, best.1].map(Squares::size) })
        }
        None => Ok(best.1.clone()),
    }
}
