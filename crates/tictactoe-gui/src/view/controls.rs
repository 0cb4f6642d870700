//! The buttons, each with its key, and the choice of opponent.

use eframe::egui::{FontId, Key, Ui};
use tictactoe_match::{Level, Player};

use super::keys::{character, is_numbered};
use super::layout::Layout;
use super::row::{self, Item, Kind};
use super::score::describe;
use crate::action::{Action, Purpose, Step};
use crate::setup::against;
use crate::state::State;

/// What a button or a key sets off.
#[derive(Debug, Clone)]
pub enum Control {
    Do(Action),
    Setup,
    Theme,
}

pub struct Button {
    /// For screen readers and the tooltip.
    name: &'static str,
    /// Shown instead of the name.
    sign: Option<&'static str>,
    pub key: Key,
    /// The key that works with Ctrl.
    pub ctrl_key: Key,
    pub control: Control,
}

impl Button {
    const fn new(name: &'static str, key: Key, control: Control) -> Button {
        // Ctrl+C copies, and must not end a game.
        let ctrl_key = if matches!(key, Key::C) { Key::G } else { key };
        Button { name, sign: None, key, ctrl_key, control }
    }

    const fn step(name: &'static str, sign: &'static str, key: Key, step: Step) -> Button {
        Button::new(name, key, Control::Do(Action::Step(step))).shown_as(sign)
    }

    const fn shown_as(mut self, sign: &'static str) -> Button {
        self.sign = Some(sign);
        self
    }

    fn item(&self, state: &State) -> Item<Control> {
        // Of the built-in fonts, only the monospaced one has the signs.
        let (face, font) = match self.sign {
            Some(sign) => (sign, FontId::monospace(15.0)),
            None => (self.name, FontId::proportional(14.0)),
        };
        let key = match character(self.key) {
            Some(_) if !is_numbered(state.current().settings().rules) => {
                format!("Ctrl+{}", self.ctrl_key.name())
            }
            _ => self.key.name().to_owned(),
        };
        let kind = match &self.control {
            Control::Do(action) if !state.allows(action) => Kind::Disabled,
            _ => Kind::Enabled,
        };
        let (name, tooltip) = (self.name.to_owned(), Some(format!("{} ({key})", self.name)));
        Item { face: face.to_owned(), font, name, tooltip, kind, value: self.control.clone() }
    }
}

/// In groups of four: the game, the replay and the match.
pub static BUTTONS: [Button; 12] = [
    Button::new("New game", Key::N, Control::Do(Action::NewGame)),
    Button::new("Computer starts", Key::C, Control::Do(Action::ComputerStarts)),
    Button::new("Undo", Key::U, Control::Do(Action::Undo)),
    Button::new("Hint", Key::H, Control::Do(Action::Hint)),
    Button::step("Back to the start", "◄◄", Key::Home, Step::Start),
    Button::step("Step back", "◄", Key::PageUp, Step::Back),
    Button::step("Step forward", "►", Key::PageDown, Step::Forward),
    Button::step("Forward to the present", "►►", Key::End, Step::Present),
    Button::new("Setup", Key::P, Control::Setup),
    Button::new("Open", Key::O, Control::Do(Action::Choose(Purpose::Open))),
    Button::new("Save", Key::S, Control::Do(Action::Choose(Purpose::Save))),
    Button::new("Light or dark", Key::T, Control::Theme).shown_as("◑"),
];

pub fn show(ui: &mut Ui, state: &State, layout: Layout) -> Option<Control> {
    // Beside the board, the replay's buttons come right under the list of moves.
    let rows: &[_] = if layout.is_roomy() { &[4..8, 0..4, 8..12] } else { &[0..4, 4..12] };
    ui.add_space(6.0);
    rows.iter().fold(None, |pressed, row| {
        let items = BUTTONS[row.clone()].iter().map(|button| button.item(state));
        pressed.or(row::show(ui, items, 30.0))
    })
}

/// Every level and a friend. A press starts a match against that one.
pub fn opponents(ui: &mut Ui, state: &State) -> Option<Control> {
    let settings = state.current().settings();
    // Between two computers none is chosen.
    let present = match (settings.x.player, settings.o.player) {
        (Player::Human, opponent) | (opponent, Player::Human) => Some(opponent),
        _ => None,
    };
    let item = |player, face: String, about| Item {
        name: format!("Play against {face}"),
        tooltip: Some(format!("Play against {face}: {about}")),
        ..Item::choice(face, Some(player), &present)
    };
    let levels = Level::ALL.iter().map(|&level| {
        item(Player::Computer(level), describe(Player::Computer(level)), level.description())
    });
    let friend = item(Player::Human, "Friend".to_owned(), "two people at this window");
    let chosen = row::show(ui, levels.chain([friend]), 28.0).flatten()?;
    Some(Control::Do(Action::Adopt(against(settings, chosen))))
}
