use core::fmt;

/// What a player puts on a square.
///
/// ```
/// use tictactoe_core::Mark;
///
/// assert_eq!("x".parse(), Ok(Mark::X));
/// assert_eq!(Mark::X.opponent().to_string(), "O");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The cross, which moves first by custom.
    X,
    /// The nought.
    O,
}

impl Mark {
    /// The other mark.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::X => "X",
            Mark::O => "O",
        })
    }
}

/// How a game ended. It prints as `X wins`, `O wins` or `Draw`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// This mark completed a line.
    Win(Mark),
    /// The board filled up without a line.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Win(Mark::X) => "X wins",
            Outcome::Win(Mark::O) => "O wins",
            Outcome::Draw => "Draw",
        })
    }
}
