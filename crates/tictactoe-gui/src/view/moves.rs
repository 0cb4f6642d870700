//! The list of the moves of the game on show, with their mistakes.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align2, CursorIcon, FontId, Id, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use super::shapes;
use super::theme::Palette;
use crate::action::{Action, Step};
use crate::state::{State, file_name};

const ROW_HEIGHT: f32 = 26.0;

/// Fills the space that is left. Returns the step to a move that was clicked.
pub fn show(ui: &mut Ui, state: &State) -> Option<Action> {
    let card = ui.available_rect_before_wrap();
    if card.height() < 2.0 * ROW_HEIGHT {
        return None;
    }
    ui.painter().rect_filled(card, 10.0, Palette::of(ui).surface);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(card.shrink(8.0)));
    ui.vertical_centered(|ui| ui.add(Label::new(caption(state)).truncate()));

    // The list follows the move on show, but lets a person scroll away from it.
    let (shown, id) = (state.shown().moves().len(), Id::unique("listed move"));
    let has_changed = ui.data(|data| data.get_temp(id)) != Some(shown);
    ui.data_mut(|data| data.insert_temp(id, shown));

    let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let count = state.whole().moves().len();
        let size = vec2(ui.available_width() / 2.0, ROW_HEIGHT);
        let (_, area) = ui.allocate_space(size * vec2(2.0, count.div_ceil(2) as f32));
        let mut clicked = None;
        for index in 0..count {
            let place = vec2((index % 2) as f32, (index / 2) as f32);
            let entry = entry(ui, state, index, Rect::from_min_size(area.min + size * place, size));
            if has_changed && index == shown.saturating_sub(1) {
                entry.scroll_to_me_animation(None, ScrollAnimation::none());
            }
            if entry.clicked() {
                clicked = Some(Action::Step(Step::To(index + 1)));
            }
        }
        clicked
    });
    list.inner
}

fn caption(state: &State) -> RichText {
    let (number, rules) = (state.shown_index() + 1, state.current().settings().rules);
    let (width, height, line) = (rules.width(), rules.height(), rules.line());
    let file = state.path().map(|path| format!(" · {}", file_name(path))).unwrap_or_default();
    let text = format!("Game {number} · {width}×{height}, {line} in a row{file}");
    RichText::new(text).size(12.0).weak()
}

/// Tab passes these by: Page Up and Page Down reach every move.
fn entry(ui: &Ui, state: &State, index: usize, rect: Rect) -> Response {
    let (palette, game) = (Palette::of(ui), state.whole());
    let (square, first) = (game.moves()[index], game.board().first());
    let mark = if index.is_multiple_of(2) { first } else { first.opponent() };
    let (number, mistake) = (index + 1, state.mistake(index));
    let remark = mistake.map(|mistake| format!(", which {mistake}")).unwrap_or_default();
    let label = format!("Move {number}: {mark} plays {square}{remark}");

    let response = ui.interact(rect, Id::unique(("move", index)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let (painter, shown) = (ui.painter(), state.shown().moves().len());
    if number == shown || response.hovered() {
        let wash = palette.tinted(palette.mark(mark), if number == shown { 0.22 } else { 0.1 });
        painter.rect_filled(rect.shrink(1.0), 6.0, wash);
    }
    let at = |x| rect.left_center() + vec2(x, 0.0);
    let write = |x, align, text: String, size, colour| {
        painter.text(at(x), align, text, FontId::proportional(size), colour)
    };
    write(24.0, Align2::RIGHT_CENTER, number.to_string(), 12.0, palette.faint);
    shapes::mark(painter, mark, at(36.0), 10.0, palette.mark(mark));
    let colour = if number <= shown { palette.text } else { palette.faint };
    write(47.0, Align2::LEFT_CENTER, square.to_string(), 14.0, colour);

    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let Some(mistake) = mistake else { return response };
    shapes::query(painter, at(84.0), 7.0, palette);
    write(96.0, Align2::LEFT_CENTER, format!("try {}", mistake.better), 13.0, palette.hint);
    response.on_hover_text(label)
}
