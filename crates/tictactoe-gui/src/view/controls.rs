//! The buttons, each with its key.

use eframe::egui::{self, FontId, Key, Label, RichText, Ui, vec2};

use super::theme::text_width;
use crate::action::{Action, Purpose, Step};
use crate::state::{State, file_name};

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
    pub control: Control,
}

impl Button {
    const fn new(name: &'static str, key: Key, action: Action) -> Button {
        Button { name, sign: None, key, control: Control::Do(action) }
    }

    const fn step(name: &'static str, sign: &'static str, key: Key, step: Step) -> Button {
        Button { name, sign: Some(sign), key, control: Control::Do(Action::Step(step)) }
    }

    /// Of the built-in fonts, only the monospaced one has the signs.
    fn face(&self) -> (&'static str, FontId) {
        match self.sign {
            Some(sign) => (sign, FontId::monospace(15.0)),
            None => (self.name, FontId::proportional(14.0)),
        }
    }
}

/// In groups of four: the game, the replay and the match.
pub static BUTTONS: [Button; 12] = [
    Button::new("New game", Key::N, Action::NewGame),
    Button::new("Computer starts", Key::C, Action::ComputerStarts),
    Button::new("Undo", Key::U, Action::Undo),
    Button::new("Hint", Key::H, Action::Hint),
    Button::step("Back to the start", "◄◄", Key::Home, Step::Start),
    Button::step("Step back", "◄", Key::PageUp, Step::Back),
    Button::step("Step forward", "►", Key::PageDown, Step::Forward),
    Button::step("Forward to the present", "►►", Key::End, Step::Present),
    Button { name: "Setup", sign: None, key: Key::P, control: Control::Setup },
    Button::new("Open", Key::O, Action::Choose(Purpose::Open)),
    Button::new("Save", Key::S, Action::Choose(Purpose::Save)),
    Button { name: "Light or dark", sign: Some("◑"), key: Key::T, control: Control::Theme },
];

/// The buttons in two rows, to go under the board.
pub fn bar(ui: &mut Ui, state: &State) -> Option<Control> {
    ui.spacing_mut().item_spacing.x = 4.0;
    let (game, rest) = BUTTONS.split_at(4);
    row(ui, state, game, 30.0).or(row(ui, state, rest, 30.0))
}

/// The buttons under captions, to go at the foot of the panel beside the board.
pub fn column(ui: &mut Ui, state: &State) -> Option<Control> {
    const HEIGHT: f32 = 34.0;
    const CAPTION: f32 = 24.0;
    let needed = 4.0 * HEIGHT + 2.0 * CAPTION + 6.0 * ui.spacing().item_spacing.y;
    ui.add_space((ui.available_height() - needed).max(0.0));

    let rules = state.current().settings().rules;
    let mut about = format!("{}×{}, {} in a row", rules.width(), rules.height(), rules.line());
    if let Some(path) = state.path() {
        about += &format!(" · {}", file_name(path));
    }
    let caption = |ui: &mut Ui, text: &str| {
        ui.add_space(CAPTION - 14.0);
        ui.add(Label::new(RichText::new(text).size(12.0).weak()).truncate());
    };
    let game = row(ui, state, &BUTTONS[..2], HEIGHT).or(row(ui, state, &BUTTONS[2..4], HEIGHT));
    caption(ui, "Replay");
    let replay = row(ui, state, &BUTTONS[4..8], HEIGHT);
    caption(ui, &about);
    game.or(replay).or(row(ui, state, &BUTTONS[8..], HEIGHT))
}

/// Buttons that fill the width: all alike if their words allow, or else with equal padding.
fn row(ui: &mut Ui, state: &State, buttons: &[Button], height: f32) -> Option<Control> {
    let texts: Vec<f32> =
        buttons.iter().map(Button::face).map(|(face, font)| text_width(ui, face, font)).collect();
    let count = buttons.len() as f32;
    let room = ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0);
    let padding = (room - texts.iter().sum::<f32>()) / count;
    let are_alike = texts.iter().all(|text| text + 16.0 <= room / count);

    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        for (button, text) in buttons.iter().zip(texts) {
            let (face, font) = button.face();
            let width = if are_alike { room / count } else { (text + padding).max(0.0) };
            let is_enabled = match &button.control {
                Control::Do(action) => state.allows(action),
                Control::Setup | Control::Theme => true,
            };
            let add = |ui: &mut Ui| {
                ui.add_sized(vec2(width, height), egui::Button::new(RichText::new(face).font(font)))
            };
            let response = ui.add_enabled(is_enabled, add);
            let response =
                response.on_hover_text(format!("{} ({})", button.name, button.key.name()));
            if response.accessible_name(button.name).clicked() {
                pressed = Some(button.control.clone());
            }
        }
    });
    pressed
}
