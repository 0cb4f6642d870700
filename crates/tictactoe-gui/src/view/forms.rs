//! The forms that open over the board.

use std::path::Path;

use eframe::egui::{
    Align, Button, ComboBox, Context, Frame, Id, Key, Layout, Modal, Response, RichText, Slider,
    TextEdit, Ui, vec2,
};
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{First, Level, Name, NamedBoard, Player, free_name, typed_path};

use super::row::{self, Item};
use super::score::describe;
use super::shapes;
use super::theme::Palette;
use crate::action::{Action, Purpose};
use crate::setup::Setup;
use crate::state::State;

const WIDTH: f32 = 312.0;

pub enum Form {
    Setup(Setup),
    /// Stands in for the file dialog on a system that has none.
    Path {
        purpose: Purpose,
        typed: String,
        /// What a blank field stands for.
        offered: String,
    },
}

impl Form {
    /// Save offers the match's `own` file, or else a name that is free.
    pub fn path(purpose: Purpose, own: Option<&Path>) -> Form {
        let (typed, offered) = match purpose {
            Purpose::Open => ("", "match.toml".to_owned()),
            Purpose::Save => (own.and_then(Path::to_str).unwrap_or(""), free_name(Path::new("."))),
        };
        Form::Path { purpose, typed: typed.to_owned(), offered }
    }

    /// Shows the form in `slot` until it is cancelled, or confirmed with the action returned.
    pub fn show(slot: &mut Option<Form>, ctx: &Context, state: &State) -> Option<Action> {
        let form = slot.as_mut()?;
        let frame = Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(12);
        let id = Id::unique(std::mem::discriminant(form));
        let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
            ui.set_width(WIDTH);
            match form {
                Form::Setup(setup) => players_and_board(ui, setup, state),
                Form::Path { purpose, typed, offered } => {
                    ask_for_path(ui, *purpose, typed, offered)
                }
            }
        });
        if modal.inner.is_some() || modal.should_close() {
            *slot = None;
            ctx.request_repaint();
        }
        modal.inner
    }
}

fn players_and_board(ui: &mut Ui, setup: &mut Setup, state: &State) -> Option<Action> {
    ui.heading("Players and board");
    let (settings, mut is_entered) = (setup.settings(), false);
    for (index, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
        ui.horizontal(|ui| {
            shapes::inline_mark(ui, mark, 16.0);
            let chosen = choose_player(ui, mark, settings.seat(mark).player);
            setup.players[index] = chosen.or(setup.players[index]);
            let field = text_field(&mut setup.names[index]).char_limit(Name::MAX_CHARS);
            let field = ui.add(field.hint_text(settings.default_name(mark)));
            is_entered |= was_entered(&field.accessible_name(format!("Name of {mark}")));
        });
    }
    setup.first = choose_first(ui, settings.first).or(setup.first);

    ui.add_space(10.0);
    if let Some(rules) = choose_board(ui, settings.rules) {
        (setup.width, setup.height, setup.line) = (rules.width(), rules.height(), None);
    }
    is_entered |= was_entered(&slider(ui, "Width", &mut setup.width, Rules::MAX_SIDE));
    is_entered |= was_entered(&slider(ui, "Height", &mut setup.height, Rules::MAX_SIDE));
    let mut line = setup.rules().line();
    let line_slider = slider(ui, "Line", &mut line, setup.width.max(setup.height));
    is_entered |= was_entered(&line_slider);
    if line_slider.changed() {
        setup.line = Some(line);
    }

    let settings = setup.settings();
    let (note, verb) = match state.current().settings().is_same_match(&settings) {
        true => ("The match goes on, with these names.", "Done"),
        false => ("This starts a new match, with no score.", "Start new match"),
    };
    ui.label(RichText::new(note).weak());
    if state.allows(&Action::RestoreMatch) && ui.button("Go back to the last match").clicked() {
        return Some(Action::RestoreMatch);
    }
    (confirm(ui, verb) || is_entered).then_some(Action::Adopt(settings))
}

fn choose_first(ui: &mut Ui, present: First) -> Option<First> {
    let choices = [
        ("X starts", First::Always(Mark::X)),
        ("O starts", First::Always(Mark::O)),
        ("Take turns to start", First::Alternate),
    ];
    row::show(ui, choices.map(|(face, first)| Item::choice(face, first, &present)), 28.0)
}

fn choose_board(ui: &mut Ui, present: Rules) -> Option<Rules> {
    let items = NamedBoard::ALL.iter().map(|board| {
        let (rules, name) = (board.rules(), board.to_string().replace('x', "×"));
        // A line across the whole board goes without saying.
        let face =
            if rules.line() < rules.width() { name } else { format!("{0}×{0}", rules.line()) };
        Item::choice(face, rules, &present)
    });
    row::show(ui, items, 28.0)
}

fn choose_player(ui: &mut Ui, mark: Mark, present: Player) -> Option<Player> {
    let computers = Level::ALL.iter().map(|&level| (Player::Computer(level), level.description()));
    let list = ComboBox::from_id_salt(mark).width(116.0).height(260.0);
    let list = list.selected_text(describe(present)).show_ui(ui, |ui| {
        let mut chosen = None;
        for (player, about) in
            [(Player::Human, "plays at this window")].into_iter().chain(computers)
        {
            let about = RichText::new(about).size(12.0).weak();
            let item = Button::selectable(present == player, describe(player)).right_text(about);
            if ui.add(item).accessible_name(describe(player)).clicked() {
                chosen = Some(player);
                // Only a mouse click closes the list by itself.
                ui.close();
            }
        }
        chosen
    });
    let chosen = list.inner.flatten();
    if chosen.is_some() {
        list.response.request_focus();
    }
    list.response.accessible_name(format!("Who plays {mark}"));
    chosen
}

fn slider(ui: &mut Ui, name: &str, value: &mut usize, most: usize) -> Response {
    let row = ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.add_space(50.0 - label.rect.width());
        ui.spacing_mut().slider_width = ui.available_width() - 48.0;
        ui.add(Slider::new(value, 1..=most)).labelled_by(label.id)
    });
    row.inner
}

fn ask_for_path(
    ui: &mut Ui,
    purpose: Purpose,
    typed: &mut String,
    offered: &str,
) -> Option<Action> {
    ui.heading(purpose.title());
    ui.label("This system has no file dialog, which needs xdg-desktop-portal or zenity.");
    let label = ui.label("Path of the file");
    let field = ui.add(text_field(typed).hint_text(offered)).labelled_by(label.id);
    let is_entered = was_entered(&field);
    if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
        field.request_focus();
    }
    let is_confirmed = confirm(ui, "OK") || is_entered;
    let path = if typed.trim().is_empty() { offered } else { typed };
    is_confirmed.then(|| Action::Use(purpose, typed_path(path)))
}

fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY)
}

fn was_entered(field: &Response) -> bool {
    (field.lost_focus() || field.has_focus())
        && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// The buttons at the foot of a form. Returns whether `verb` was pressed.
fn confirm(ui: &mut Ui, verb: &str) -> bool {
    ui.add_space(6.0);
    let size = vec2(ui.available_width(), 30.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding.x = 16.0;
        let palette = Palette::of(ui);
        let button = Button::new(verb).fill(palette.tinted(palette.mark(Mark::X), 0.45));
        let is_confirmed = ui.add(button).clicked();
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        is_confirmed
    });
    row.inner
}
