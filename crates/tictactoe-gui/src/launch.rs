//! Opens the window, or says in one sentence why it cannot.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};

use eframe::egui::ViewportBuilder;
use tictactoe_match::PlayOptions;

use crate::desktop::System;
use crate::state::State;
use crate::view::{self, Window};

const NO_DISPLAY: &str = "cannot open a window, because there is no display or its libraries \
                          are missing; run this on a desktop, or play in a terminal with tictactoe";
const NO_OPENGL: &str = "cannot open a window, because OpenGL is not available; install its \
                         libraries, or play in a terminal with tictactoe";

/// Shows the window until it is closed.
pub fn run(mut options: PlayOptions) -> Result<(), Box<dyn Error>> {
    // A file written for a window that never opens would be in the way of the next attempt.
    let save = options.save.take();
    let mut session = options.start()?;

    let viewport = ViewportBuilder::default()
        .with_title(view::title(session.current().board()))
        .with_app_id("tictactoe-gui")
        .with_icon(view::icon())
        .with_inner_size(view::SIZE)
        .with_min_inner_size(view::SMALLEST);
    let native = eframe::NativeOptions { viewport, ..Default::default() };

    // The keyboard's libraries are loaded at run time, by code that panics if one is missing.
    // So panics are kept quiet until the window is open.
    let is_open = Cell::new(false);
    panic::set_hook(Box::new(|_| {}));
    let create: eframe::AppCreator = Box::new(|creation| {
        drop(panic::take_hook());
        is_open.set(true);
        if let Some(path) = save {
            session.save_as(path)?;
        }
        let desktop = System::new(creation.egui_ctx.clone());
        let state = State::new(session, options.seed, Box::new(desktop));
        Ok(Box::new(Window::new(&creation.egui_ctx, state)))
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
