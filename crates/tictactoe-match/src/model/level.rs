//! The computer's levels, by name and by number.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tictactoe_core::{
    Block, Board, Cancel, Chances, Dice, Heuristic, Random, Rules, Search, Skill, Square,
    SquareSet, Strategy, WinBlock,
};

use super::parse_error::ParseError;

/// How the computer plays. It parses from its name in any case, or a number: `7` or `level 7`.
/// Through serde it is that text. Of the five in [`ALL`](Level::ALL), the stronger compare greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// [`Random`] up to 16 squares, and [`Skill`] 2 above
    Easy,
    /// [`Block`], or [`Skill`] 4
    Medium,
    /// [`WinBlock`], or [`Skill`] 6
    Hard,
    /// [`Heuristic`], or [`Skill`] 8
    Expert,
    /// [`Search`] with traps, which is [`Skill`] 10
    Impossible,
    /// A [`Skill`] from 1 to 9. Parse its number to make one.
    #[non_exhaustive]
    Skill(u8),
    /// [`Random`], on any board
    Random,
    /// [`Block`], on any board
    Block,
    /// [`WinBlock`], on any board
    WinBlock,
    /// [`Heuristic`], on any board
    Heuristic,
    /// [`Search`], with no traps
    Search,
}

const STRATEGIES: [Level; 5] =
    [Level::Random, Level::Block, Level::WinBlock, Level::Heuristic, Level::Search];
const SKILL_TITLES: [&str; 9] = [
    "Level 1", "Level 2", "Level 3", "Level 4", "Level 5", "Level 6", "Level 7", "Level 8",
    "Level 9",
];

impl Level {
    /// The five that a frontend offers, from the weakest up.
    pub const ALL: &[Level] =
        &[Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Impossible];

    /// Up to this many squares, the simple strategies make fair opponents. Above it a plain straight
    /// line beats most of them.
    pub(crate) const SMALL_AREA: usize = 16;

    /// What may be typed, for a list of choices.
    pub(super) const CHOICES: &str = "easy, medium, hard, expert, impossible, 1 to 10";

    /// Its name on a button.
    pub(super) fn title(self) -> &'static str {
        match self {
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
            Level::Expert => "Expert",
            Level::Impossible => "Impossible",
            Level::Skill(number) => SKILL_TITLES[usize::from(number) - 1],
            Level::Random => "Random",
            Level::Block => "Block",
            Level::WinBlock => "WinBlock",
            Level::Heuristic => "Heuristic",
            Level::Search => "Search",
        }
    }

    /// How it plays this board, in a few words.
    pub fn description(self, rules: Rules) -> &'static str {
        let is_small = rules.area() <= Level::SMALL_AREA;
        match self {
            Level::Easy if is_small => "overlooks your threats",
            Level::Easy => "level 2: overlooks your threats",
            Level::Medium if is_small => "blocks your lines",
            Level::Medium => "level 4: stops your threats, but makes no plan",
            Level::Hard if is_small => "wins when it can, and blocks",
            Level::Hard => "level 6: looks a few moves ahead",
            Level::Expert if is_small => "also knows the good squares",
            Level::Expert => "level 8: looks far ahead, and seldom slips",
            Level::Impossible if is_small => "looks ahead, and never loses on 3x3",
            Level::Impossible => "level 10: the strongest",
            Level::Skill(_) => "one of ten steps of strength",
            _ => "one of the library's strategies",
        }
    }

    /// The strategy that plays it. `cancel` cuts short the levels that take time to think.
    pub fn strategy(self, cancel: Cancel) -> Box<dyn Strategy + Send> {
        let skill =
            |number| Skill::new(number).expect("it is from 1 to 10").with_cancel(cancel.clone());
        match self {
            Level::Easy => Box::new(BySize { small: Random, large: skill(2) }),
            Level::Medium => Box::new(BySize { small: Block, large: skill(4) }),
            Level::Hard => Box::new(BySize { small: WinBlock, large: skill(6) }),
            Level::Expert => Box::new(BySize { small: Heuristic, large: skill(8) }),
            Level::Impossible => Box::new(Search::new().with_traps().with_cancel(cancel)),
            Level::Skill(number) => Box::new(skill(number)),
            Level::Random => Box::new(Random),
            Level::Block => Box::new(Block),
            Level::WinBlock => Box::new(WinBlock),
            Level::Heuristic => Box::new(Heuristic),
            Level::Search => Box::new(Search::new().with_cancel(cancel)),
        }
    }
}

/// One strategy for small boards, and another for the rest.
struct BySize<S> {
    small: S,
    large: Skill,
}

impl<S: Strategy> BySize<S> {
    fn on(&mut self, board: &Board) -> &mut dyn Strategy {
        if board.rules().area() <= Level::SMALL_AREA { &mut self.small } else { &mut self.large }
    }
}

impl<S: Strategy> Strategy for BySize<S> {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        self.on(board).candidates(board)
    }

    fn chances(&mut self, board: &Board) -> Chances {
        self.on(board).chances(board)
    }

    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        self.on(board).choose(board, dice)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Skill(number) => f.pad(&number.to_string()),
            _ => f.pad(&self.title().to_lowercase()),
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Level, ParseError> {
        let word = text.trim().to_ascii_lowercase();
        match word.strip_prefix("level").unwrap_or(&word).trim_start().parse() {
            Ok(number @ 1..=9) => return Ok(Level::Skill(number)),
            Ok(10) => return Ok(Level::Impossible),
            _ => {}
        }
        let word = word.replace(['-', '_'], "");
        let mut named = Level::ALL.iter().copied().chain(STRATEGIES);
        let refuse = || ParseError::not_a("level", text, &format!("choose {}", Level::CHOICES));
        named.find(|level| level.title().eq_ignore_ascii_case(&word)).ok_or_else(refuse)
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
