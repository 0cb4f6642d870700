use std::fmt;

use tictactoe_core::Rules;

/// A board that the frontends offer by name. It prints as `15x15, five in a row`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NamedBoard {
    /// One word for it.
    pub name: &'static str,
    title: &'static str,
    side: usize,
    line: &'static str,
}

impl NamedBoard {
    /// Every one, from the smallest up.
    pub const ALL: &[NamedBoard] = &[
        NamedBoard { name: "classic", title: "3×3", side: 3, line: "three" },
        NamedBoard { name: "four", title: "4×4", side: 4, line: "four" },
        NamedBoard { name: "gomoku", title: "15×15, five in a row", side: 15, line: "five" },
    ];

    /// Its name on a button, where a line across the whole board goes without saying.
    pub fn title(self) -> &'static str {
        self.title
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        Rules::sized(self.side, self.side).unwrap_or(Rules::CLASSIC)
    }
}

impl fmt::Display for NamedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{0}x{0}, {1} in a row", self.side, self.line))
    }
}
