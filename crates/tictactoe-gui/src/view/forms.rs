//! The forms that open over the board.

use std::path::Path;

use eframe::egui::{Align, Button, Context, Frame, Id, Layout, Modal, TextEdit, Ui, vec2};
use tictactoe_core::Mark;
use tictactoe_match::text::typed_path;
use tictactoe_match::{Action, Controller, Recent, Settings, Setup};

use super::recent::{List, Pressed};
use super::setup::{self, text_field, was_entered};
use super::theme::Palette;
use crate::desktop::{Purpose, free_name};
use crate::state::State;

const WIDTH: f32 = 312.0;
const PATH_FIELD: &str = "path field";

pub enum Form {
    Setup(Setup),
    Recent(List),
    /// Asks before a match is deleted.
    Delete(Recent),
    /// Stands in for the file dialog on a system that has none, with the path as typed.
    Path(Purpose, String),
}

impl Form {
    /// Save offers the match's `own` file.
    pub fn path(ctx: &Context, purpose: Purpose, own: Option<&Path>) -> Form {
        // egui would put the caret where the last such form had it.
        TextEdit::store_state(ctx, Id::unique(PATH_FIELD), Default::default());
        let own = own.filter(|_| purpose == Purpose::Save).and_then(Path::to_str);
        Form::Path(purpose, own.unwrap_or_default().to_owned())
    }

    /// Shows the form in `slot` until it is cancelled, and returns the action that confirms it. A
    /// stray click cancels nothing.
    pub fn show(
        slot: &mut Option<Form>,
        ctx: &Context,
        state: &State,
        is_stray: bool,
    ) -> Option<Action> {
        let form = slot.as_mut()?;
        let settings = state.controller.current().settings();
        let frame = Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(12);
        let id = Id::unique(std::mem::discriminant(form));
        let mut next = None;
        let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
            ui.set_width(WIDTH);
            match form {
                Form::Setup(setup) => players_and_board(ui, setup, settings),
                Form::Recent(list) => recent_matches(ui, list, &state.controller, &mut next),
                Form::Delete(recent) => ask_to_delete(ui, recent),
                Form::Path(purpose, typed) => ask_for_path(ui, *purpose, typed, state),
            }
        });
        if (modal.should_close() || next.is_some()) && !is_stray {
            *slot = next;
            ctx.request_repaint();
        }
        modal.inner
    }
}

fn players_and_board(ui: &mut Ui, setup: &mut Setup, present: &Settings) -> Option<Action> {
    ui.heading("Players and board");
    let is_entered = setup::show(ui, setup);
    let (note, verb) = if present.goes_on_as(&setup.settings()) {
        ("One new name keeps the match; two change it.", "Done")
    } else {
        ("This goes to their latest match, or a new one.", "Change match")
    };
    ui.weak(note);
    (confirm(ui, verb) || is_entered).then(|| Action::Adopt(setup.settings()))
}

/// Delete leads to the `next` form.
fn recent_matches(
    ui: &mut Ui,
    list: &mut List,
    controller: &Controller,
    next: &mut Option<Form>,
) -> Option<Action> {
    ui.heading("Recent matches");
    let pressed = list.show(ui, controller);
    ui.weak("A match is kept here from your first move in it. A new one has the present players.");
    if confirm(ui, "New match") {
        return Some(Action::NewMatch);
    }
    match pressed? {
        Pressed::Resume(recent) => return Some(Action::Resume(recent)),
        Pressed::Delete(recent) => *next = Some(Form::Delete(recent)),
    }
    None
}

fn ask_to_delete(ui: &mut Ui, recent: &Recent) -> Option<Action> {
    ui.heading("Delete this match for good?");
    ui.label(format!("{recent}; {}.", recent.details()));
    confirm(ui, "Delete the match").then(|| Action::Delete(recent.clone()))
}

fn ask_for_path(
    ui: &mut Ui,
    purpose: Purpose,
    typed: &mut String,
    state: &State,
) -> Option<Action> {
    ui.heading(purpose.title());
    ui.label("This system has no file dialog, which needs xdg-desktop-portal or zenity.");
    let offered =
        if purpose == Purpose::Save { free_name(Path::new(".")) } else { "match.toml".into() };
    let label = ui.label("Path of the file");
    let field = text_field(typed).id(Id::unique(PATH_FIELD)).hint_text(&offered);
    let field = ui.add(field).labelled_by(label.id);
    let is_entered = was_entered(&field);
    if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
        field.request_focus();
    }
    if state.is_problem {
        ui.colored_label(Palette::of(ui).problem, &state.message);
    }
    let path = if typed.trim().is_empty() { &offered } else { &*typed };
    (confirm(ui, "OK") || is_entered).then(|| purpose.action(typed_path(path)))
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
