//! Draws the state, and turns input into actions.

mod board;
mod controls;
mod forms;
mod keys;
mod shapes;
mod status;
mod theme;

use eframe::egui::{
    CentralPanel, Context, Frame, Panel, ScrollArea, Ui, Vec2, ViewportCommand, vec2,
};
use tictactoe_core::Board;

use crate::action::{Action, Purpose};
use crate::setup::Setup;
use crate::state::State;
use board::Cursor;
use controls::Control;
use forms::Form;
pub use shapes::icon;

pub const SIZE: Vec2 = vec2(860.0, 560.0);
pub const SMALLEST: Vec2 = vec2(360.0, 480.0);

/// The width of the panel that stands beside the board in a wide window.
const SIDE: f32 = 310.0;

pub struct Window {
    pub state: State,
    cursor: Cursor,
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
    pub fn new(ctx: &Context, state: State) -> Window {
        theme::install(ctx);
        let cursor = Cursor::new(state.current().settings().rules);
        Window { state, cursor, form: None, title: String::new() }
    }

    fn press(&mut self, ctx: &Context, control: Control) {
        match control {
            Control::Do(action) => self.state.apply(action),
            Control::Setup => {
                self.form = Some(Form::Setup(Setup::of(self.state.current().settings())));
            }
            Control::Theme => theme::switch(ctx),
        }
        self.cursor.fit(self.state.current().settings().rules);
        // Some of this frame may be drawn already.
        ctx.request_repaint();
    }

    /// Everything but the board: beside it or around it, whichever leaves the board more room.
    fn panels(&self, ui: &mut Ui) -> Option<Control> {
        let (state, size) = (&self.state, ui.available_size());
        let frame = Frame::new().fill(ui.visuals().panel_fill);
        let fixed = |panel: Panel, margin: i8| {
            panel.resizable(false).show_separator_line(false).frame(frame.inner_margin(margin))
        };
        if size.x - SIDE > (size.y - 210.0).max(280.0) {
            let side = fixed(Panel::right("side"), 18).exact_size(SIDE);
            let contents =
                |ui: &mut Ui| status::show(ui, state, true).or(controls::column(ui, state));
            // A long message must not push the buttons out of reach.
            side.show(ui, |ui| ScrollArea::vertical().show(ui, contents).inner).inner
        } else {
            let top = fixed(Panel::top("status"), 8).show(ui, |ui| status::show(ui, state, false));
            let bottom = fixed(Panel::bottom("controls"), 8);
            top.inner.or(bottom.show(ui, |ui| controls::bar(ui, state)).inner)
        }
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.state.poll();
        self.cursor.fit(self.state.current().settings().rules);
        if let Some(purpose) = self.state.path_wanted.take() {
            let own = self.state.path().filter(|_| purpose == Purpose::Save);
            let path = own.and_then(|path| path.to_str()).unwrap_or_default();
            self.form = Some(Form::Path(purpose, path.to_owned()));
        }
        let title = title(self.state.shown().board());
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        if self.form.is_none() {
            for control in keys::read(ctx, &mut self.cursor) {
                self.press(ctx, control);
            }
        }

        let pressed = self.panels(ui);
        let clicked = CentralPanel::default_margins()
            .show(ui, |ui| board::show(ui, &self.state, &mut self.cursor))
            .inner;
        let confirmed = Form::show(&mut self.form, ctx, self.state.current().settings());

        let action = clicked.map(Action::Play).or(confirmed);
        if let Some(control) = pressed.or(action.map(Control::Do)) {
            self.press(ctx, control);
        }
    }
}
