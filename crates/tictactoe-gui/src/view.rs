//! Draws the state, and turns input into actions.

// Each of these imports only from the groups before its own.
mod cursor;
mod layout;
mod theme;

mod commands;
mod row;
mod shapes;

mod keys;
mod moves;
mod recent;
mod score;
mod setup;
mod square;
mod status;

mod board;
mod controls;
mod forms;

use eframe::egui::{
    CentralPanel, Context, Frame, Panel, PointerButton, Popup, Ui, UiBuilder, ViewportCommand,
};
use tictactoe_core::Board;
use tictactoe_match::Action;

use crate::preferences::{Kept, Preferences};
use crate::state::State;
use commands::Control;
use cursor::Cursor;
use forms::Form;
use layout::{Layout, Zoom};
pub use layout::{SIZE, SMALLEST};
use recent::List;
pub use shapes::icon;

pub struct Window {
    pub state: State,
    kept: Kept,
    cursor: Cursor,
    zoom: Zoom,
    form: Option<Form>,
    /// Whether a form or the menu was open at the last click.
    was_covered: bool,
    title: String,
}

pub fn title(board: &Board) -> String {
    match board.outcome() {
        Some(outcome) => format!("Tic-tac-toe: {outcome}"),
        None => format!("Tic-tac-toe: {} to move", board.turn()),
    }
}

impl Window {
    pub fn new(ctx: &Context, state: State, kept: Kept) -> Window {
        theme::install(ctx, kept.get().theme);
        let cursor = Cursor::new(state.controller.shown().board().rules());
        let title = String::new();
        Window { state, kept, cursor, zoom: Zoom::NONE, form: None, was_covered: false, title }
    }

    fn press(&mut self, ctx: &Context, control: Control) {
        let controller = &self.state.controller;
        let settings = controller.current().settings();
        let typed = std::mem::take(&mut self.cursor.typed);
        match control {
            Control::Do(action) => {
                let is_deletion = matches!(action, Action::Delete(_));
                let is_done = self.state.apply(action);
                // A form stays open on a refusal, to be put right.
                if is_deletion {
                    self.form = is_done.then(|| Form::Recent(List::of(&self.state.controller)));
                } else if is_done {
                    self.form = None;
                }
            }
            Control::PlayTyped => match settings.rules.parse_square(&typed) {
                Ok(square) => _ = self.state.apply(Action::Play(square)),
                Err(_) => self.state.complain(format!("this board has no square {typed}")),
            },
            Control::Choose(purpose) => self.state.choose_file(purpose),
            Control::Setup => self.form = Some(Form::Setup(controller.setup())),
            Control::Recent => self.form = Some(Form::Recent(List::of(controller))),
            Control::Theme => {
                self.kept.set(Preferences { theme: Some(theme::switch(ctx)), ..self.kept.get() });
            }
        }
        self.cursor.fit(self.state.controller.shown().board().rules());
        // Some of this frame may be drawn already.
        ctx.request_repaint();
    }

    fn keep_size(&mut self, ctx: &Context) {
        let mut preferences = self.kept.get();
        preferences.maximized = ctx.input(|input| input.viewport().maximized) == Some(true);
        let size = layout::window_size(ctx);
        // Merely opening the window should write nothing.
        let is_as_opened = preferences.size.is_none() && size == SIZE;
        if !preferences.maximized && !is_as_opened && size.x >= SMALLEST.x && size.y >= SMALLEST.y {
            preferences.size = Some([size.x as u16, size.y as u16]);
        }
        self.kept.set(preferences);
    }

    fn is_covered(&self, ctx: &Context) -> bool {
        self.form.is_some() || Popup::is_any_open(ctx)
    }

    /// Whether this is the second half of a double click whose first was on a form or the menu. It
    /// is not meant for what has taken their place.
    fn is_stray_click(&mut self, ctx: &Context) -> bool {
        let is_double = ctx.input(|i| i.pointer.button_double_clicked(PointerButton::Primary));
        let is_stray = is_double && self.was_covered;
        if ctx.input(|input| input.pointer.primary_released()) {
            self.was_covered = self.is_covered(ctx);
        }
        is_stray
    }

    /// Draws everything but a form, and returns what was pressed.
    fn screen(&mut self, ui: &mut Ui) -> Option<Control> {
        let controller = &self.state.controller;
        let strip =
            |panel: Panel| panel.resizable(false).show_separator_line(false).frame(Frame::NONE);
        let layout = Layout::new(ui.max_rect(), controller.shown().board().rules());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(layout.panel()));

        let top = strip(Panel::top("status")).show(ui, |ui| {
            score::show(ui, controller);
            let chosen = controls::opponents_or_steps(ui, &self.state);
            chosen.or(status::show(ui, &self.state, &self.cursor.typed).map(Control::Do))
        });
        let bottom =
            strip(Panel::bottom("controls")).show(ui, |ui| controls::show(ui, &self.state));
        let middle = ui.available_rect_before_wrap();
        let (listed, space) = match layout {
            Layout::Beside { board, .. } => (moves::show(ui, controller), board),
            Layout::Around(_) => (None, middle),
        };
        let ui = &ui.new_child(UiBuilder::new().max_rect(space));
        let played = board::show(ui, controller, &mut self.cursor).map(Action::Play);
        top.inner.or(bottom.inner).or(listed.or(played).map(Control::Do))
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if let Some(purpose) = self.state.poll() {
            self.form = Some(Form::path(ctx, purpose, self.state.controller.path()));
        }
        let board = self.state.controller.shown().board();
        self.cursor.fit(board.rules());
        if title(board) != self.title {
            self.title = title(board);
            ctx.send_viewport_cmd(ViewportCommand::Title(title(board)));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.zoom.follow(ctx);
        self.keep_size(ctx);
        // One at a time, since a key's meaning depends on what the last one did.
        for event in ctx.input(|input| input.events.clone()) {
            if !self.is_covered(ctx)
                && let Some(control) = keys::read(ctx, &event, &self.state, &mut self.cursor)
            {
                self.press(ctx, control);
            }
        }

        let is_stray = self.is_stray_click(ctx);
        let frame = Frame::new().fill(ui.visuals().panel_fill);
        let pressed = CentralPanel::no_frame().frame(frame).show(ui, |ui| self.screen(ui)).inner;
        let confirmed = Form::show(&mut self.form, ctx, &self.state, is_stray).map(Control::Do);
        if let Some(control) = pressed.or(confirmed)
            && control.is_allowed(&self.state)
            && !is_stray
        {
            self.press(ctx, control);
        }
    }
}
