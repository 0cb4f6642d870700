use std::fmt;
use std::str::FromStr;

use tictactoe_core::{Mark, Rules, RulesError};

use super::level::Level;
use super::parse_error::ParseError;
use super::player::Player;
use crate::text::is_control;

/// What stays the same through a match. By default a person plays X against `hard` on 3×3.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The board.
    pub rules: Rules,
    /// Who starts each game.
    pub first: First,
    /// Who plays X.
    pub x: Seat,
    /// Who plays O.
    pub o: Seat,
    /// In a match [by link](crate::Controller::with_links) between two people, the mark that is
    /// played on this device. The friend's copy has the other.
    pub mine: Option<Mark>,
}

/// One side of a match.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Seat {
    /// Who makes the moves, unless a [program](crate::Controller::with_program) has the seat.
    pub player: Player,
    /// The name that was chosen, if any. [`Settings::name`] gives the one to show.
    pub name: Option<Name>,
    /// Whether an outside program has taken the seat. It is no [`Player`], so that no saved match
    /// can name one.
    pub(crate) is_program: bool,
}

impl Seat {
    pub(crate) fn new(player: Player, name: Option<Name>) -> Seat {
        Seat { player, name, is_program: false }
    }
}

impl Settings {
    /// The usual match on this board: a person starts as X against `hard`. Above 16 squares the
    /// opponent is `medium`, which a beginner sometimes beats there.
    pub fn new(rules: Rules) -> Settings {
        let level = if rules.area() > Level::SMALL_AREA { Level::Medium } else { Level::Hard };
        Settings {
            rules,
            first: First::Always(Mark::X),
            x: Seat::new(Player::Human, None),
            o: Seat::new(Player::Computer(level), None),
            mine: None,
        }
    }

    /// The side that plays `mark`.
    pub fn seat(&self, mark: Mark) -> &Seat {
        if mark == Mark::X { &self.x } else { &self.o }
    }

    /// The side that plays `mark`, to change.
    pub fn seat_mut(&mut self, mark: Mark) -> &mut Seat {
        if mark == Mark::X { &mut self.x } else { &mut self.o }
    }

    /// The computer's mark, if it plays against a person.
    pub fn lone_computer(&self) -> Option<Mark> {
        match (self.is_person(Mark::X), self.is_person(Mark::O)) {
            (true, false) => Some(Mark::O),
            (false, true) => Some(Mark::X),
            _ => None,
        }
    }

    /// Whom a person plays against: a level, or another person. `None` if no person plays, or a
    /// program does.
    pub fn opponent(&self) -> Option<Player> {
        match (self.x.player, self.o.player) {
            _ if self.has_program() => None,
            (Player::Human, opponent) | (opponent, Player::Human) => Some(opponent),
            _ => None,
        }
    }

    pub(crate) fn is_person(&self, mark: Mark) -> bool {
        self.seat(mark).player == Player::Human && !self.seat(mark).is_program
    }

    pub(crate) fn has_two_people(&self) -> bool {
        self.is_person(Mark::X) && self.is_person(Mark::O)
    }

    pub(crate) fn has_program(&self) -> bool {
        self.x.is_program || self.o.is_program
    }

    pub(crate) fn has_person(&self) -> bool {
        self.is_person(Mark::X) || self.is_person(Mark::O)
    }

    /// Whether a match goes on when `other` is chosen, as it does if nothing differs but one name
    /// and who starts.
    pub fn goes_on_as(&self, other: &Settings) -> bool {
        let keeps_name = |mark| self.name(mark) == other.name(mark);
        self.is_same_contest(other) && (keeps_name(Mark::X) || keeps_name(Mark::O))
    }

    /// A file spells out default names, and they should come back as defaults.
    pub(crate) fn without_default_names(mut self) -> Settings {
        for mark in [Mark::X, Mark::O] {
            let default = self.default_name(mark);
            self.seat_mut(mark).name.take_if(|name| name.as_ref() == default);
        }
        self
    }

    /// Whether the board is the same, and what plays on each side. Names, who starts and which
    /// mark is mine may differ.
    pub(crate) fn is_same_contest(&self, other: &Settings) -> bool {
        let side = |seat: &Seat| (seat.player, seat.is_program);
        self.rules == other.rules
            && side(&self.x) == side(&other.x)
            && side(&self.o) == side(&other.o)
    }

