//! Where on the board the keyboard and the mouse are at work.

use eframe::egui::{Context, Id, PointerState, Response};
use tictactoe_core::{Rules, Square};

/// The square that Enter plays. It alone takes the focus, so Tab passes the board in one step.
pub struct Cursor {
    rules: Rules,
    pub square: Option<Square>,
    /// As much of a square's name as has been typed.
    pub typed: String,
    /// Where the mouse button went down, until it comes up.
    pressed: Option<Square>,
}

pub fn square_id(square: Square) -> Id {
    Id::unique(("square", square))
}

impl Cursor {
    pub fn new(rules: Rules) -> Cursor {
        let square = Square::new(rules.width() / 2, rules.height() / 2);
        Cursor { rules, square, typed: String::new(), pressed: None }
    }

    /// Goes back to the centre if the board has changed.
    pub fn fit(&mut self, rules: Rules) {
        if rules != self.rules {
            *self = Cursor::new(rules);
        }
    }

    /// Moves, and stops at the edge.
    pub fn shift(&mut self, right: isize, down: isize) {
        let Some(from) = self.square else { return };
        let column = from.column().saturating_add_signed(right).min(self.rules.width() - 1);
        let row = from.row().saturating_add_signed(down).min(self.rules.height() - 1);
        self.square = Square::new(column, row);
        self.typed.clear();
    }

    /// A letter starts a name, and up to two digits end it. The cursor follows.
    pub fn type_in(&mut self, c: char) {
        if c.is_ascii_alphabetic() {
            self.typed = c.to_ascii_lowercase().into();
        } else if (1..3).contains(&self.typed.len()) {
            self.typed.push(c);
        }
        self.follow_typed();
    }

    pub fn erase(&mut self) {
        self.typed.pop();
        self.follow_typed();
    }

    fn follow_typed(&mut self) {
        self.square = self.rules.parse_square(&self.typed).ok().or(self.square);
    }

    pub fn take_focus(&self, ctx: &Context) {
        if let Some(square) = self.square {
            ctx.memory_mut(|memory| memory.request_focus(square_id(square)));
        }
    }

    /// Whether no button has the focus, so that Enter is meant for the board.
    pub fn has_enter(&self, ctx: &Context) -> bool {
        let focused = ctx.memory(|memory| memory.focused());
        focused.is_none() || focused == self.square.map(square_id)
    }

    /// Whether a press on `square` has just ended there. egui counts that as a click only if the
    /// hand was quick and still.
    pub fn is_released_on(&mut self, square: Square, response: &Response) -> bool {
        let pointer = |read: fn(&PointerState) -> bool| response.ctx.input(|i| read(&i.pointer));
        if pointer(PointerState::primary_pressed) && response.contains_pointer() {
            self.pressed = Some(square);
        }
        pointer(PointerState::primary_released)
            && self.pressed.take_if(|pressed| *pressed == square).is_some()
            && response.contains_pointer()
    }
}
