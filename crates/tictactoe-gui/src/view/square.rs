//! One square: its mark, and whatever a hint or a review has to say of it.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2,
    vec2,
};
use tictactoe_core::{Mark, Square, SquareSet, Value};
use tictactoe_match::Mistake;

use super::shapes;
use super::theme::Palette;
use crate::state::State;

/// A smaller square has no room for words.
const WORDY_SIDE: f32 = 64.0;

/// What an empty square shows when it has nothing else to.
#[derive(Debug, Clone, Copy)]
pub enum Guide {
    Nothing,
    /// The key that plays it.
    Number(usize),
    /// A dot, to find one's way by.
    Point,
}

pub struct Tile<'a> {
    ui: &'a Ui,
    state: &'a State,
    square: Square,
    response: &'a Response,
    palette: &'static Palette,
    rect: Rect,
    side: f32,
}

impl<'a> Tile<'a> {
    pub fn new(ui: &'a Ui, state: &'a State, square: Square, response: &'a Response) -> Tile<'a> {
        let side = response.rect.width();
        let inset = (side * 0.025).round();
        let rect = Rect::from_min_max(
            response.rect.min + Vec2::splat(inset.max(1.0)),
            response.rect.max - Vec2::splat(inset),
        );
        Tile { ui, state, square, response, palette: Palette::of(ui), rect, side }
    }

    pub fn draw(&self, guide: Guide, winning: SquareSet) {
        let mark = self.state.shown().board().get(self.square);
        let grown = self.ui.ctx().animate_bool_with_time(self.response.id, mark.is_some(), 0.12);
        if let Some(mark) = mark {
            let colour = self.palette.mark(mark);
            let is_last = self.state.shown().moves().last() == Some(&self.square);
            self.fill(colour, if is_last || winning.contains(self.square) { 0.26 } else { 0.0 });
            if is_last {
                self.outline(colour);
            }
            self.mark(mark, 0.7 + 0.3 * grown, colour);
        } else {
            self.draw_empty(guide);
        }
        if self.response.has_focus() {
            self.outline(self.palette.text);
        }
    }

    fn draw_empty(&self, guide: Guide) {
        let (state, palette, turn) = (self.state, self.palette, self.state.shown().board().turn());
        let value = state.hint().and_then(|hint| hint.values.get(&self.square).copied());
        let is_hovered = state.is_persons_turn() && self.response.hovered();
        let is_aimed_at = is_hovered || (state.is_persons_turn() && self.response.has_focus());
        if is_hovered {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        if state.hint().is_some_and(|hint| hint.square == self.square) {
            self.suggest(turn);
        } else if state.last_mistake().is_some_and(|mistake| mistake.better == self.square) {
            self.suggest(turn.opponent());
            self.note("better", "The better move".to_owned(), palette.hint);
        } else if is_aimed_at {
            self.ghost(turn, palette.mark(turn));
        } else {
            self.fill(palette.surface, 0.0);
            if matches!(guide, Guide::Point) && value.is_none() {
                let radius = (self.side * 0.08).max(1.5);
                self.ui.painter().circle_filled(self.rect.center(), radius, palette.faint);
            }
        }
        if let Guide::Number(key) = guide {
            let at = self.rect.min + self.side * vec2(0.09, 0.06);
            self.write(at, Align2::LEFT_TOP, &key.to_string(), palette.faint);
        }
        if let Some(value) = value {
            let colour = match value {
                Value::Win => palette.hint,
                Value::Draw => palette.faint,
                Value::Loss => palette.problem,
            };
            let word = value.to_string();
            self.note(&word, format!("Leads to a {value}"), colour);
            if self.side < WORDY_SIDE {
                self.write(
                    self.rect.center(),
                    Align2::CENTER_CENTER,
                    &word[..1].to_uppercase(),
                    colour,
                );
            }
        }
    }

    /// Marks the move that was made here as a mistake. Where there is no room to name the `better`
    /// square, that is outlined.
    pub fn query(&self, mistake: Mistake, better: &Tile) {
        if self.side < WORDY_SIDE {
            better.outline(self.palette.hint);
        }
        let radius = (self.side * 0.085).max(5.5);
        let inset = if self.side < WORDY_SIDE { 0.6 } else { 1.5 };
        let centre = self.rect.right_top() + vec2(-radius, radius) * inset;
        shapes::query(self.ui.painter(), centre, radius, self.palette);
        let words = format!("try {}", mistake.better);
        self.note(&words, format!("This move {mistake}"), self.palette.problem);
    }

    /// Words at the foot of the square if they fit, and a sentence for the pointer and for screen
    /// readers.
    fn note(&self, words: &str, sentence: String, colour: Color32) {
        if self.side >= WORDY_SIDE {
            let at = self.rect.center_bottom() - vec2(0.0, self.side * 0.035);
            // The backing keeps the words clear of the line through a win.
            let backing = self.ui.painter().add(Shape::Noop);
            let rect = self.write(at, Align2::CENTER_BOTTOM, words, colour).expand2(vec2(6.0, 0.5));
            let pill = Shape::rect_filled(rect, rect.height() / 2.0, self.palette.surface);
            self.ui.painter().set(backing, pill);
        }
        self.ui
            .ctx()
            .accesskit_node_builder(self.response.id, |node| node.set_description(&*sentence));
        self.response.clone().on_hover_text(sentence);
    }

    fn suggest(&self, mark: Mark) {
        self.ghost(mark, self.palette.hint);
        self.outline(self.palette.hint);
    }

    fn ghost(&self, mark: Mark, colour: Color32) {
        self.fill(colour, 0.08);
        self.mark(mark, 1.0, self.palette.tinted(colour, 0.35));
    }

    fn mark(&self, mark: Mark, scale: f32, colour: Color32) {
        let size = self.side * if self.side < WORDY_SIDE { 0.62 } else { 0.54 };
        shapes::mark(self.ui.painter(), mark, self.rect.center(), size * scale, colour);
    }

    fn fill(&self, colour: Color32, amount: f32) {
        let colour = self.palette.tinted(colour, amount);
        self.ui.painter().rect_filled(self.rect, self.side * 0.09, colour);
    }

    fn outline(&self, colour: Color32) {
        let stroke = Stroke::new((self.side * 0.018).max(1.5), colour);
        self.ui.painter().rect_stroke(self.rect, self.side * 0.09, stroke, StrokeKind::Inside);
    }

    fn write(&self, at: Pos2, align: Align2, text: &str, colour: Color32) -> Rect {
        let size = if self.side < WORDY_SIDE { self.side * 0.6 } else { self.side * 0.1 };
        let font = FontId::proportional(size.round().clamp(10.0, 15.0));
        self.ui.painter().text(at, align, text, font, colour)
    }
}
