//! The score: a card for each player, with the draws between them.

use eframe::egui::{
    Align, Label, Layout, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};
use tictactoe_core::Mark;
use tictactoe_match::Controller;

use super::shapes;
use super::theme::Palette;

const HEIGHT: f32 = 42.0;
const DRAWS_WIDTH: f32 = 48.0;

pub fn show(ui: &mut Ui, controller: &Controller) {
    let palette = Palette::of(ui);
    let settings = controller.current().settings();
    let score = controller.current().score();
    let subject = controller.status().mark;
    let width = (ui.available_width() - DRAWS_WIDTH) / 2.0 - ui.spacing().item_spacing.x;
    let cards = [(Some(Mark::X), score.x_wins), (None, score.draws), (Some(Mark::O), score.o_wins)];

    ui.horizontal(|ui| {
        for (mark, count) in cards {
            let name = mark.map_or("Draws", |mark| settings.name(mark));
            let size = vec2(if mark.is_some() { width.max(0.0) } else { DRAWS_WIDTH }, HEIGHT);
            let (rect, card) = ui.allocate_exact_size(size, Sense::hover());
            card.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {count}")));

            let colour = mark.map_or(palette.faint, |mark| palette.mark(mark));
            let border = if mark == subject { Stroke::new(1.5, colour) } else { Stroke::NONE };
            ui.painter().rect(rect, 10.0, palette.surface, border, StrokeKind::Inside);

            let count = RichText::new(count.to_string()).color(colour);
            let Some(mark) = mark else {
                lines(ui, rect, Align::Center, [count, RichText::new(name).size(12.0).weak()]);
                continue;
            };
            shapes::mark(ui.painter(), mark, rect.left_center() + vec2(15.0, 0.0), 13.0, colour);
            let player = RichText::new(settings.seat(mark).player.title()).size(12.0).weak();
            let (words, number) = rect.split_left_right_at_x(rect.right() - 31.0);
            lines(ui, words.with_min_x(rect.left() + 26.0), Align::Min, [name.into(), player]);
            lines(ui, number.shrink2(vec2(-2.0, 4.0)), Align::Center, [count.size(21.0)]);
        }
    });
}

/// Writes `texts` under each other, cut to the width of `rect`.
fn lines(ui: &mut Ui, rect: Rect, align: Align, texts: impl IntoIterator<Item = RichText>) {
    let inside = rect.shrink2(vec2(0.0, 5.0));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::top_down(align)));
    ui.spacing_mut().item_spacing.y = 0.0;
    for text in texts {
        ui.add(Label::new(text).truncate());
    }
}
