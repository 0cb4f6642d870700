//! The keyboard, while no form or menu is open.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};
use tictactoe_match::text::is_numbered;
use tictactoe_match::{Action, Step};

use super::commands::{self, Control, character};
use super::cursor::Cursor;
use crate::state::State;

/// What `event` asks for, if it does more than move the cursor.
pub fn read(ctx: &Context, event: &Event, state: &State, cursor: &mut Cursor) -> Option<Control> {
    let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return None };
    let control = if modifiers.alt {
        return None;
    } else if modifiers.command || modifiers.ctrl {
        // On a Mac either will do, since the system keeps Cmd+H for itself.
        Some(with_ctrl(key, modifiers)?)
    } else if state.controller.is_in_play() && aim(ctx, key, state, cursor) {
        cursor.take_focus(ctx);
        None
    } else {
        Some(alone(ctx, key, state, cursor)?)
    };
    // Left to itself, egui would also move the focus on an arrow, and click on Enter.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    ctx.input_mut(|input| input.consume_key(modifiers, key));

    let may_repeat = matches!(control, Some(Control::Do(Action::Step(_))));
    // A name that was typed ahead of the computer's move waits for the next Enter.
    control.filter(|control| control.is_allowed(state) && (may_repeat || !repeat))
}

fn with_ctrl(key: Key, modifiers: Modifiers) -> Option<Control> {
    match key {
        Key::Z if modifiers.shift => Some(Control::Do(Action::Redo)),
        Key::Z => Some(Control::Do(Action::Undo)),
        Key::Y => Some(Control::Do(Action::Redo)),
        _ => Some(commands::with_key(key)?.control.clone()),
    }
}

/// Moves or shows the cursor, and tells whether `key` was for that.
fn aim(ctx: &Context, key: Key, state: &State, cursor: &mut Cursor) -> bool {
    let is_command = commands::with_key(key).is_some_and(|command| !command.needs_ctrl(state));
    let is_typing = !cursor.typed.is_empty();
    match (key, character(key)) {
        (Key::ArrowLeft, _) => cursor.shift(-1, 0),
        (Key::ArrowRight, _) => cursor.shift(1, 0),
        (Key::ArrowUp, _) => cursor.shift(0, -1),
        (Key::ArrowDown, _) => cursor.shift(0, 1),
        (Key::Backspace, _) if is_typing => cursor.erase(),
        (Key::Escape, _) if is_typing => cursor.typed.clear(),
        (_, Some(letter @ 'A'..='Z')) if !is_command => cursor.type_in(letter),
        (_, Some(digit @ '0'..='9')) if is_typing => cursor.type_in(digit),
        // A cursor that nobody has seen is only shown.
        (Key::Enter | Key::Space, _) => return !is_typing && ctx.memory(|m| m.focused().is_none()),
        _ => return false,
    }
    true
}

fn alone(ctx: &Context, key: Key, state: &State, cursor: &Cursor) -> Option<Control> {
    let controller = &state.controller;
    let rules = controller.shown().board().rules();
    let is_over = !controller.is_in_play() && !controller.is_replaying();
    let action = match key {
        Key::ArrowLeft => Action::Step(Step::Back),
        Key::ArrowRight => Action::Step(Step::Forward),
        Key::Enter | Key::Space if !cursor.has_enter(ctx) => return None,
        Key::Enter if is_over => Action::NewGame,
        Key::Enter | Key::Space if cursor.typed.is_empty() => Action::Play(cursor.square?),
        Key::Enter | Key::Space => return Some(Control::PlayTyped),
        _ => match commands::with_key(key) {
            Some(command) => return (!command.needs_ctrl(state)).then(|| command.control.clone()),
            None if is_numbered(rules) => Action::Play(rules.parse_square(key.name()).ok()?),
            None => return None,
        },
    };
    Some(Control::Do(action))
}
