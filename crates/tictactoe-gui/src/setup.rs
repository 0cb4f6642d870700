//! The players and the board, while a person is still choosing them.

use tictactoe_core::{Mark, Rules};
use tictactoe_match::Settings;

/// The fields of the form. Nothing reaches the match until it is confirmed.
#[derive(Debug)]
pub struct Setup {
    /// Holds the players. Its names and rules give way to the fields below.
    pub base: Settings,
    /// As typed, for X and then O. A blank one stands for the default.
    pub names: [String; 2],
    pub width: usize,
    pub height: usize,
    /// Until a person chooses one, the line follows the size.
    pub line: Option<usize>,
}

impl Setup {
    pub fn of(settings: &Settings) -> Setup {
        let (rules, name) = (settings.rules, |mark| settings.seat(mark).name.as_ref());
        let (width, height) = (rules.width(), rules.height());
        Setup {
            base: settings.clone(),
            names: [Mark::X, Mark::O].map(|mark| name(mark).map_or(String::new(), <_>::to_string)),
            width,
            height,
            line: (Rules::sized(width, height) != Ok(rules)).then_some(rules.line()),
        }
    }

    /// The chosen board, with the default line if the chosen one does not fit.
    pub fn rules(&self) -> Rules {
        let chosen = self.line.and_then(|line| Rules::new(self.width, self.height, line).ok());
        chosen.or(Rules::sized(self.width, self.height).ok()).unwrap_or(self.base.rules)
    }

    pub fn settings(&self) -> Settings {
        let mut settings = self.base.clone();
        settings.rules = self.rules();
        [settings.x.name, settings.o.name] = self.names.each_ref().map(|name| name.parse().ok());
        settings
    }
}
