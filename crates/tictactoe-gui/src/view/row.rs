//! Rows of buttons that fill the width.

use eframe::egui::{Button, FontId, Response, RichText, Ui, vec2};
use tictactoe_core::Mark;

use super::theme::{Palette, text_width};

const GAP: f32 = 4.0;
pub const HEIGHT: f32 = 28.0;

/// Has `add` add a button for each of the `faces`, all with the same padding. Returns the index of
/// the one that was pressed.
pub fn show(
    ui: &mut Ui,
    faces: &[&str],
    font: FontId,
    mut add: impl FnMut(&mut Ui, usize) -> Response,
) -> Option<usize> {
    let widths = Vec::from_iter(faces.iter().map(|face| text_width(ui, face, font.clone())));
    let spare = ui.available_width() + GAP - widths.iter().sum::<f32>();
    let padding = (spare / faces.len() as f32 - GAP).max(0.0);
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.style_mut().override_font_id = Some(font);
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 0.0;
        for (index, width) in widths.into_iter().enumerate() {
            if ui.add_sized(vec2(width + padding, HEIGHT), |ui: &mut Ui| add(ui, index)).clicked() {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// A row of choices, of which only the `present` one has a colour. `explain` may add to each.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    choices: &[(&str, T)],
    present: Option<T>,
    explain: impl Fn(Response, &str, T) -> Response,
) -> Option<T> {
    let palette = Palette::of(ui);
    let faces = Vec::from_iter(choices.iter().map(|&(face, _)| face));
    let pressed = show(ui, &faces, FontId::proportional(13.0), |ui, index| {
        let (face, value) = choices[index];
        let button = if present == Some(value) {
            let face = RichText::new(face).color(palette.surface);
            Button::selectable(true, face).fill(palette.mark(Mark::X))
        } else {
            Button::selectable(false, face)
        };
        explain(ui.add(button.corner_radius(HEIGHT / 2.0)), face, value)
    });
    Some(choices[pressed?].1)
}
