//! The players and the board, while a person is still choosing them.

use tictactoe_core::{Mark, Rules};

use super::Controller;
use crate::model::{First, Name, Player, Settings};

/// How many matches back a form looks, so that thousands do not hold it up.
const LATELY: usize = 50;

/// The fields of a form that sets up a match. Its [`settings`](Setup::settings) go to
/// [`Action::Adopt`](crate::Action::Adopt).
///
/// A field that is `None` has not been chosen, and follows the others: the line and the opponent
/// suit the board, two people take turns to start, and a person goes before the computer.
///
/// ```
/// use tictactoe_match::{Level, Player, Settings, Setup};
///
/// let mut setup = Setup::of(&Settings::default());
/// setup.width = 15;
/// setup.height = 15;
/// assert_eq!(setup.settings().rules.line(), 5);
/// assert_eq!(setup.settings().o.player, Player::Computer(Level::Medium));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Who plays X, and who plays O.
    pub players: [Option<Player>; 2],
    /// Their names, as typed. One that is blank, or too long for a [`Name`], stands
    /// for the default.
    pub names: [String; 2],
    /// Who starts each game.
    pub first: Option<First>,
    /// How many columns the board has. With a size that no board has, it is 3×3.
    pub width: usize,
    /// How many rows it has.
    pub height: usize,
    /// How many in a row win. One that does not fit the board counts as not chosen.
    pub line: Option<usize>,
    /// A match by link stays one, as long as two people play.
    mine: Option<Mark>,
}

impl Setup {
    /// The form for `settings`. What is usual there counts as not chosen.
    pub fn of(settings: &Settings) -> Setup {
        let rules = settings.rules;
        let usual = Settings::new(rules);
        let player = |mark| unless_usual(settings.seat(mark).player, usual.seat(mark).player);
        let name = |mark| settings.seat(mark).name.as_ref().map_or(String::new(), Name::to_string);
        let has_usual_line = Rules::sized(rules.width(), rules.height()) == Ok(rules);
        Setup {
            players: [Mark::X, Mark::O].map(player),
            names: [Mark::X, Mark::O].map(name),
            first: unless_usual(settings.first, usual_first(settings)),
            width: rules.width(),
            height: rules.height(),
            line: (!has_usual_line).then_some(rules.line()),
            mine: settings.mine,
        }
    }

    /// What has been chosen, and for the rest what is usual.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::new(self.rules());
        for mark in [Mark::X, Mark::O] {
            let seat = settings.seat_mut(mark);
            seat.player = self.players[mark as usize].unwrap_or(seat.player);
            seat.name = self.names[mark as usize].parse().ok();
        }
        settings.first = self.first.unwrap_or(usual_first(&settings));
        settings.mine = self.mine.filter(|_| settings.has_two_people());
        settings
    }

    fn rules(&self) -> Rules {
        let chosen = self.line.and_then(|line| Rules::new(self.width, self.height, line).ok());
        chosen.or(Rules::sized(self.width, self.height).ok()).unwrap_or(Rules::CLASSIC)
    }
}

impl Controller {
    /// The form for the present match. It differs from [`Setup::of`] in one thing: a player who
    /// also played the latest match on another board counts as chosen, and so is still there when
    /// the form goes back to that board.
    pub fn setup(&self) -> Setup {
        let present = self.current().settings();
        let mut setup = Setup::of(present);
        let mut recent =
            self.recent().take(LATELY).flatten().filter(|recent| !recent.current().is_position());
        if let Some(other) = recent.find(|other| other.current().settings().rules != present.rules)
        {
            for mark in [Mark::X, Mark::O] {
                let player = present.seat(mark).player;
                if other.current().settings().seat(mark).player == player {
                    setup.players[mark as usize] = Some(player);
                }
            }
        }
        setup
    }
}

fn unless_usual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

fn usual_first(settings: &Settings) -> First {
    match (settings.x.player, settings.o.player) {
        (Player::Human, Player::Human) => First::Alternate,
        (_, Player::Human) => First::Always(Mark::O),
        _ => First::Always(Mark::X),
    }
}

/// `settings` with a person against `opponent`. A name does not pass between a person and the
/// computer.
pub(super) fn against(settings: &Settings, opponent: Player) -> Settings {
    let mut setup = Setup { mine: None, ..Setup::of(settings) };
    let theirs = opponents_mark(settings);
    for (mark, player) in [(theirs, opponent), (theirs.opponent(), Player::Human)] {
        setup.players[mark as usize] = Some(player);
        if (player == Player::Human) != settings.is_person(mark) {
            setup.names[mark as usize].clear();
        }
    }
    setup.settings()
}

/// `settings` with a person against a friend by link, who has no name yet.
pub(super) fn against_by_link(settings: &Settings) -> Settings {
    let theirs = opponents_mark(settings);
    let mut by_link = against(settings, Player::Human);
    by_link.seat_mut(theirs).name = None;
    Settings { first: First::Alternate, mine: Some(theirs.opponent()), ..by_link }
}

fn opponents_mark(settings: &Settings) -> Mark {
    settings.lone_computer().or(settings.mine.map(Mark::opponent)).unwrap_or(Mark::O)
}
