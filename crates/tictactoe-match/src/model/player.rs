use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tictactoe_core::{Block, Cancel, Heuristic, Random, Search, Strategy, WinBlock};

use super::parse_error::ParseError;

/// How well the computer plays. It parses from its own name or its strategy's, in any case.
/// Stronger levels compare greater. Through serde it is its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// [`Random`]
    Easy,
    /// [`Block`]
    Medium,
    /// [`WinBlock`]
    Hard,
    /// [`Heuristic`]
    Expert,
    /// [`Search`], with traps
    Impossible,
}

struct Words {
    name: &'static str,
    title: &'static str,
    strategy: &'static str,
    description: &'static str,
}

impl Level {
    /// Every level, from the weakest up.
    pub const ALL: &[Level] =
        &[Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Impossible];

    fn words(self) -> Words {
        let [name, title, strategy, description] = match self {
            Level::Easy => ["easy", "Easy", "random", "plays anywhere"],
            Level::Medium => ["medium", "Medium", "block", "blocks your lines"],
            Level::Hard => ["hard", "Hard", "winblock", "wins when it can, and blocks"],
            Level::Expert => ["expert", "Expert", "heuristic", "also knows the good squares"],
            Level::Impossible => {
                ["impossible", "Impossible", "search", "sets traps, and never loses on 3x3"]
            }
        };
        Words { name, title, strategy, description }
    }

    /// How it plays, in a few words.
    pub fn description(self) -> &'static str {
        self.words().description
    }

    /// The strategy that plays it. `cancel` cuts short the levels that take time to think.
    pub fn strategy(self, cancel: Cancel) -> Box<dyn Strategy + Send> {
        match self {
            Level::Easy => Box::new(Random),
            Level::Medium => Box::new(Block),
            Level::Hard => Box::new(WinBlock),
            Level::Expert => Box::new(Heuristic),
            Level::Impossible => Box::new(Search::new().with_traps().with_cancel(cancel)),
        }
    }

    fn choices() -> String {
        Level::ALL.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().name)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Level, ParseError> {
        let word = text.trim().to_lowercase().replace(['-', '_'], "");
        let level = Level::ALL
            .iter()
            .find(|level| word == level.words().name || word == level.words().strategy);
        let refuse = || ParseError::not_a("level", text, &format!("choose {}", Level::choices()));
        level.copied().ok_or_else(refuse)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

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
    /// Every level from the weakest up, and then a person: the opponents that a frontend offers.
    pub fn all() -> impl Iterator<Item = Player> {
        Level::ALL.iter().copied().map(Player::Computer).chain([Player::Human])
    }

    /// Its name on a button: `Person`, or the level with a capital.
    pub fn title(self) -> &'static str {
        match self {
            Player::Human => "Person",
            Player::Computer(level) => level.words().title,
        }
    }

    /// How it plays, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Player::Human => "a person at this screen",
            Player::Computer(level) => level.description(),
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
        let advice = format!("choose human, {}", Level::choices());
        text.parse().map(Player::Computer).map_err(|_| ParseError::not_a("player", text, &advice))
    }
}
