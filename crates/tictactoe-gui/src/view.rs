//! Draws the state, and turns input into actions.

mod board;
mod controls;
mod cursor;
mod forms;
mod keys;
mod layout;
mod moves;
mod row;
mod score;
mod shapes;
mod square;
mod status;
mod theme;

use eframe::egui::{CentralPanel, Context, Frame, Panel, Ui, UiBuilder, ViewportCommand};
use tictactoe_core::Board;

use crate::action::Action;
use crate::preferences::{Kept, Preferences};
use crate::setup::Setup;
use crate::state::State;
use controls::Control;
use cursor::Cursor;
use forms::Form;
use layout::{Layout, Zoom};
pub use layout::{SIZE, SMALLEST};
pub use shapes::icon;

pub struct Window {
    pub state: State,
    kept: Kept,
    cursor: Cursor,
    zoom: Zoom,
    form: Option<Form>,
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
        let cursor = Cursor::new(state.current().settings().rules);
        Window { state, kept, cursor, zoom: Zoom::new(), form: None, title: String::new() }
    }

    fn press(&mut self, ctx: &Context, control: Control) {
        match control {
            Control::Do(action) => self.state.apply(action),
            Control::Setup => {
                self.form = Some(Form::Setup(Setup::of(self.state.current().settings())));
            }
            Control::Theme => {
                self.kept.set(Preferences { theme: Some(theme::switch(ctx)), ..self.kept.get() });
            }
        }
        self.cursor.typed.clear();
        self.cursor.fit(self.state.current().settings().rules);
        // Some of this frame may be drawn already.
        ctx.request_repaint();
    }

    fn keep_size(&mut self, ctx: &Context) {
        let mut preferences = self.kept.get();
        preferences.maximized = ctx.input(|input| input.viewport().maximized) == Some(true);
        let size = layout::window_size(ctx);
        if !preferences.maximized && size.x >= SMALLEST.x && size.y >= SMALLEST.y {
            preferences.size = Some([size.x as u16, size.y as u16]);
        }
        self.kept.set(preferences);
    }

    /// Draws everything but a form, and returns what was pressed.
    fn screen(&mut self, ui: &mut Ui) -> Option<Control> {
        let (state, typed) = (&self.state, &self.cursor.typed);
        let strip =
            |panel: Panel| panel.resizable(false).show_separator_line(false).frame(Frame::NONE);
        let layout = Layout::new(ui.max_rect(), state.current().settings().rules);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(layout.panel()));

        let top = strip(Panel::top("status")).show(ui, |ui| {
            score::show(ui, state, layout);
            let chosen = controls::opponents(ui, state);
            chosen.or(status::show(ui, state, typed, layout))
        });
        let bottom =
            strip(Panel::bottom("controls")).show(ui, |ui| controls::show(ui, state, layout));
        let middle = ui.available_rect_before_wrap();
        let (listed, space) = match layout {
            Layout::Beside { board, .. } => (moves::show(ui, state), board),
            Layout::Around(_) => (None, middle),
        };
        let ui = &ui.new_child(UiBuilder::new().max_rect(space));
        let played = board::show(ui, state, &mut self.cursor).map(Action::Play);
        top.inner.or(bottom.inner).or(listed.or(played).map(Control::Do))
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.state.poll();
        self.cursor.fit(self.state.current().settings().rules);
        if let Some(purpose) = self.state.path_wanted.take() {
            self.form = Some(Form::path(purpose, self.state.path()));
        }
        let title = title(self.state.shown().board());
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.zoom.follow(ctx);
        self.keep_size(ctx);
        // One at a time, since a key's meaning depends on what the last one did.
        for event in ctx.input(|input| input.events.clone()) {
            if self.form.is_none()
                && let Some(control) = keys::read(ctx, &event, &self.state, &mut self.cursor)
            {
                self.press(ctx, control);
            }
        }

        let frame = Frame::new().fill(ui.visuals().panel_fill);
        let pressed = CentralPanel::no_frame().frame(frame).show(ui, |ui| self.screen(ui)).inner;
        let confirmed = Form::show(&mut self.form, ctx, &self.state);
        if let Some(control) = pressed.or(confirmed.map(Control::Do)) {
            self.press(ctx, control);
        }
    }
}
