//! One square: its mark, and whatever a hint or a review has to say of it.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use tictactoe_core::{Mark, Rules, Square, SquareSet, Value};
use tictactoe_match::text::is_numbered;
use tictactoe_match::{Controller, Mistake};

use super::shapes;
use super::theme::Palette;

/// A smaller square has no room for words.
const WORDY_SIDE: f32 = 64.0;

pub struct Tile<'a> {
    ui: &'a Ui,
    controller: &'a Controller,
    square: Square,
    response: &'a Response,
    palette: &'static Palette,
    rect: Rect,
    side: f32,
}

impl<'a> Tile<'a> {
    pub fn new(
        ui: &'a Ui,
        controller: &'a Controller,
        square: Square,
        response: &'a Response,
    ) -> Tile<'a> {
        let side = response.rect.width();
        let inset = (side * 0.025).round();
        let rect = Rect::from_min_max(
            response.rect.min + Vec2::splat(inset.max(1.0)),
            response.rect.max - Vec2::splat(inset),
        );
        Tile { ui, controller, square, response, palette: Palette::of(ui), rect, side }
    }

    pub fn draw(&self, winning: SquareSet) {
        let mark = self.controller.shown().board().get(self.square);
        let grown = self.ui.ctx().animate_bool_with_time(self.response.id, mark.is_some(), 0.12);
        if let Some(mark) = mark {
            let colour = self.palette.mark(mark);
            let is_last = self.controller.shown().moves().last() == Some(&self.square);
            self.fill(colour, if is_last || winning.contains(self.square) { 0.26 } else { 0.0 });
            if is_last {
                self.outline(colour);
            }
            self.mark(mark, 0.7 + 0.3 * grown, colour);
            if is_last && let Some(mistake) = self.controller.shown_mistake() {
                self.query(mistake);
            }
        } else {
            self.draw_empty();
        }
        if self.response.has_focus() {
            self.outline(self.palette.text);
        }
    }

    fn draw_empty(&self) {
        let Tile { controller, palette, .. } = *self;
        let turn = controller.shown().board().turn();
        let rules = controller.shown().board().rules();
        let value = controller.hint().and_then(|hint| hint.values.get(&self.square).copied());
        let is_hovered = controller.is_persons_turn() && self.response.hovered();
        let is_aimed_at = is_hovered || (controller.is_persons_turn() && self.response.has_focus());
        if is_hovered {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        if controller.hint().is_some_and(|hint| hint.square == self.square) {
            self.suggest(turn);
        } else if controller.shown_mistake().is_some_and(|mistake| mistake.better == self.square) {
            self.suggest(turn.opponent());
            self.note("better", "The better move".to_owned(), palette.hint);
        } else if is_aimed_at {
            self.ghost(turn, palette.mark(turn));
        } else {
            self.fill(palette.surface, 0.0);
            if is_guide_point(self.square, rules) && value.is_none() {
                let radius = (self.side * 0.08).max(1.5);
                self.ui.painter().circle_filled(self.rect.center(), radius, palette.faint);
            }
        }
        let shows_keys = is_numbered(rules) && controller.is_in_play();
        if let Some(key) = rules.number(self.square).filter(|_| shows_keys) {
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
                let initial = word[..1].to_uppercase();
                self.write(self.rect.center(), Align2::CENTER_CENTER, &initial, colour);
            }
        }
    }

    /// Marks the move that was made here as a mistake, by a question mark in a disc.
    fn query(&self, mistake: Mistake) {
        let radius = (self.side * 0.085).max(5.5);
        let inset = if self.side < WORDY_SIDE { 0.6 } else { 1.5 };
        let centre = self.rect.right_top() + vec2(-radius, radius) * inset;
        self.ui.painter().circle_filled(centre, radius, self.palette.problem);
        let font = FontId::monospace((radius * 1.6).round());
        self.ui.painter().text(centre, Align2::CENTER_CENTER, "?", font, self.palette.surface);
        let words = format!("try {}", mistake.better);
        self.note(&words, format!("This move {mistake}"), self.palette.problem);
    }

    /// Words at the foot of the square if they fit, and a sentence for the pointer and for screen
    /// readers.
    fn note(&self, words: &str, sentence: String, colour: Color32) {
        if self.side >= WORDY_SIDE {
            let at = self.rect.center_bottom() - vec2(0.0, self.side * 0.035);
            self.write(at, Align2::CENTER_BOTTOM, words, colour);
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

    fn write(&self, at: Pos2, align: Align2, text: &str, colour: Color32) {
        let size = if self.side < WORDY_SIDE { self.side * 0.6 } else { self.side * 0.1 };
        let font = FontId::proportional(size.round().clamp(10.0, 15.0));
        self.ui.painter().text(at, align, text, font, colour);
    }
}

/// A large board has a point near each corner, and one on its middle square if it has one.
fn is_guide_point(square: Square, rules: Rules) -> bool {
    let axes = [(square.column(), rules.width()), (square.row(), rules.height())];
    let is_near_an_end =
        |(at, length): (usize, usize)| at.min(length - 1 - at) == if length < 13 { 2 } else { 3 };
    let is_middle = |(at, length)| 2 * at + 1 == length;
    rules.width().min(rules.height()) >= 9
        && (axes.into_iter().all(is_near_an_end) || axes.into_iter().all(is_middle))
}
