//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};
use std::mem;

/// The most that a line may take.
pub const MAX_BYTES: usize = 64 * 1024;

/// A line of over [`MAX_BYTES`].
#[derive(Debug, thiserror::Error)]
#[error("a line may take up to {} KiB, and this one is longer", MAX_BYTES / 1024)]
pub struct TooLong;

/// A line without its ending, which may be CR, LF or both. Bytes that are not UTF-8 become U+FFFD.
pub type Line = Result<String, TooLong>;

/// Reads a line at a time, as text.
#[derive(Debug)]
pub struct Lines<R> {
    pub(crate) reader: R,
    /// A long line is reported at once, since it may never end, and skipped on the next call.
    is_mid_line: bool,
    previous: u8,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`.
    pub fn new(reader: R) -> Lines<R> {
        Lines { reader, is_mid_line: false, previous: 0 }
    }

    /// `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if mem::take(&mut self.is_mid_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            let previous = mem::replace(&mut self.previous, byte);
            match byte {
                b'\r' | b'\n' if previous == b'\r' => {}
                b'\r' | b'\n' => return Ok(Some(Ok(text(&bytes)))),
                _ if bytes.len() < MAX_BYTES => bytes.push(byte),
                _ => {
                    self.is_mid_line = true;
                    return Ok(Some(Err(TooLong)));
                }
            }
        }
        Ok((!bytes.is_empty()).then(|| Ok(text(&bytes))))
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned()
}
