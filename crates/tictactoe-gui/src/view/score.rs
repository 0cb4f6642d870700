//! The score: a card for each player, with the draws between them.

use eframe::egui::{
    self, Align, Label, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo,
    vec2,
};
use tictactoe_core::Mark;
use tictactoe_match::Player;

use super::layout::Layout;
use super::shapes;
use super::status::subject;
use super::theme::Palette;
use crate::state::State;

const DRAWS_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, state: &State, layout: Layout) {
    let (palette, settings) = (Palette::of(ui), state.current().settings());
    let score = state.current().score();
    let height = if layout.is_roomy() { 82.0 } else { 44.0 };
    let width = (ui.available_width() - DRAWS_WIDTH) / 2.0 - ui.spacing().item_spacing.x;
    let cards = [(Some(Mark::X), score.x_wins), (None, score.draws), (Some(Mark::O), score.o_wins)];

    ui.horizontal(|ui| {
        for (mark, count) in cards {
            let name = mark.map_or("Draws", |mark| settings.name(mark));
            let size = vec2(if mark.is_some() { width.max(0.0) } else { DRAWS_WIDTH }, height);
            let (rect, card) = ui.allocate_exact_size(size, Sense::hover());
            card.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {count}")));

            let colour = mark.map_or(palette.faint, |mark| palette.mark(mark));
            let border =
                if mark == subject(state) { Stroke::new(1.5, colour) } else { Stroke::NONE };
            ui.painter().rect(rect, 10.0, palette.surface, border, StrokeKind::Inside);

            let name = RichText::new(name);
            let count = RichText::new(count.to_string()).color(colour);
            let count = count.size(if layout.is_roomy() { 30.0 } else { 19.0 });
            let Some(mark) = mark else {
                lines(ui, rect, layout, Align::Center, [name, count]);
                continue;
            };
            shapes::mark(ui.painter(), mark, rect.left_center() + vec2(17.0, 0.0), 13.0, colour);
            let player = RichText::new(describe(settings.seat(mark).player)).size(12.0).weak();
            if layout.is_roomy() {
                lines(ui, rect, layout, Align::Center, [name, count, player]);
            } else {
                let (words, number) = rect.split_left_right_at_x(rect.right() - 40.0);
                lines(ui, words.with_min_x(rect.left() + 26.0), layout, Align::Min, [name, player]);
                lines(ui, number.shrink2(vec2(-4.0, 7.0)), layout, Align::Center, [count]);
            }
        }
    });
}

/// Writes `texts` under each other, cut to the width of `rect`.
fn lines<const N: usize>(
    ui: &mut Ui,
    rect: Rect,
    layout: Layout,
    align: Align,
    texts: [RichText; N],
) {
    let inside = rect.shrink2(vec2(5.0, if layout.is_roomy() { 8.0 } else { 4.0 }));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(inside).layout(egui::Layout::top_down(align)));
    ui.spacing_mut().item_spacing.y = 0.0;
    for text in texts {
        ui.add(Label::new(text).truncate());
    }
}

/// `Person`, or the level with a capital.
pub fn describe(player: Player) -> String {
    let Player::Computer(level) = player else { return "Person".to_owned() };
    let mut name = level.to_string();
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name
}
