//! Where a command reads and writes.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::lines::{Line, Lines};
use crate::{Result, Status};

pub struct Console<'a> {
    pub input: Lines<Box<dyn BufRead + 'a>>,
    output: Box<dyn Write + 'a>,
    /// Whether a person is at both ends.
    pub is_terminal: bool,
}

impl<'a> Console<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        is_terminal: bool,
    ) -> Console<'a> {
        Console { input: Lines::new(Box::new(input)), output: Box::new(output), is_terminal }
    }

    /// Prompts for a line. `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        // In a pipe no Enter is echoed, so the prompt has to end its own line.
        write!(self, "{prompt}{}", if self.is_terminal { ' ' } else { '\n' })?;
        self.flush()?;
        let line = self.input.read()?;
        if line.is_none() && self.is_terminal {
            writeln!(self)?;
        }
        Ok(line)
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
        writeln!(self, "Sorry, {reason}.")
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
