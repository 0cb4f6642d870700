//! Fitting text to the terminal. In a pipe, nothing changes.

use std::io;

use terminal_size::terminal_size_of;
use textwrap::{Options, WordSplitter};

/// How many columns standard output has, if it is a terminal that tells.
pub fn width() -> Option<usize> {
    terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// `text`, with its long lines broken between words.
pub fn wrap(text: &str) -> String {
    let Some(width) = width() else { return text.to_owned() };
    let wrap_line = |line: &str| {
        // The rest is indented, so that a name which starts a line cannot pass for a result.
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(line, options.subsequent_indent(&indent))
    };
    Vec::from_iter(text.split('\n').map(wrap_line)).join("\n")
}
