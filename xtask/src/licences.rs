//! The licence notices of all that is compiled into the page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Result, TARGET};

/// Cargo does not list the standard library, or the crates that it brings.
const STANDARD_LIBRARY: &str = "Rust's standard library is copyright The Rust Project Developers, \
    and holds dlmalloc, copyright Alex Crichton, and hashbrown, copyright Amanieu d'Antras. They \
    are under the MIT licence, and its Unicode tables under Unicode's. Both texts are below.";

/// As HTML. `messages` is what cargo printed as it built, a JSON object on each line.
pub fn notices(messages: &str) -> Result<String> {
    let mut crates_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        // Macros and build scripts are built for this machine, and stay here.
        let is_in_page = message["filenames"][0].as_str().is_some_and(|file| file.contains(TARGET));
        let (true, Some(manifest), Some(name)) =
            (is_in_page, message["manifest_path"].as_str(), message["target"]["name"].as_str())
        else {
            continue;
        };
        for text in texts_of(Path::new(manifest))? {
            crates_by_text.entry(text).or_default().insert(name.to_owned());
        }
    }

    let mut html = format!("<p>{STANDARD_LIBRARY}</p>\n");
    for (text, crates) in crates_by_text {
        let text = text.trim().replace('&', "&amp;").replace('<', "&lt;").replace("\n\n", "\n<p>");
        html += &format!("<h3>{}</h3>\n<p>{text}</p>\n", Vec::from_iter(crates).join(", "));
    }
    Ok(html)
}

/// The licence files beside a manifest. Where Apache's is one choice, the page takes the other.
fn texts_of(manifest: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if name.starts_with("LICENSE") && !name.contains("APACHE") {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    if texts.is_empty() {
        return Err(format!("{} has no licence file beside it", manifest.display()).into());
    }
    Ok(texts)
}
