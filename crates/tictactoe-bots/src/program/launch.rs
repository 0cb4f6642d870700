//! From `run:COMMAND` or `cs50:FILE` to the command that starts a program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use tictactoe_match::text::{printable, typed_path};

/// What Python is called here, in the order to try.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

/// The first of them that works. Windows has a `python` that only points to its store.
static PYTHON: LazyLock<Option<&str>> = LazyLock::new(|| {
    let check = ["-c", "import sys; sys.exit(sys.version_info < (3, 9))"];
    let works =
        |name: &&str| Command::new(name).args(check).output().is_ok_and(|o| o.status.success());
    PYTHONS.iter().copied().find(works)
});

/// `python -c` imports from the current folder first, where a student's `copy.py` would stand in
/// for the one that the adapter needs.
const ADAPTER: &str =
    concat!("import sys; sys.path[:] = filter(None, sys.path); ", include_str!("cs50.py"));

#[derive(Debug, Clone)]
pub enum Launch {
    Run {
        program: OsString,
        arguments: Vec<OsString>,
    },
    /// A CS50 AI `tictactoe.py`, behind our adapter.
    Cs50(PathBuf),
}

impl Launch {
    /// `command`, with `file` as its last argument if there is one.
    pub fn run(command: &str, file: Option<&Path>) -> Result<Launch, String> {
        let backslash = if cfg!(windows) { Backslash::InPaths } else { Backslash::Escapes };
        let mut words = split(command, backslash)?.into_iter();
        let program = words.next().ok_or("a command must follow the colon")?;
        Ok(Launch::Run { program, arguments: words.chain(file.map(OsString::from)).collect() })
    }

    pub fn default_timeout(&self) -> Duration {
        Duration::from_secs(match self {
            Launch::Run { .. } => 30,
            // A plain minimax in Python plays out every game from the empty board.
            Launch::Cs50(_) => 120,
        })
    }

    pub fn command(&self) -> Result<Command, String> {
        match self {
            Launch::Run { program, arguments } => {
                let mut command = Command::new(program);
                command.args(arguments);
                Ok(command)
            }
            Launch::Cs50(file) => cs50(file).map_err(|cause| {
                format!("cannot run {}: {cause}", printable(&file.to_string_lossy()))
            }),
        }
    }
}

fn cs50(file: &Path) -> Result<Command, String> {
    let file = std::path::absolute(file).map_err(|error| error.to_string())?;
    if !file.metadata().map_err(|error| error.to_string())?.is_file() {
        return Err("it is not a file; name the tictactoe.py itself".into());
    }
    let no_python = || format!("it needs Python 3.9 or later, as {}", PYTHONS.join(" or "));
    let mut command = Command::new(PYTHON.ok_or_else(no_python)?);
    command.args(["-c", ADAPTER]).arg(&file);
    // Students run it from its own folder, and it may open files there.
    command.current_dir(file.parent().unwrap_or(&file));
    Ok(command)
}

#[derive(Clone, Copy)]
enum Backslash {
    Escapes,
    InPaths,
}

/// The words of a command, as a shell splits them, and with an unquoted `~/` expanded.
fn split(command: &str, backslash: Backslash) -> Result<Vec<OsString>, String> {
    // No argument can hold a NUL, so it can stand for a backslash while the quotes are read.
    let command = match backslash {
        Backslash::Escapes => command.to_owned(),
        Backslash::InPaths => command.replace('\\', "\0"),
    };
    let words = shell_words::split(&command).map_err(|error| error.to_string())?;
    // Cut off before a quoted `~`, the command does not split.
    let words_before = |(at, _)| Some(shell_words::split(&command[..at]).ok()?.len());
    let in_home = Vec::from_iter(command.match_indices('~').filter_map(words_before));

    let mut expanded = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let word = word.replace('\0', "\\");
        let is_in_home = word.starts_with('~') && in_home.contains(&index);
        expanded.push(if is_in_home { typed_path(&word).into() } else { word.into() });
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests;
