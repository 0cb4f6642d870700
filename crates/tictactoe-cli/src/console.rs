//! Where a command reads and writes.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::lines::{Line, Lines, MAX_BYTES, TooLong};
use crate::{Result, Status, screen};

pub struct Console<'a> {
    pub input: Lines<Box<dyn BufRead + 'a>>,
    output: Box<dyn Write + 'a>,
    /// Whether a person is at both ends.
    pub is_terminal: bool,
    /// Reads what is typed at a prompt on a terminal.
    editor: Option<DefaultEditor>,
}

impl<'a> Console<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        is_terminal: bool,
    ) -> Console<'a> {
        // Without bracketed paste, each pasted line is a line of its own, as it is in a pipe.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = is_terminal.then(|| DefaultEditor::with_config(config).ok()).flatten();
        Console {
            input: Lines::new(Box::new(input)),
            output: Box::new(output),
            is_terminal,
            editor,
        }
    }

    /// Prompts for a line. `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        let Some(editor) = &mut self.editor else {
            // In a pipe no Enter is echoed, so the prompt has to end its own line.
            writeln!(self, "{prompt}")?;
            self.flush()?;
            return self.input.read();
        };
        self.output.flush()?;
        match editor.readline(&format!("{prompt} ")) {
            Ok(line) if line.len() > MAX_BYTES => Ok(Some(Err(TooLong))),
            Ok(line) => Ok(Some(Ok(line))),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => interrupt(),
            // As in a pipe, bytes that are not UTF-8 spoil only their line.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(Ok(char::REPLACEMENT_CHARACTER.into())))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    /// Prints a message for people, wrapped to the terminal.
    pub fn say(&mut self, message: impl Display) -> io::Result<()> {
        writeln!(self, "{}", screen::wrap(&message.to_string()))
    }

    /// Prints a command's result. A reader that has left does not turn its "no" into a success.
    pub fn conclude(&mut self, text: &str, status: Status) -> Result {
        match writeln!(self, "{text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(status),
        }
    }

    /// Says why a line was not taken.
    pub fn refuse(&mut self, reason: impl Display) -> io::Result<()> {
        self.say(format!("Sorry, {reason}."))
    }
}

/// Ends as Ctrl-C would have ended us, had the editor not taken it for a key.
fn interrupt() -> ! {
    #[cfg(unix)]
    let _ = rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::INT);
    std::process::exit(130)
}

/// `None` if the line is neither.
pub fn yes_or_no(line: &str) -> Option<bool> {
    match line.trim().to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// Whether a line, at any prompt, asks to leave.
pub fn is_quit(line: &str) -> bool {
    ["quit", "exit", "q"].contains(&line.trim().to_lowercase().as_str())
}

impl Write for Console<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
