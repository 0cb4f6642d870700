//! What the window needs from the system: threads and file dialogs.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use eframe::egui::Context;
use tictactoe_match::Action;

pub type Work<T = ()> = Box<dyn FnOnce() -> T + Send>;

/// Tests replace this, to decide when work is done and what a dialog answers.
pub trait Desktop {
    /// Runs `work` after `delay` without blocking the caller, and then wakes the window.
    fn spawn(&self, delay: Duration, work: Work);

    /// Work that asks the person for a file, and waits for the answer. It starts at the
    /// match's `own` file, or else at a free name in the working folder.
    fn dialog(&self, purpose: Purpose, own: Option<&Path>) -> Work<Choice>;
}

/// What a file is wanted for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
}

impl Purpose {
    pub fn title(self) -> &'static str {
        if self == Purpose::Open { "Open a match" } else { "Save the match" }
    }

    pub fn action(self, path: PathBuf) -> Action {
        if self == Purpose::Open { Action::Open(path) } else { Action::SaveAs(path) }
    }
}

/// The first of `match.toml`, `match-2.toml` and so on that `folder` does not hold.
pub fn free_name(folder: &Path) -> String {
    let mut name = "match.toml".to_owned();
    let mut number = 1_u64;
    while folder.join(&name).symlink_metadata().is_ok() {
        number += 1;
        name = format!("match-{number}.toml");
    }
    name
}

/// How a file dialog ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    File(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

/// The real desktop.
pub struct System(Context);

impl System {
    pub fn new(window: Context) -> System {
        if log::set_logger(&DialogWatch).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        System(window)
    }
}

impl Desktop for System {
    fn spawn(&self, delay: Duration, work: Work) {
        let window = self.0.clone();
        let spawned = thread::Builder::new().spawn(move || {
            thread::sleep(delay);
            work();
            window.request_repaint();
        });
        // The work is dropped, which its task will report.
        if spawned.is_err() {
            self.0.request_repaint();
        }
    }

    fn dialog(&self, purpose: Purpose, own: Option<&Path>) -> Work<Choice> {
        let start = own.map_or_else(|| free_name(Path::new(".")).into(), Path::to_owned);
        let start = std::path::absolute(&start).unwrap_or(start);
        Box::new(move || {
            let mut dialog = rfd::FileDialog::new()
                .set_title(purpose.title())
                .add_filter("Saved matches", &["toml"])
                .add_filter("All files", &["*"]);
            if let Some(folder) = start.parent() {
                dialog = dialog.set_directory(folder);
            }
            let name = start.file_name().unwrap_or_default().to_string_lossy();
            let path = match purpose {
                Purpose::Open => dialog.pick_file(),
                Purpose::Save => {
                    let path = dialog.set_file_name(name).save_file();
                    // With no extension, Open would not list it.
                    path.map(|path| match path.extension() {
                        None if path != start => path.with_extension("toml"),
                        _ => path,
                    })
                }
            };
            match path {
                Some(path) => Choice::File(path),
                None if HAS_FAILED.take() => Choice::Unavailable,
                None => Choice::Cancelled,
            }
        })
    }
}

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// On Linux `rfd` tries the desktop portal and then zenity. When both fail it answers as if the
/// person had cancelled, and only its log tells the difference.
struct DialogWatch;

impl log::Log for DialogWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        // That module logs an error only when zenity, the last resort, has failed.
        metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}
