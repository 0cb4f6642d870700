//! The board: a button for each square, drawn as shapes.

use eframe::egui::{Align2, FontId, Id, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use tictactoe_core::{Board, Rules, Square};
use tictactoe_match::Controller;

use super::cursor::{Cursor, square_id};
use super::layout::Grid;
use super::shapes;
use super::square::Tile;
use super::theme::Palette;

/// Returns the square that was clicked.
pub fn show(ui: &Ui, controller: &Controller, cursor: &mut Cursor) -> Option<Square> {
    let board = controller.shown().board();
    let grid = Grid::new(ui.max_rect(), board.rules());
    let winning = board.winning_squares();
    let mut clicked = None;
    for square in board.rules().squares() {
        let sense = if cursor.square == Some(square) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(grid.cell(square), square_id(square), sense);
        response.widget_info(|| {
            let label = match board.get(square) {
                Some(mark) => format!("{square}, {mark}"),
                None => format!("{square}, empty"),
            };
            WidgetInfo::labeled(Role::Button, true, label)
        });
        if cursor.is_released_on(square, &response) || response.clicked() {
            cursor.square = Some(square);
            clicked = Some(square);
        }
        Tile::new(ui, controller, square, &response).draw(winning);
    }
    draw_coordinates(ui, &grid, board.rules());
    strike_through(ui, &grid, board);
    clicked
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
    let is_won = !board.winning_squares().is_empty();
    let drawn = ui.ctx().animate_bool_with_time(Id::unique("strike"), is_won, 0.3);
    let stroke = Stroke::new((grid.side * 0.045).max(2.0), Palette::of(ui).text);
    for line in board.winning_lines() {
        let (Some(first), Some(last)) = (line.iter().min(), line.iter().max()) else { continue };
        let [from, to] = [first, last].map(|square| grid.cell(square).center());
        let direction = if first == last { Vec2::X } else { to - from };
        let overhang = direction / direction.abs().max_elem() * grid.side * 0.34;
        let (from, to) = (from - overhang, to + overhang);
        shapes::rounded_line(ui.painter(), [from, from.lerp(to, drawn)], stroke);
    }
}
