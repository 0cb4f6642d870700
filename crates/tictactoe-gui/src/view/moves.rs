//! The list of the moves of the game on show, with their mistakes.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Button, Id, Label, Response, RichText, ScrollArea, Sense, Ui, UiBuilder};
use tictactoe_match::{Action, Controller, Step};

use super::theme::Palette;

/// Fills the space that is left. Returns the step to a move that was clicked.
pub fn show(ui: &mut Ui, controller: &Controller) -> Option<Action> {
    ui.add_space(8.0);
    let card = ui.available_rect_before_wrap();
    if card.height() < 2.0 * ui.spacing().interact_size.y {
        return None;
    }
    ui.painter().rect_filled(card, 10.0, Palette::of(ui).surface);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(card.shrink(8.0)));
    ui.vertical_centered(|ui| ui.add(Label::new(caption(controller)).truncate()));
    ui.spacing_mut().item_spacing.y = 0.0;

    // The list follows the move on show, but lets a person scroll away from it.
    let (shown, id) = (controller.shown().moves().len(), Id::unique("listed move"));
    let has_changed = ui.data(|data| data.get_temp(id)) != Some(shown);
    ui.data_mut(|data| data.insert_temp(id, shown));

    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.columns(2, |columns| {
            for index in 0..controller.whole().moves().len() {
                let entry = entry(&mut columns[index % 2], controller, index);
                if has_changed && index == shown.saturating_sub(1) {
                    entry.scroll_to_me_animation(None, ScrollAnimation::none());
                }
                if entry.clicked() {
                    clicked = Some(Action::Step(Step::Move(index + 1)));
                }
            }
        });
    });
    clicked
}

fn caption(controller: &Controller) -> RichText {
    let rules = controller.shown().board().rules().to_string().replace('x', "×");
    let file = controller.file_name().map(|name| format!(" · {name}")).unwrap_or_default();
    RichText::new(format!("Game {} · {rules}{file}", controller.shown_index() + 1))
        .size(12.0)
        .weak()
}

fn entry(ui: &mut Ui, controller: &Controller, index: usize) -> Response {
    let palette = Palette::of(ui);
    let first = controller.whole().board().first();
    let mark = if index.is_multiple_of(2) { first } else { first.opponent() };
    let number = index + 1;
    let played = (
        RichText::new(number.to_string()).size(12.0).weak(),
        RichText::new(mark.to_string()).color(palette.mark(mark)),
        controller.whole().moves()[index].to_string(),
    );
    let mistake = controller.mistakes().and_then(|mistakes| *mistakes.get(index)?);
    let advice = mistake.map(|mistake| format!("try {}", mistake.better)).unwrap_or_default();
    let button = Button::selectable(number == controller.shown().moves().len(), played).gap(8.0);
    // Tab passes these by: Page Up and Page Down reach every move.
    let button =
        button.right_text(RichText::new(advice).color(palette.problem)).sense(Sense::CLICK);
    let described = controller.describe_move(number).unwrap_or_default();
    ui.add(button).accessible_name(format!("Move {number}: {described}"))
}
