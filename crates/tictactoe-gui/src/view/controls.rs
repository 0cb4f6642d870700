//! The buttons, the menu, and the choice of opponent.

use eframe::egui::{Button, FontId, Id, Popup, Response, Ui};
use tictactoe_match::{Action, Player};

use super::commands::{Command, Control, IN_MENU, IN_REPLAY, IN_VIEW};
use super::row;
use crate::state::State;

/// The commands that are always in view, and the menu of the others.
pub fn show(ui: &mut Ui, state: &State) -> Option<Control> {
    ui.add_space(6.0);
    let faces = Vec::from_iter(IN_VIEW.iter().map(|command| command.name).chain(["Menu"]));
    let mut in_menu = None;
    let pressed = row::show(ui, &faces, FontId::proportional(14.0), |ui, index| {
        if let Some(command) = IN_VIEW.get(index) {
            return button(ui, command.name, command, state);
        }
        let opener = ui.add(Button::new(faces[index]).frame_when_inactive(false));
        Popup::menu(&opener).show(|ui| in_menu = menu(ui, state));
        opener
    });
    in_menu.or_else(|| Some(IN_VIEW.get(pressed?)?.control.clone()))
}

fn menu(ui: &mut Ui, state: &State) -> Option<Control> {
    ui.set_min_width(180.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
    let mut chosen = None;
    for command in &IN_MENU {
        let entry = Button::new(command.name).shortcut_text(command.shortcut(state));
        let entry = ui.add_enabled(command.control.is_allowed(state), entry);
        if entry.accessible_name(command.name).clicked() {
            chosen = Some(command.control.clone());
            // Only a mouse click closes the menu by itself.
            ui.close();
        }
    }
    chosen
}

/// Every level and a friend, or in a replay the buttons that step through it.
pub fn opponents_or_steps(ui: &mut Ui, state: &State) -> Option<Control> {
    // The steps stay while the pointer is on them, or one click too many would change the match.
    let id = Id::unique("has steps");
    let place = ui.cursor().with_max_y(ui.cursor().top() + row::HEIGHT);
    let is_held =
        ui.data(|data| data.get_temp(id)) == Some(true) && ui.rect_contains_pointer(place);
    let has_steps = state.controller.is_replaying() || is_held;
    ui.data_mut(|data| data.insert_temp(id, has_steps));
    if has_steps {
        // Of the built-in fonts, only the monospaced one has these signs.
        let signs = ["◄◄", "◄", "►", "►►"];
        let add = |ui: &mut Ui, index| button(ui, signs[index], &IN_REPLAY[index], state);
        let pressed = row::show(ui, &signs, FontId::monospace(14.0), add)?;
        return Some(IN_REPLAY[pressed].control.clone());
    }
    let face = |player: Player| if player == Player::Human { "Friend" } else { player.title() };
    let opponents = Vec::from_iter(Player::all().map(|player| (face(player), player)));
    let settings = state.controller.current().settings();
    let chosen = row::choose(ui, &opponents, settings.opponent(), |button, face, player| {
        let name = format!("Play against {face}");
        let tooltip = format!("{name} ({})", player.description(settings.rules));
        button.on_hover_text(tooltip).accessible_name(name)
    })?;
    Some(Control::Do(Action::Against(chosen)))
}

fn button(ui: &mut Ui, face: &str, command: &Command, state: &State) -> Response {
    let tooltip = format!("{} ({})", command.name, command.shortcut(state));
    let button = ui.add_enabled(command.control.is_allowed(state), Button::new(face));
    button.on_hover_text(tooltip).accessible_name(command.name)
}
