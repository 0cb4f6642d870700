//! Scores, and the window of those that matter.

/// How good a position is for the side to move. Between [`WON`] and its negative it is a guess.
pub type Score = i32;

const WIN_AT_ROOT: Score = 30_000;
/// Only a proved win scores more.
pub const WON: Score = 29_000;
/// Beyond every score.
pub const INFINITY: Score = WIN_AT_ROOT + 1;

/// The score of completing a line so many moves from the root. A sooner win scores more.
pub fn win_at(ply: usize) -> Score {
    WIN_AT_ROOT - ply as Score
}

/// The scores that matter.
#[derive(Clone, Copy)]
pub struct Window {
    /// The side to move can get this much by another move, so no less is of interest.
    pub alpha: Score,
    /// The opponent can avoid a position that is worth this much, so no more is of interest.
    pub beta: Score,
}

impl Window {
    /// The null window, which asks only whether a score is above alpha.
    pub fn null(self) -> Window {
        Window { alpha: self.alpha, beta: self.alpha + 1 }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Whether it reaches to a proved win or loss, for which no guess can stand in.
    pub fn asks_for_proof(self) -> bool {
        self.alpha <= -WON || self.beta >= WON
    }

    /// The same window as the opponent sees it.
    pub fn opposite(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}
