//! The theme and the size, kept from one run to the next.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` until a person chooses one.
    pub theme: Option<Shade>,
    /// The width and height that the window has when it is not maximized.
    pub size: Option<[u16; 2]>,
    pub maximized: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    Light,
    Dark,
}

/// The preferences with their file. They are a convenience, so no failure is reported.
#[derive(Debug, Default)]
pub struct Kept {
    path: Option<PathBuf>,
    preferences: Preferences,
}

impl Kept {
    pub fn in_folder(folder: &Path) -> Kept {
        let path = folder.join("window.toml");
        let text = path.is_file().then(|| fs::read_to_string(&path).ok()).flatten();
        let preferences = text.and_then(|text| toml::from_str(&text).ok()).unwrap_or_default();
        Kept { path: Some(path), preferences }
    }

    pub fn get(&self) -> Preferences {
        self.preferences
    }

    /// Writes a change at once, since a window that is killed gets no last word.
    pub fn set(&mut self, preferences: Preferences) {
        if std::mem::replace(&mut self.preferences, preferences) != preferences
            && let Some(path) = &self.path
            && let (Some(folder), Ok(text)) = (path.parent(), toml::to_string(&preferences))
        {
            _ = fs::create_dir_all(folder).and_then(|()| fs::write(path, text));
        }
    }
}