    /// Whether nothing differs but who starts.
    pub(crate) fn has_same_players_and_board(&self, other: &Settings) -> bool {
        let keeps_name = |mark| self.name(mark) == other.name(mark);
        self.is_same_contest(other)
            && self.mine == other.mine
            && keeps_name(Mark::X)
            && keeps_name(Mark::O)
    }

    /// The chosen name, or else the [default](Settings::default_name).
    pub fn name(&self, mark: Mark) -> &str {
        self.seat(mark).name.as_ref().map_or(self.default_name(mark), Name::as_ref)
    }

    /// `Player` or `Computer`, with the mark added if both sides are of one kind. By link, the
    /// other side is `Friend`.
    pub fn default_name(&self, mark: Mark) -> &'static str {
        if let Some(mine) = self.mine {
            return if mark == mine { "Player" } else { "Friend" };
        }
        let are_of_one_kind = self.lone_computer().is_none();
        match (self.is_person(mark), mark) {
            (true, Mark::X) if are_of_one_kind => "Player X",
            (true, Mark::O) if are_of_one_kind => "Player O",
            (true, _) => "Player",
            (false, Mark::X) if are_of_one_kind => "Computer X",
            (false, Mark::O) if are_of_one_kind => "Computer O",
            (false, _) => "Computer",
        }
    }

    /// The name, and what plays under it unless a person does: `Ada`, `Computer (hard)`.
    pub fn describe(&self, mark: Mark) -> String {
        let name = self.name(mark);
        match self.seat(mark).player {
            _ if self.seat(mark).is_program => format!("{name} (a program)"),
            Player::Human => name.to_owned(),
            Player::Computer(level) => format!("{name} ({})", level.title().to_lowercase()),
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new(Rules::CLASSIC)
    }
}

/// A player's name, in any script. Parsing turns control characters into spaces.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 40;

    /// As much of the end of `text` as fits, since that is where a command has its file.
    pub(crate) fn from_end_of(text: &str) -> Option<Name> {
        const CUT: &str = "...";
        match text.chars().count().saturating_sub(Name::MAX_CHARS) {
            0 => text.parse().ok(),
            excess => {
                let end: String = text.chars().skip(excess + CUT.len()).collect();
                format!("{CUT}{end}").parse().ok()
            }
        }
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Name, ParseError> {
        let name = text.replace(is_control, " ").trim().to_owned();
        match name.chars().count() {
            1..=Name::MAX_CHARS => Ok(Name(name)),
            count => Err(ParseError(format!(
                "a name takes 1 to {} characters, and this has {count}",
                Name::MAX_CHARS
            ))),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Who starts each game. It prints and parses as `X`, `O` or `alternate`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// This mark starts every game.
    Always(Mark),
    /// X starts the match, and the start changes sides after each finished game.
    Alternate,
}

impl FromStr for First {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<First, ParseError> {
        match text.parse() {
            Ok(mark) => Ok(First::Always(mark)),
            _ if text.trim().eq_ignore_ascii_case("alternate") => Ok(First::Alternate),
            _ => Err(ParseError::not_a("first mover", text, "choose x, o or alternate")),
        }
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            First::Always(mark) => mark.fmt(f),
            First::Alternate => f.pad("alternate"),
        }
    }
}

/// A board's width and height. It parses from `4`, `4x5` or `4×5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size(Rules);

impl Size {
    pub(crate) fn of(rules: Rules) -> Size {
        Size(Rules::sized(rules.width(), rules.height()).unwrap_or(rules))
    }

    /// The rules for this size, with the default line unless one is given.
    ///
    /// # Errors
    ///
    /// If the line does not fit.
    pub fn rules(self, line: Option<usize>) -> Result<Rules, RulesError> {
        line.map_or(Ok(self.0), |line| Rules::new(self.0.width(), self.0.height(), line))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(Rules::CLASSIC)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Size, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let (Ok(width), Ok(height)) = (width.trim().parse(), height.trim().parse()) else {
            return Err(ParseError::not_a("size", text, "write 4 or 4x5, with sides of 1 to 20"));
        };
        Rules::sized(width, height).map(Size).map_err(|error| ParseError(error.to_string()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.0.width(), self.0.height()))
    }
}
