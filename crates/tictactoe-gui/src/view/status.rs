//! The status line and the message under it.

use eframe::egui::accesskit::Live;
use eframe::egui::{Align, Button, Layout, Response, RichText, TextStyle, Ui, vec2};
use tictactoe_match::{Action, Status, Step};

use super::shapes;
use super::theme::{Palette, text_width};
use crate::state::State;

/// Returns the action of a button here that was pressed.
pub fn show(ui: &mut Ui, state: &State, typed: &str) -> Option<Action> {
    let palette = Palette::of(ui);
    let status = state.controller.status();
    let mut pressed = None;
    let size = vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if let Some((words, action)) = &status.offer {
            let colour = status.mark.map_or(palette.text, |mark| palette.mark(mark));
            let offer = Button::new(RichText::new(words).color(palette.surface)).fill(colour);
            pressed = ui.add(offer).clicked().then(|| action.clone());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| headline(ui, &status));
    });

    // There is always a sentence here, so that a short message moves nothing.
    let (text, colour) = if !typed.is_empty() {
        (format!("Square {typed}_  Enter plays it, and Escape clears it."), palette.text)
    } else if state.message.is_empty() {
        (status.remark, palette.text)
    } else {
        (state.message.clone(), if state.is_problem { palette.problem } else { palette.text })
    };
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        announce(&ui.label(RichText::new(text).color(colour)));
        let review = Action::Step(Step::Mistake);
        let is_waiting = state.controller.allows(&review) && !state.controller.is_replaying();
        if is_waiting && ui.link("Review").clicked() {
            pressed = Some(review);
        }
    });
    pressed
}

fn headline(ui: &mut Ui, status: &Status) {
    if let Some(mark) = status.mark {
        shapes::inline_mark(ui, mark, 19.0);
        ui.add_space(2.0);
    }
    // A long name gives way, so that the news always shows.
    let font = TextStyle::Heading.resolve(ui.style());
    let mut name = status.name.clone();
    let mut text = status.to_string();
    while text_width(ui, &text, font.clone()) > ui.available_width() && name.pop().is_some() {
        text = format!("{name}…{}", status.news);
    }
    announce(&ui.heading(text));
}

/// Has screen readers speak the label whenever it changes.
fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
