//! Opens the window, or says in one sentence why it cannot.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};

use eframe::egui::{ViewportBuilder, vec2};
use tictactoe_match::{Action, Controller, Folder, PlayOptions, Refusal, Session};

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
    let folder = Folder::of_user();
    let kept = folder.as_ref().map(|folder| Kept::in_folder(folder.as_ref())).unwrap_or_default();
    // A file for a window that never opens would be in the way of the next attempt.
    let mut unsaved = options.clone();
    unsaved.save = None;
    let session = unsaved.start()?;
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
        let desktop = System::new(creation.egui_ctx.clone());
        let state = State::new(take_charge(session, &options, folder)?, Box::new(desktop));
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

/// Gives `session` its file, or with no flags at all goes on with the latest match in its place.
pub fn take_charge(
    session: Session,
    options: &PlayOptions,
    folder: Option<Folder>,
) -> Result<Controller, Refusal> {
    let mut controller = Controller::new(session);
    if let Some(folder) = folder {
        controller = controller.with_store(folder);
    }
    if let Some(path) = &options.save {
        controller.apply(Action::SaveAs(path.clone()))?;
    } else if *options == PlayOptions::default() {
        controller.apply(Action::ResumeLatest)?;
    }
    Ok(controller)
}

/// The sentence for a panic on the way to the window. Only its text names the library, so
/// `.ci/window` checks this with the real window and a library that will not load.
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
