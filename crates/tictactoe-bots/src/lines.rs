//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};

/// The most that a line may take.
pub const MAX_BYTES: usize = 64 * 1024;

/// A line of over [`MAX_BYTES`].
#[derive(Debug, thiserror::Error)]
#[error("a line may take up to {} KiB, and this one is longer", MAX_BYTES / 1024)]
pub struct TooLong;

/// A line without its ending. Bytes that are not UTF-8 become U+FFFD.
pub type Line = Result<String, TooLong>;

/// Reads a line at a time, as text.
#[derive(Debug)]
pub struct Lines<R> {
    pub(crate) reader: R,
    /// A long line is reported at once, since it may never end, and skipped on the next call.
    is_mid_line: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`.
    pub fn new(reader: R) -> Lines<R> {
        Lines { reader, is_mid_line: false }
    }

    /// `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.is_mid_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let with_ending = MAX_BYTES as u64 + 2;
        if self.reader.by_ref().take(with_ending).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let has_ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > MAX_BYTES {
            self.is_mid_line = !has_ended;
            return Ok(Some(Err(TooLong)));
        }
        Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())))
    }
}
