//! The commands, each with its name and its key.

use eframe::egui::Key;
use tictactoe_match::text::is_numbered;
use tictactoe_match::{Action, Step};

use crate::desktop::Purpose;
use crate::state::State;

/// What a button or a key sets off.
#[derive(Debug, Clone)]
#[expect(clippy::large_enum_variant, reason = "there is one for each press, and never many")]
pub enum Control {
    Do(Action),
    /// Plays the square whose name has been typed.
    PlayTyped,
    Choose(Purpose),
    Setup,
    Recent,
    Theme,
}

impl Control {
    pub fn is_allowed(&self, state: &State) -> bool {
        match self {
            Control::Do(action) => state.controller.allows(action),
            Control::PlayTyped => state.controller.is_persons_turn(),
            Control::Choose(_) => !state.is_choosing_file(),
            Control::Setup | Control::Recent | Control::Theme => true,
        }
    }
}

pub struct Command {
    pub name: &'static str,
    /// No command has A, B or C, which start the names of the squares of 3×3.
    pub key: Key,
    pub control: Control,
}

const fn command(name: &'static str, key: Key, control: Control) -> Command {
    Command { name, key, control }
}

pub static IN_VIEW: [Command; 3] = [
    command("Undo", Key::U, Control::Do(Action::Undo)),
    command("Hint", Key::H, Control::Do(Action::Hint)),
    command("New game", Key::N, Control::Do(Action::NewGame)),
];

pub static IN_MENU: [Command; 9] = [
    command("Redo", Key::R, Control::Do(Action::Redo)),
    command("Computer starts", Key::G, Control::Do(Action::ComputerStarts)),
    command("Look back", Key::PageUp, Control::Do(Action::Step(Step::Back))),
    command("Next mistake", Key::M, Control::Do(Action::Step(Step::Mistake))),
    command("Recent matches", Key::L, Control::Recent),
    command("Setup", Key::P, Control::Setup),
    command("Open", Key::O, Control::Choose(Purpose::Open)),
    command("Save", Key::S, Control::Choose(Purpose::Save)),
    command("Light or dark", Key::T, Control::Theme),
];

pub static IN_REPLAY: [Command; 4] = [
    command("Back to the start", Key::Home, Control::Do(Action::Step(Step::Start))),
    command("Step back", Key::PageUp, Control::Do(Action::Step(Step::Back))),
    command("Step forward", Key::PageDown, Control::Do(Action::Step(Step::Forward))),
    command("Forward to the present", Key::End, Control::Do(Action::Step(Step::Present))),
];

pub fn with_key(key: Key) -> Option<&'static Command> {
    IN_VIEW.iter().chain(&IN_MENU).chain(&IN_REPLAY).find(|command| command.key == key)
}

impl Command {
    /// Beyond 3×3 any letter may start a square's name, so there a command's letter needs Ctrl.
    pub fn needs_ctrl(&self, state: &State) -> bool {
        character(self.key).is_some() && !is_numbered(state.controller.shown().board().rules())
    }

    pub fn shortcut(&self, state: &State) -> String {
        format!("{}{}", if self.needs_ctrl(state) { "Ctrl+" } else { "" }, self.key.name())
    }
}

/// The letter or digit on `key`.
pub fn character(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}
