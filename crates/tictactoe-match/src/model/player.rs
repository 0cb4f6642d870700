use std::fmt;
use std::str::FromStr;

use tictactoe_core::Rules;

use super::level::Level;
use super::parse_error::ParseError;

/// Who makes a mark's moves. It prints and parses as `human` or a level; `friend` parses too.
///
/// There will be no third kind: a saved match must never be able to name a program to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// The computer, at this level.
    Computer(Level),
}

impl Player {
    /// The opponents that a frontend offers: five levels from the weakest up, and then a person.
    pub fn all() -> impl Iterator<Item = Player> {
        Level::ALL.iter().copied().map(Player::Computer).chain([Player::Human])
    }

    /// Its name on a button: `Person`, or the level with a capital.
    pub fn title(self) -> &'static str {
        match self {
            Player::Human => "Person",
            Player::Computer(level) => level.title(),
        }
    }

    /// How it plays this board, in a few words.
    pub fn description(self, rules: Rules) -> &'static str {
        match self {
            Player::Human => "a person at this screen",
            Player::Computer(level) => level.description(rules),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.pad("human"),
            Player::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Player, ParseError> {
        if ["human", "friend"].contains(&text.trim().to_lowercase().as_str()) {
            return Ok(Player::Human);
        }
        let advice = format!("choose human, {}", Level::CHOICES);
        text.parse().map(Player::Computer).map_err(|_| ParseError::not_a("player", text, &advice))
    }
}
