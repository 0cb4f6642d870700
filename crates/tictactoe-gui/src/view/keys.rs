//! The keyboard, while no form is open.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::board::{Cursor, is_numbered, square_id};
use super::controls::{BUTTONS, Control};
use crate::action::Action;

/// What this frame's keys ask for, in the order that they were pressed.
pub fn read(ctx: &Context, cursor: &mut Cursor) -> Vec<Control> {
    let mut controls = Vec::new();
    for event in ctx.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        if let Some((right, down)) = direction(key) {
            cursor.shift(right, down);
            ctx.memory_mut(|memory| {
                // Left to itself, egui would move the focus a second time, and off the board.
                memory.move_focus(FocusDirection::None);
                cursor.square().inspect(|&square| memory.request_focus(square_id(square)));
            });
        } else if let Some(control) = meaning(ctx, key, modifiers, cursor) {
            // Otherwise Enter would also click the square that has the focus.
            ctx.input_mut(|input| input.consume_key(modifiers, key));
            if !repeat || matches!(control, Control::Do(Action::Step(_))) {
                controls.push(control);
            }
        }
    }
    controls
}

fn direction(key: Key) -> Option<(isize, isize)> {
    match key {
        Key::ArrowLeft => Some((-1, 0)),
        Key::ArrowRight => Some((1, 0)),
        Key::ArrowUp => Some((0, -1)),
        Key::ArrowDown => Some((0, 1)),
        _ => None,
    }
}

fn meaning(ctx: &Context, key: Key, modifiers: Modifiers, cursor: &Cursor) -> Option<Control> {
    if modifiers.command_only() && key == Key::Z {
        return Some(Control::Do(Action::Undo));
    }
    // Ctrl+N, Ctrl+O and Ctrl+S mean what they do elsewhere. Ctrl+C must not end a game.
    if modifiers.alt || (modifiers.command && !matches!(key, Key::N | Key::O | Key::S)) {
        return None;
    }
    if let Some(button) = BUTTONS.iter().find(|button| button.key == key) {
        return Some(button.control.clone());
    }
    let square = match key {
        Key::Enter | Key::Space => cursor.square().filter(|&square| {
            ctx.memory(|memory| memory.focused()).is_none_or(|id| id == square_id(square))
        }),
        _ if is_numbered(cursor.rules) => {
            let number = key.name().parse::<usize>().ok()?;
            cursor.rules.squares().iter().nth(number.checked_sub(1)?)
        }
        _ => None,
    };
    square.map(|square| Control::Do(Action::Play(square)))
}
