use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Graded, report};

/// Most file systems take names of up to 255 bytes.
const MAX_NAME_BYTES: usize = 200;

/// A folder of reports, where no file is replaced but an unchanged report on the same bot.
#[derive(Debug)]
pub struct Folder<'a>(&'a Path);

impl Folder<'_> {
    /// Makes it, unless it is there.
    pub fn create(path: &Path) -> Result<Folder<'_>, String> {
        let refuse = |error| format!("cannot make the folder {}: {error}", path.display());
        fs::create_dir_all(path).map(|()| Folder(path)).map_err(refuse)
    }

    /// Writes the report under the first name that is free: `NAME.txt`, `NAME-2.txt`, and so on.
    /// If that is not the usual one, it gives a note to show.
    pub fn write(&self, graded: &Graded) -> Result<Option<String>, String> {
        let title = format!("Audit of {}\n\n", graded.name);
        let text = sealed(&format!("{title}{}", report::page(graded)));
        let stem = file_stem(&graded.name.typed);
        let mut path = self.0.join(format!("{stem}.txt"));
        let mut number = 1;
        while let Err(error) = write_unless_taken(&path, &title, &text) {
            if error.kind() != io::ErrorKind::AlreadyExists {
                return Err(format!("cannot write {}: {error}", path.display()));
            }
            number += 1;
            path.set_file_name(format!("{stem}-{number}.txt"));
        }
        let note = format!("{stem}.txt is taken, so {} is in {}.", graded.name, path.display());
        Ok((number > 1).then_some(note))
    }
}

/// The file is always a new one, so nothing is written through a link.
fn write_unless_taken(path: &Path, title: &str, text: &str) -> io::Result<()> {
    if is_own_report(path, title) {
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(text.as_bytes())
}

/// `class/Ada L/bot.py` gives `report-class-Ada-L-bot.py`. Of a long name, the end is kept.
fn file_stem(bot: &str) -> String {
    let words = bot.split(|c: char| !c.is_alphanumeric() && !"._".contains(c));
    let name = Vec::from_iter(words.filter(|word| word.contains(char::is_alphanumeric))).join("-");
    let mut end = name.chars();
    while end.as_str().len() > MAX_NAME_BYTES {
        end.next();
    }
    format!("report-{}", end.as_str())
}

/// The text with a checksum, which tells a later run whether a teacher has added to it.
fn sealed(text: &str) -> String {
    // The standard hasher may change with Rust's version.
    let add = |sum: u64, byte: u8| sum.wrapping_mul(1_000_003).wrapping_add(byte.into());
    format!("{text}\n\nChecksum: {:016x}\n", text.bytes().fold(0, add))
}

fn is_own_report(path: &Path, title: &str) -> bool {
    let is_plain_file = path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
    let Some(Ok(whole)) = is_plain_file.then(|| fs::read_to_string(path)) else { return false };
    let Some((text, _)) = whole.rsplit_once("\n\n") else { return false };
    text.starts_with(title) && sealed(text) == whole
}
