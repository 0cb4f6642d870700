//! Opens the window, or says in one sentence why it cannot.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};

use eframe::egui::{ViewportBuilder, vec2};
use tictactoe_core::Dice;
use tictactoe_match::{FileError, Memory, PlayOptions, Session, StartError};

use crate::desktop::System;
use crate::preferences::Kept;
use crate::state::State;
use crate::view::{self, Window};

const NO_DISPLAY: &str = "cannot open a window, because there is no display or its libraries \
                          are missing; run this on a desktop, or play in a terminal with tictactoe";
const NO_OPENGL: &str = "cannot open a window, because OpenGL is not available; install its \
                         libraries, or play in a terminal with tictactoe";

/// Shows the window until it is closed.
pub fn run(options: PlayOptions) -> Result<(), Box<dyn Error>> {
    let memory = Memory::of_user();
    let kept = memory.as_ref().map(|memory| Kept::in_folder(memory.folder())).unwrap_or_default();
    let mut session = start(&options, memory)?;
    let size =
        kept.get().size.map_or(view::SIZE, |[width, height]| vec2(width.into(), height.into()));

    let viewport = ViewportBuilder::default()
        .with_title(view::title(session.current().board()))
        .with_app_id("tictactoe-gui")
        .with_icon(view::icon())
        .with_inner_size(size.max(view::SMALLEST))
        .with_maximized(kept.get().maximized)
        .with_min_inner_size(view::SMALLEST);
    let native = eframe::NativeOptions { viewport, ..Default::default() };

    // The keyboard's libraries are loaded at run time, by code that panics if one is missing.
    // So panics are kept quiet until the window is open.
    let is_open = Cell::new(false);
    panic::set_hook(Box::new(|_| {}));
    let create: eframe::AppCreator = Box::new(|creation| {
        drop(panic::take_hook());
        is_open.set(true);
        if let Some(path) = &options.save {
            session.save_as(path).map_err(|error| match error {
                FileError::NotOurs { .. } => {
                    format!("{error}; save under another name, or go on with that one by --resume")
                }
                _ => error.to_string(),
            })?;
        }
        let desktop = System::new(creation.egui_ctx.clone());
        let state = State::new(session, options.seed, Box::new(desktop));
        Ok(Box::new(Window::new(&creation.egui_ctx, state, kept)))
    });

    let show = AssertUnwindSafe(|| eframe::run_native("Tic-tac-toe", native, create));
    match panic::catch_unwind(show) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::AppCreation(error))) => Err(error),
        Ok(Err(_)) if is_open.get() => Err("the window lost its display".into()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => {
            Err(NO_DISPLAY.into())
        }
        Ok(Err(_)) => Err(NO_OPENGL.into()),
        Err(payload) if is_open.get() => panic::resume_unwind(payload),
        Err(payload) => Err(explain(payload.downcast_ref::<String>().map_or("", |s| s)).into()),
    }
}

/// The match that the flags ask for, or with no flags the remembered one. Nothing is written: a
/// file for a window that never opens would be in the way of the next attempt.
pub fn start(options: &PlayOptions, memory: Option<Memory>) -> Result<Session, StartError> {
    if *options == PlayOptions::default()
        && let Some(recalled) = memory.as_ref().and_then(|memory| memory.recall(Dice::new()))
    {
        return Ok(recalled);
    }
    let mut options = options.clone();
    options.save = None;
    let mut session = options.start()?;
    if let Some(memory) = memory {
        session.remember_in(memory);
    }
    Ok(session)
}

/// The sentence for a panic on the way to the window.
fn explain(panic: &str) -> String {
    let library = panic.split_whitespace().find_map(|word| Some(word.split_once(".so")?.0));
    match library {
        Some(name) => {
            format!(
                "cannot open a window, because the system library {name} is missing; install it"
            )
        }
        None => NO_DISPLAY.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named() {
        let sentence = explain("Library libxkbcommon-x11.so could not be loaded.");
        assert!(sentence.contains("library libxkbcommon-x11 is missing"), "{sentence}");
        assert_eq!(explain("something else"), NO_DISPLAY);
    }
}
