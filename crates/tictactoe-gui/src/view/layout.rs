//! Where the board and the controls go, and how large they are.

use eframe::egui::{Context, Rect, Vec2, gui_zoom::kb_shortcuts::ZOOM_RESET, vec2};
use tictactoe_core::{Rules, Square};

pub const SIZE: Vec2 = vec2(900.0, 580.0);
pub const SMALLEST: Vec2 = vec2(360.0, 480.0);

const PANEL_WIDTH: f32 = 336.0;
const MARGIN: f32 = 16.0;
/// About what the controls take from the board when they go around it.
const STRIPS_HEIGHT: f32 = 180.0;
/// Room for the letters above the board, and for the numbers on one side and a gap on the other.
const GUTTERS: Vec2 = vec2(32.0, 16.0);

#[derive(Debug, Clone, Copy)]
pub enum Layout {
    /// The controls stand beside the board, and the pair is in the middle of the window.
    Beside { board: Rect, panel: Rect },
    /// The controls are above and below the board, and all are in this space.
    Around(Rect),
}

impl Layout {
    /// Whichever leaves more room for a square board.
    pub fn new(window: Rect, rules: Rules) -> Layout {
        let space = window.shrink(MARGIN);
        let room = space.size() - vec2(PANEL_WIDTH, 0.0);
        if room.x < (window.height() - STRIPS_HEIGHT).min(window.width()).max(250.0) {
            return Layout::Around(window.shrink(MARGIN / 2.0));
        }
        let board = Grid::new(Rect::from_min_size(space.min, room), rules).area.size() + GUTTERS;
        let size = vec2(board.x + PANEL_WIDTH, board.y.max(SIZE.y).min(space.height()));
        let pair = Rect::from_min_size((space.center() - size / 2.0).floor(), size);
        let (board, panel) = pair.split_left_right_at_x(pair.right() - PANEL_WIDTH);
        Layout::Beside { board, panel }
    }

    pub fn panel(self) -> Rect {
        let (Layout::Beside { panel, .. } | Layout::Around(panel)) = self;
        panel
    }
}

/// Where the squares lie: as large as will fit, in the middle of the space.
pub struct Grid {
    area: Rect,
    pub side: f32,
}

impl Grid {
    pub fn new(space: Rect, rules: Rules) -> Grid {
        let count = vec2(rules.width() as f32, rules.height() as f32);
        let room = space.size() - GUTTERS;
        // Whole points keep the gaps between squares even.
        let side = (room / count).min_elem().floor().max(2.0);
        let corner = space.center() + (vec2(0.0, GUTTERS.y) - count * side) / 2.0;
        Grid { area: Rect::from_min_size(corner.floor(), count * side), side }
    }

    pub fn cell(&self, square: Square) -> Rect {
        let offset = vec2(square.column() as f32, square.row() as f32) * self.side;
        Rect::from_min_size(self.area.min + offset, Vec2::splat(self.side))
    }
}

/// The window's size as the system counts it, whatever the zoom.
pub fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The part of the zoom that comes from the window's size. The rest is from Ctrl+Plus and Minus.
pub struct Zoom(f32);

impl Zoom {
    pub const NONE: Zoom = Zoom(1.0);

    /// Lets everything grow with a large window, wide or tall.
    pub fn follow(&mut self, ctx: &Context) {
        let fit = |usual: Vec2| (window_size(ctx) / usual).min_elem();
        let fit = fit(SIZE + Vec2::splat(40.0)).max(fit(vec2(560.0, 800.0)));
        // In steps, since each new zoom lays out the fonts again.
        let wanted = ((fit * 8.0).floor() / 8.0).clamp(1.0, 4.0);
        if wanted != self.0 {
            ctx.set_zoom_factor(ctx.zoom_factor() / self.0 * wanted);
            self.0 = wanted;
        }
        // Ctrl+0 takes back only a person's part of the zoom.
        if ctx.input_mut(|input| input.consume_shortcut(&ZOOM_RESET)) {
            ctx.set_zoom_factor(self.0);
        }
    }
}
