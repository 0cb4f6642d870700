//! Where a command reads and writes.

use std::fmt::Display;
use std::io::{self, BufReader, IsTerminal, Stdin, Stdout, Write};

use anstream::AutoStream;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use tictactoe_bots::lines::{Line, Lines, MAX_BYTES, TooLong};

use crate::{Result, Status, screen};

/// Milliseconds after which Escape is a key of its own, and not the start of a longer code.
const ESCAPE_TIMEOUT: u16 = 100;

pub struct Console {
    input: Lines<BufReader<Stdin>>,
    output: AutoStream<Stdout>,
    /// Whether a person is at both ends.
    pub is_terminal: bool,
    /// Reads what is typed at a prompt on a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    pub fn new() -> Console {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        // Without bracketed paste, each pasted line is a line of its own, as it is in a pipe.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false);
        let config = config.keyseq_timeout(Some(ESCAPE_TIMEOUT)).build();
        let editor = is_terminal.then(|| DefaultEditor::with_config(config).ok()).flatten();
        // Standard input is not locked, because the line editor may need it too.
        let input = Lines::new(BufReader::new(io::stdin()));
        Console { input, output: anstream::stdout(), is_terminal, editor }
    }

    /// Prompts until it gets a line, and trims that. `None` at the end of input, and the error
    /// `Interrupted` after Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.read(prompt)? {
                None => return Ok(None),
                Some(Ok(line)) => return Ok(Some(line.trim().to_owned())),
                Some(Err(too_long)) => self.refuse(too_long)?,
            }
        }
    }

    fn read(&mut self, prompt: &str) -> io::Result<Option<Line>> {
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
            Err(ReadlineError::Interrupted) => Err(io::ErrorKind::Interrupted.into()),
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

/// `None` if the line is neither.
pub fn yes_or_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// Whether a line, at any prompt, asks to leave.
pub fn is_quit(line: &str) -> bool {
    ["quit", "exit", "q"].contains(&line.to_lowercase().as_str())
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
