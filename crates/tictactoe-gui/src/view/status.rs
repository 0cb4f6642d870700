//! The score, the status line and the message under it.

use eframe::egui::accesskit::Live;
use eframe::egui::{
    Align, Button, Label, Layout, Response, RichText, Role, Sense, Stroke, StrokeKind, TextStyle,
    Ui, UiBuilder, WidgetInfo, vec2,
};
use tictactoe_core::{Mark, Outcome};
use tictactoe_match::Player;

use super::controls::Control;
use super::shapes;
use super::theme::{Palette, text_width};
use crate::action::Action;
use crate::state::State;

/// Returns the control behind `Play again`, if that was pressed.
pub fn show(ui: &mut Ui, state: &State, is_roomy: bool) -> Option<Control> {
    score(ui, state, is_roomy);
    let is_over = state.replay().is_none() && state.current().board().outcome().is_some();
    let palette = Palette::of(ui);
    let again = Button::new(RichText::new("Play again").color(palette.surface))
        .fill(subject(state).map_or(palette.text, |mark| palette.mark(mark)));

    let is_pressed = if is_roomy {
        ui.add_space(14.0);
        ui.horizontal(|ui| headline(ui, state));
        message(ui, state);
        ui.add_space(4.0);
        is_over && ui.add_sized(vec2(ui.available_width(), 38.0), again).clicked()
    } else {
        let size = vec2(ui.available_width(), 30.0);
        let line = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let is_pressed = is_over && ui.add(again).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| headline(ui, state));
            is_pressed
        });
        message(ui, state);
        line.inner
    };
    is_pressed.then_some(Control::Do(Action::NewGame))
}

/// The mark that the status line speaks of.
fn subject(state: &State) -> Option<Mark> {
    match state.shown().board().outcome() {
        Some(Outcome::Win(mark)) => Some(mark),
        Some(Outcome::Draw) => None,
        None => Some(state.shown().board().turn()),
    }
}

/// Whose turn it is, or who won.
fn headline(ui: &mut Ui, state: &State) {
    let news = match state.shown().board().outcome() {
        Some(Outcome::Win(_)) => " wins!",
        Some(Outcome::Draw) => "It’s a draw",
        None if state.replay().is_some() => " was to move",
        None if state.is_persons_turn() => " to move",
        None => " is thinking…",
    };
    let mut name = String::new();
    if let Some(mark) = subject(state) {
        shapes::inline_mark(ui, mark, 19.0);
        ui.add_space(2.0);
        name += state.current().settings().name(mark);
    }
    // A long name gives way, so that the news always shows.
    let (font, mut text) = (TextStyle::Heading.resolve(ui.style()), format!("{name}{news}"));
    while text_width(ui, &text, font.clone()) > ui.available_width() && name.pop().is_some() {
        text = format!("{name}…{news}");
    }
    announce(&ui.heading(text));
}

/// There is always a sentence here, so that a message of one line does not move the board.
fn message(ui: &mut Ui, state: &State) {
    let (palette, board) = (Palette::of(ui), state.shown().board());
    let (text, colour) = match (state.message(), state.replay()) {
        (Some(message), _) => {
            (message.text.clone(), if message.is_problem { palette.problem } else { palette.text })
        }
        (None, Some(replay)) => {
            let (game, moves) = (replay.index + 1, replay.game.moves().len());
            (format!("Replay of game {game}: move {moves} of {}.", replay.length), palette.text)
        }
        (None, None) if board.outcome().is_some() => {
            ("Play again, or step back through the game.".to_owned(), palette.faint)
        }
        (None, None) => (format!("Get {} in a row to win.", board.rules().line()), palette.faint),
    };
    announce(&ui.add(Label::new(RichText::new(text).color(colour)).wrap()));
}

/// Has screen readers speak the label whenever it changes.
fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// A card for each player, with the draws between them.
fn score(ui: &mut Ui, state: &State, is_roomy: bool) {
    let (palette, settings) = (Palette::of(ui), state.current().settings());
    let score = state.current().score();
    let (draws_width, height) = (54.0, if is_roomy { 88.0 } else { 48.0 });
    let width = (ui.available_width() - draws_width) / 2.0 - ui.spacing().item_spacing.x;
    let cards = [(Some(Mark::X), score.x_wins), (None, score.draws), (Some(Mark::O), score.o_wins)];

    ui.horizontal(|ui| {
        for (mark, count) in cards {
            let name = mark.map_or("Draws", |mark| settings.name(mark));
            let size = vec2(if mark.is_some() { width.max(0.0) } else { draws_width }, height);
            let (rect, card) = ui.allocate_exact_size(size, Sense::hover());
            card.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {count}")));

            let colour = mark.map_or(palette.faint, |mark| palette.mark(mark));
            let border =
                if mark == subject(state) { Stroke::new(1.5, colour) } else { Stroke::NONE };
            ui.painter().rect(rect, 10.0, palette.surface, border, StrokeKind::Inside);
            if let Some(mark) = mark {
                let from_side = if is_roomy { 20.0 } else { 18.0 };
                let centre = rect.left_center() + vec2(from_side, if is_roomy { 0.0 } else { 8.0 });
                shapes::mark(ui.painter(), mark, centre, 13.0, colour);
            }

            let inside = rect.shrink2(vec2(6.0, if is_roomy { 9.0 } else { 4.0 }));
            let layout = Layout::top_down(Align::Center);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut line = |text: RichText| ui.add(Label::new(text).truncate());
            line(RichText::new(name));
            line(
                RichText::new(count.to_string())
                    .size(if is_roomy { 32.0 } else { 20.0 })
                    .color(colour),
            );
            if let Some(mark) = mark.filter(|_| is_roomy) {
                line(RichText::new(describe(settings.seat(mark).player)).size(12.0).weak());
            }
        }
    });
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
