//! The players and the board, while a person is still choosing them.

use tictactoe_core::{Mark, Rules};
use tictactoe_match::{First, Player, Settings};

/// The fields of the form. Nothing reaches the match until it is confirmed.
///
/// A field that is `None` has not been chosen, and follows the others.
#[derive(Debug)]
pub struct Setup {
    /// For X and then O.
    pub players: [Option<Player>; 2],
    /// As typed, for X and then O. A blank one stands for the default.
    pub names: [String; 2],
    pub first: Option<First>,
    pub width: usize,
    pub height: usize,
    pub line: Option<usize>,
}

impl Setup {
    /// What is usual in `settings` counts as not chosen.
    pub fn of(settings: &Settings) -> Setup {
        let (rules, usual) = (settings.rules, Settings::new(settings.rules));
        let (width, height) = (rules.width(), rules.height());
        let seats = [Mark::X, Mark::O].map(|mark| (settings.seat(mark), usual.seat(mark)));
        Setup {
            players: seats.map(|(seat, usual)| Some(seat.player).filter(|&p| p != usual.player)),
            names: seats.map(|(seat, _)| seat.name.as_ref().map_or(String::new(), <_>::to_string)),
            first: Some(settings.first).filter(|&first| first != settings.usual_first()),
            width,
            height,
            line: (Rules::sized(width, height) != Ok(rules)).then_some(rules.line()),
        }
    }

    /// The chosen board, with the default line if the chosen one does not fit.
    pub fn rules(&self) -> Rules {
        let chosen = self.line.and_then(|line| Rules::new(self.width, self.height, line).ok());
        chosen.or(Rules::sized(self.width, self.height).ok()).unwrap_or(Rules::CLASSIC)
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::new(self.rules());
        for (index, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
            let seat = settings.seat_mut(mark);
            seat.player = self.players[index].unwrap_or(seat.player);
            seat.name = self.names[index].parse().ok();
        }
        settings.first = self.first.unwrap_or(settings.usual_first());
        settings
    }
}

/// `settings` with a person against `opponent`. A name does not pass between a person and the
/// computer.
pub fn against(settings: &Settings, opponent: Player) -> Settings {
    let (mut setup, theirs) = (Setup::of(settings), settings.lone_computer().unwrap_or(Mark::O));
    for (mark, player) in [(theirs, opponent), (theirs.opponent(), Player::Human)] {
        setup.players[mark as usize] = Some(player);
        if (player == Player::Human) != (settings.seat(mark).player == Player::Human) {
            setup.names[mark as usize].clear();
        }
    }
    setup.settings()
}
