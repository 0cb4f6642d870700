//! The board: a button for each square, drawn as shapes.

use eframe::egui::{
    Align2, CursorIcon, FontId, Id, PointerState, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};
use tictactoe_core::{Board, Rules, Square};

use super::shapes;
use super::theme::Palette;
use crate::state::State;

/// Room for the letters above the board and the numbers beside it.
const GUTTER: f32 = 16.0;

/// The square that Enter plays. It alone takes the focus, so Tab passes the board in one step.
pub struct Cursor {
    pub rules: Rules,
    column: usize,
    row: usize,
    /// Where the mouse button went down, until it comes up.
    pressed: Option<Square>,
}

impl Cursor {
    pub fn new(rules: Rules) -> Cursor {
        Cursor { rules, column: rules.width() / 2, row: rules.height() / 2, pressed: None }
    }

    /// Goes back to the centre if the board has changed.
    pub fn fit(&mut self, rules: Rules) {
        if rules != self.rules {
            *self = Cursor::new(rules);
        }
    }

    /// Moves, and stops at the edge.
    pub fn shift(&mut self, right: isize, down: isize) {
        self.column = self.column.saturating_add_signed(right).min(self.rules.width() - 1);
        self.row = self.row.saturating_add_signed(down).min(self.rules.height() - 1);
    }

    pub fn square(&self) -> Option<Square> {
        Square::new(self.column, self.row)
    }

    /// Whether a press on `square` has just ended there. egui counts that as a click only if the
    /// hand was quick and still.
    fn is_released_on(&mut self, square: Square, response: &Response) -> bool {
        let pointer = |read: fn(&PointerState) -> bool| response.ctx.input(|i| read(&i.pointer));
        if pointer(PointerState::primary_pressed) && response.contains_pointer() {
            self.pressed = Some(square);
        }
        pointer(PointerState::primary_released)
            && self.pressed.take_if(|pressed| *pressed == square).is_some()
            && response.contains_pointer()
    }
}

pub fn square_id(square: Square) -> Id {
    Id::unique(("square", square))
}

/// Whether the keys 1 to 9 stand for the squares.
pub fn is_numbered(rules: Rules) -> bool {
    (rules.width(), rules.height()) == (3, 3)
}

/// Where the squares lie: as large as will fit, in the middle of the space.
struct Grid {
    area: Rect,
    side: f32,
}

impl Grid {
    fn new(space: Rect, rules: Rules) -> Grid {
        let count = vec2(rules.width() as f32, rules.height() as f32);
        let room = space.size() - vec2(2.0 * GUTTER, GUTTER);
        // Whole points keep the gaps between squares even.
        let side = (room / count).min_elem().floor().max(2.0);
        let corner = space.center() + (vec2(0.0, GUTTER) - count * side) / 2.0;
        Grid { area: Rect::from_min_size(corner.floor(), count * side), side }
    }

    fn cell(&self, square: Square) -> Rect {
        let offset = vec2(square.column() as f32, square.row() as f32) * self.side;
        Rect::from_min_size(self.area.min + offset, Vec2::splat(self.side))
    }
}

/// Returns the square that was clicked.
pub fn show(ui: &Ui, state: &State, cursor: &mut Cursor) -> Option<Square> {
    let board = state.shown().board();
    let (grid, winning) = (Grid::new(ui.max_rect(), board.rules()), board.winning_squares());
    let mut clicked = None;
    for square in board.rules().squares() {
        let sense = if cursor.square() == Some(square) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(grid.cell(square), square_id(square), sense);
        response.widget_info(|| {
            let label = match board.get(square) {
                Some(mark) => format!("{square}, {mark}"),
                None => format!("{square}, empty"),
            };
            WidgetInfo::labeled(Role::Button, true, label)
        });
        if cursor.is_released_on(square, &response) || response.clicked() {
            (cursor.column, cursor.row) = (square.column(), square.row());
            clicked = Some(square);
        }
        draw_square(ui, state, square, &response, winning.contains(square));
    }
    draw_coordinates(ui, &grid, board.rules());
    strike_through(ui, &grid, board);
    clicked
}

