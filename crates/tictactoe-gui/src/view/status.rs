//! The status line and the message under it.

use eframe::egui::accesskit::Live;
use eframe::egui::{self, Align, Button, Color32, Label, Response, RichText, TextStyle, Ui, vec2};
use tictactoe_core::{Mark, Outcome};

use super::controls::Control;
use super::keys::is_numbered;
use super::layout::Layout;
use super::shapes;
use super::theme::{Palette, text_width};
use crate::action::Action;
use crate::state::{State, Tone};

/// Returns the control behind the line's button, if that was pressed.
pub fn show(ui: &mut Ui, state: &State, typed: &str, layout: Layout) -> Option<Control> {
    ui.add_space(if layout.is_roomy() { 6.0 } else { 0.0 });
    let size = vec2(ui.available_width(), 30.0);
    let line = ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(Align::Center), |ui| {
        let pressed = offer(ui, state);
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| headline(ui, state));
        pressed
    });

    // There is always a sentence here, so that a short message moves nothing.
    let (text, colour) = message(state, typed, Palette::of(ui));
    let message = ui.add(Label::new(RichText::new(text).color(colour)).wrap());
    announce(&message);
    ui.add_space((if layout.is_roomy() { 32.0 } else { 0.0 } - message.rect.height()).max(0.0));
    line.inner.map(Control::Do)
}

/// The button for what a person most likely wants next.
fn offer(ui: &mut Ui, state: &State) -> Option<Action> {
    let is_replaced = state.message().is_some_and(|message| message.tone == Tone::Replaced);
    if is_replaced && state.allows(&Action::RestoreMatch) {
        let button =
            ui.button("Last match").on_hover_text("Go back to the match that this replaced");
        return button.clicked().then_some(Action::RestoreMatch);
    }
    let palette = Palette::of(ui);
    let again = Button::new(RichText::new("Play again").color(palette.surface))
        .fill(subject(state).map_or(palette.text, |mark| palette.mark(mark)))
        .min_size(vec2(0.0, 30.0));
    (state.is_over() && ui.add(again).on_hover_text("Play again (Enter)").clicked())
        .then_some(Action::NewGame)
}

/// The mark that the status line speaks of.
pub fn subject(state: &State) -> Option<Mark> {
    match state.shown().board().outcome() {
        Some(Outcome::Win(mark)) => Some(mark),
        Some(Outcome::Draw) => None,
        None => Some(state.shown().board().turn()),
    }
}

/// Whose turn it is, or who won.
fn headline(ui: &mut Ui, state: &State) {
    let settings = state.current().settings();
    let (news, to_you) = match state.shown().board().outcome() {
        Some(Outcome::Win(_)) => (" wins!", "You win!"),
        Some(Outcome::Draw) => ("It’s a draw", ""),
        None if state.replay().is_some() => (" was to move", "You were to move"),
        None if state.is_persons_turn() => (" to move", "Your turn"),
        None => (" is thinking…", ""),
    };
    let (mut name, news) = match subject(state) {
        Some(mark) if settings.lone_computer() == Some(mark.opponent()) => (String::new(), to_you),
        Some(mark) => (settings.name(mark).to_owned(), news),
        None => (String::new(), news),
    };
    if let Some(mark) = subject(state) {
        shapes::inline_mark(ui, mark, 19.0);
        ui.add_space(2.0);
    }
    // A long name gives way, so that the news always shows.
    let (font, mut text) = (TextStyle::Heading.resolve(ui.style()), format!("{name}{news}"));
    while text_width(ui, &text, font.clone()) > ui.available_width() && name.pop().is_some() {
        text = format!("{name}…{news}");
    }
    announce(&ui.heading(text));
}

fn message(state: &State, typed: &str, palette: &Palette) -> (String, Color32) {
    let (moves, rules) = (state.shown().moves(), state.current().settings().rules);
    if !typed.is_empty() && state.is_in_play() {
        return (format!("Square {typed}_  Enter plays it, and Escape clears it."), palette.text);
    }
    if let Some(message) = state.message() {
        let colour = if message.tone == Tone::Problem { palette.problem } else { palette.text };
        return (message.text.clone(), colour);
    }
    if let (Some(square), Some(mistake)) = (moves.last(), state.last_mistake()) {
        return (format!("{square} {mistake}."), palette.text);
    }
    if let Some(replay) = state.replay() {
        let (game, length) = (replay.index + 1, replay.whole.moves().len());
        let place = format!("Replay of game {game}: move {} of {length}.", moves.len());
        return (format!("{place} End leaves it."), palette.text);
    }
    let line = rules.line();
    let text = match state.mistakes().map(|mistakes| mistakes.iter().flatten().count()) {
        Some(0) => "No mistake was found. Enter plays again.".to_owned(),
        Some(1) => "One mistake is marked. Enter plays again.".to_owned(),
        Some(count) => format!("{count} mistakes are marked. Enter plays again."),
        None if state.is_over() => "Looking for mistakes… Enter plays again.".to_owned(),
        None if is_numbered(rules) => format!("Get {line} in a row to win."),
        None => format!("Get {line} in a row. Click a square, or type its name."),
    };
    (text, palette.faint)
}

/// Has screen readers speak the label whenever it changes.
fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
