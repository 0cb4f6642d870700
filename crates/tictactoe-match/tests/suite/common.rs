//! A frontend that does its thinking in line.

mod keeping;

use tictactoe_core::{Cancel, Dice};
use tictactoe_match::{Action, Controller, Match, Session, Settings, Setup};

pub use keeping::*;

/// A match on 3×3 between these players, which X starts.
pub fn between(x: &str, o: &str) -> Controller {
    let mut settings = Settings::default();
    settings.x.player = x.parse().unwrap();
    settings.o.player = o.parse().unwrap();
    with(settings)
}

pub fn with(settings: Settings) -> Controller {
    Controller::new(Session::new(Match::new(settings), Dice::seeded(1)))
}

/// Two people who have done as `script` says.
pub fn two_people(script: &str) -> Controller {
    let mut controller = between("human", "human");
    act(&mut controller, script);
    controller
}

/// Applies each word of `script`: a square, an opponent, `undo`, `redo` or `new`. At `think`, it
/// runs jobs until there is none.
#[track_caller]
pub fn act(controller: &mut Controller, script: &str) {
    for word in script.split_whitespace() {
        let action = match word {
            "think" => {
                think(controller);
                continue;
            }
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            "new" => Action::NewGame,
            _ => word.parse().map(Action::Play).or(word.parse().map(Action::Against)).unwrap(),
        };
        controller.apply(action).unwrap();
    }
}

pub fn think(controller: &mut Controller) {
    while let Some(job) = controller.job() {
        assert!(controller.accept(job.run(Cancel::new())));
    }
}

/// The moves on show.
pub fn moves(controller: &Controller) -> String {
    controller.shown().to_string()
}

/// The text of the notices since the last action.
pub fn notices(controller: &mut Controller) -> String {
    Vec::from_iter(controller.take_notices().into_iter().map(|notice| notice.text)).join(" ")
}

/// Why `action` is refused, having checked that it changes nothing.
#[track_caller]
pub fn refusal(controller: &mut Controller, action: Action) -> String {
    let before = (controller.current().clone(), controller.status());
    let refusal = controller.apply(action).unwrap_err();
    assert_eq!((controller.current().clone(), controller.status()), before);
    refusal.to_string()
}

pub const X_WINS: &str = "a1 a2 b1 b2 c1";

/// Fills in the form for the players and the board.
pub fn choose(controller: &mut Controller, change: impl FnOnce(&mut Setup)) {
    let mut setup = controller.setup();
    change(&mut setup);
    controller.apply(Action::Adopt(setup.settings())).unwrap();
}

pub fn enter_names(controller: &mut Controller, names: [&str; 2]) {
    choose(controller, |setup| setup.names = names.map(String::from));
}
