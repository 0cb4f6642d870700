//! The board: a button for each square, drawn as shapes.

use std::collections::BTreeMap;

use eframe::egui::{Align2, FontId, Id, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use tictactoe_core::{Board, Rules, Square};

use super::cursor::{Cursor, square_id};
use super::keys::is_numbered;
use super::shapes;
use super::square::{Guide, Tile};
use super::theme::Palette;
use crate::state::State;

/// Room for the letters above the board, and for the numbers on one side and a gap on the other.
const GUTTERS: Vec2 = vec2(32.0, 16.0);

/// How much of `room` the board fills.
pub fn size_within(room: Vec2, rules: Rules) -> Vec2 {
    Grid::new(Rect::from_min_size(Default::default(), room), rules).area.size() + GUTTERS
}

/// Where the squares lie: as large as will fit, in the middle of the space.
struct Grid {
    area: Rect,
    side: f32,
}

impl Grid {
    fn new(space: Rect, rules: Rules) -> Grid {
        let count = vec2(rules.width() as f32, rules.height() as f32);
        let room = space.size() - GUTTERS;
        // Whole points keep the gaps between squares even.
        let side = (room / count).min_elem().floor().max(2.0);
        let corner = space.center() + (vec2(0.0, GUTTERS.y) - count * side) / 2.0;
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
    // 3×3 shows its keys for play, and its names when a hint or a review speaks of them.
    let shows_keys = is_numbered(board.rules()) && state.is_in_play() && state.hint().is_none();
    let (mut clicked, mut responses) = (None, BTreeMap::new());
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
            cursor.go_to(square);
            clicked = Some(square);
        }
        let guide = match board.rules().number(square) {
            Some(key) if shows_keys => Guide::Number(key),
            _ if is_guide_point(square, board.rules()) => Guide::Point,
            _ => Guide::Nothing,
        };
        Tile::new(ui, state, square, &response).draw(guide, winning);
        responses.insert(square, response);
    }
    if !shows_keys {
        draw_coordinates(ui, &grid, board.rules());
    }
    strike_through(ui, &grid, board);
    for (index, &square) in state.shown().moves().iter().enumerate() {
        let Some(mistake) = state.mistake(index) else { continue };
        let tile = |square| Some(Tile::new(ui, state, square, responses.get(&square)?));
        if let (Some(played), Some(better)) = (tile(square), tile(mistake.better)) {
            played.query(mistake, &better);
        }
    }
    clicked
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