fn draw_square(ui: &Ui, state: &State, square: Square, response: &Response, has_won: bool) {
    let (painter, palette, board) = (ui.painter(), Palette::of(ui), state.shown().board());
    let (side, centre) = (response.rect.width(), response.rect.center());
    let inset = (side * 0.025).round();
    let tile = Rect::from_min_max(
        response.rect.min + Vec2::splat(inset.max(1.0)),
        response.rect.max - Vec2::splat(inset),
    );
    let radius = side * 0.09;
    let fill = |colour| painter.rect_filled(tile, radius, colour);
    let outline = |colour| {
        let stroke = Stroke::new((side * 0.018).max(1.5), colour);
        painter.rect_stroke(tile, radius, stroke, StrokeKind::Inside)
    };
    let size = side * if side < 60.0 { 0.62 } else { 0.54 };
    let grown = ui.ctx().animate_bool_with_time(response.id, board.get(square).is_some(), 0.12);

    if let Some(mark) = board.get(square) {
        let (colour, is_last) = (palette.mark(mark), state.shown().moves().last() == Some(&square));
        fill(palette.tinted(colour, if has_won || is_last { 0.26 } else { 0.0 }));
        if is_last {
            outline(colour);
        }
        shapes::mark(painter, mark, centre, size * (0.7 + 0.3 * grown), colour);
    } else {
        let is_hinted = state.hinted() == Some(square);
        let is_aimed_at = state.is_persons_turn() && (response.hovered() || response.has_focus());
        if is_hinted || is_aimed_at {
            let colour = if is_hinted { palette.hint } else { palette.mark(board.turn()) };
            fill(palette.tinted(colour, 0.08));
            shapes::mark(painter, board.turn(), centre, size, palette.tinted(colour, 0.35));
        } else {
            fill(palette.surface);
        }
        if is_hinted {
            outline(palette.hint);
        }
        if state.is_persons_turn() && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if let Some(key) = board.rules().number(square).filter(|_| is_numbered(board.rules())) {
            let (at, font) = (tile.min + vec2(radius, radius * 0.7), FontId::proportional(12.0));
            painter.text(at, Align2::LEFT_TOP, key, font, palette.tinted(palette.faint, 0.7));
        }
    }
    if response.has_focus() {
        outline(palette.text);
    }
}

/// Messages and hints call squares by these names.
fn draw_coordinates(ui: &Ui, grid: &Grid, rules: Rules) {
    let font = FontId::proportional((grid.side * 0.7).round().clamp(7.0, 12.0));
    let write = |at, align, text: &str| {
        ui.painter().text(at, align, text, font.clone(), Palette::of(ui).faint)
    };
    for square in rules.squares() {
        let (name, cell) = (square.to_string(), grid.cell(square));
        let Some((letter, number)) = name.split_at_checked(1) else { continue };
        if square.row() == 0 {
            write(cell.center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, letter);
        }
        if square.column() == 0 {
            write(cell.left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, number);
        }
    }
}

fn strike_through(ui: &Ui, grid: &Grid, board: &Board) {
    let winning = board.winning_squares();
    let drawn = ui.ctx().animate_bool_with_time(Id::unique("strike"), !winning.is_empty(), 0.3);
    if winning.is_empty() {
        return;
    }
    let stroke = Stroke::new((grid.side * 0.045).max(2.0), Palette::of(ui).text);
    for line in board.rules().lines().filter(|&line| (line - winning).is_empty()) {
        let (Some(first), Some(last)) = (line.iter().min(), line.iter().max()) else { continue };
        let [from, to] = [first, last].map(|square| grid.cell(square).center());
        let direction = if first == last { Vec2::X } else { to - from };
        let overhang = direction / direction.abs().max_elem() * grid.side * 0.34;
        let (from, to) = (from - overhang, to + overhang);
        shapes::rounded_line(ui.painter(), [from, from.lerp(to, drawn)], stroke);
    }
}
