//! A row of buttons that fills the width.

use eframe::egui::{Button, FontId, RichText, Ui, vec2};

use super::theme::text_width;

pub struct Item<T> {
    pub face: String,
    pub font: FontId,
    /// For screen readers.
    pub name: String,
    pub tooltip: Option<String>,
    pub kind: Kind,
    /// What pressing it returns.
    pub value: T,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Enabled,
    Disabled,
    /// The one that holds, among choices.
    Chosen,
    /// One of the other choices.
    Offered,
}

impl<T: PartialEq> Item<T> {
    pub fn choice(face: impl Into<String>, value: T, chosen: &T) -> Item<T> {
        let (face, kind) =
            (face.into(), if value == *chosen { Kind::Chosen } else { Kind::Offered });
        Item {
            name: face.clone(),
            face,
            font: FontId::proportional(13.0),
            tooltip: None,
            kind,
            value,
        }
    }
}

/// The buttons are all alike if their words allow, or else have equal padding.
pub fn show<T>(ui: &mut Ui, items: impl IntoIterator<Item = Item<T>>, height: f32) -> Option<T> {
    const GAP: f32 = 4.0;
    let items: Vec<_> = items.into_iter().collect();
    let texts: Vec<_> =
        items.iter().map(|item| text_width(ui, &item.face, item.font.clone())).collect();
    let count = items.len() as f32;
    let room = ui.available_width() - GAP * (count - 1.0);
    let padding = (room - texts.iter().sum::<f32>()) / count;
    let are_alike = texts.iter().all(|text| text + 16.0 <= room / count);

    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 0.0;
        for (item, text) in items.into_iter().zip(texts) {
            let width = if are_alike { room / count } else { (text + padding).max(0.0) };
            let mut button = Button::new(RichText::new(item.face).font(item.font));
            if matches!(item.kind, Kind::Chosen | Kind::Offered) {
                button = button.selected(item.kind == Kind::Chosen).corner_radius(height / 2.0);
            }
            let add = |ui: &mut Ui| ui.add_sized(vec2(width, height), button);
            let mut response = ui.add_enabled(item.kind != Kind::Disabled, add);
            if let Some(tooltip) = item.tooltip {
                response = response.on_hover_text(tooltip);
            }
            if response.accessible_name(item.name).clicked() {
                pressed = Some(item.value);
            }
        }
    });
    pressed
}
