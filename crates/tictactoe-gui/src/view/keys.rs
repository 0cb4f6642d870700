//! The keyboard, while no form is open.

use eframe::egui::{Context, Event, Key, Modifiers};
use tictactoe_core::Rules;

use super::controls::{BUTTONS, Control};
use super::cursor::Cursor;
use crate::action::Action;
use crate::state::State;

/// Whether the keys 1 to 9 stand for the squares. On other boards a square is typed by name, and
/// so the letters are not free for the buttons.
pub fn is_numbered(rules: Rules) -> bool {
    (rules.width(), rules.height()) == (3, 3)
}

/// What `event` asks for, if it does more than move the cursor.
pub fn read(ctx: &Context, event: &Event, state: &State, cursor: &mut Cursor) -> Option<Control> {
    let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return None };
    if modifiers.alt {
        return None;
    }
    if aim(key, modifiers, state, cursor) {
        cursor.take_focus(ctx);
        return None;
    }
    let control = meaning(ctx, key, modifiers, state, cursor)?;
    // Otherwise Enter would also click the square that has the focus.
    ctx.input_mut(|input| input.consume_key(modifiers, key));
    match &control {
        Control::Do(Action::Step(_)) => Some(control),
        // A name that was typed ahead of the computer's move waits for the next Enter.
        Control::Do(action) if !state.allows(action) => None,
        _ => (!repeat).then_some(control),
    }
}

/// Moves the cursor by an arrow or by typing, and tells whether `key` was for that.
fn aim(key: Key, modifiers: Modifiers, state: &State, cursor: &mut Cursor) -> bool {
    let can_type = !is_numbered(state.current().settings().rules)
        && state.is_in_play()
        && !has_ctrl(modifiers);
    match (key, character(key)) {
        (Key::ArrowLeft, _) => cursor.shift(-1, 0),
        (Key::ArrowRight, _) => cursor.shift(1, 0),
        (Key::ArrowUp, _) => cursor.shift(0, -1),
        (Key::ArrowDown, _) => cursor.shift(0, 1),
        (Key::Backspace, _) if !cursor.typed.is_empty() => cursor.erase(),
        (Key::Escape, _) if !cursor.typed.is_empty() => cursor.typed.clear(),
        (_, Some(c)) if can_type => cursor.type_in(c),
        _ => return false,
    }
    true
}

fn meaning(
    ctx: &Context,
    key: Key,
    modifiers: Modifiers,
    state: &State,
    cursor: &Cursor,
) -> Option<Control> {
    let rules = state.current().settings().rules;
    let button = |has_key: &dyn Fn(Key, Key) -> bool| {
        let button = BUTTONS.iter().find(|button| has_key(button.key, button.ctrl_key));
        button.map(|button| button.control.clone())
    };
    let action = match (key, character(key)) {
        (Key::Z, _) if has_ctrl(modifiers) => Action::Undo,
        _ if has_ctrl(modifiers) => return button(&|_, with_ctrl| with_ctrl == key),
        (_, Some(_)) if !is_numbered(rules) => return None,
        (_, Some(digit @ '1'..='9')) => Action::Play(rules.parse_square(&digit.to_string()).ok()?),
        (Key::Enter | Key::Space, _) if !cursor.has_enter(ctx) => return None,
        (Key::Enter, _) if state.is_over() => Action::NewGame,
        (Key::Enter | Key::Space, _) if cursor.typed.is_empty() => Action::Play(cursor.square()?),
        (Key::Enter | Key::Space, _) => Action::PlayNamed(cursor.typed.clone()),
        _ => return button(&|alone, _| alone == key),
    };
    Some(Control::Do(action))
}

/// On a Mac either will do, since the system keeps Cmd+H for itself.
fn has_ctrl(modifiers: Modifiers) -> bool {
    modifiers.command || modifiers.ctrl
}

/// The letter or digit on `key`.
pub fn character(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}
