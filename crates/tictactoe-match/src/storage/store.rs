use std::fmt::Debug;
use std::io;
use std::time::Duration;

/// A place for the text of recent matches, such as a [`Folder`](crate::Folder) or a browser's
/// storage. Several programs may share it.
///
/// It knows nothing of matches: it holds texts, each under a key of letters, digits and hyphens.
///
/// ```
/// use std::collections::HashMap;
/// use std::io;
/// use std::time::{Duration, Instant};
///
/// use tictactoe_match::Store;
///
/// #[derive(Debug, Default)]
/// struct InMemory(HashMap<String, (String, Instant)>);
///
/// impl Store for InMemory {
///     fn keys(&self) -> Vec<(String, Option<Duration>)> {
///         self.0.iter().map(|(key, (_, time))| (key.clone(), Some(time.elapsed()))).collect()
///     }
///
///     fn read(&self, key: &str) -> io::Result<Option<String>> {
///         Ok(self.0.get(key).map(|(text, _)| text.clone()))
///     }
///
///     // No other program can reach it, so it always holds what is expected.
///     fn write(&mut self, key: &str, text: &str, _expected: Option<&str>) -> io::Result<()> {
///         self.0.insert(key.to_owned(), (text.to_owned(), Instant::now()));
///         Ok(())
///     }
///
///     fn remove(&mut self, key: &str) -> io::Result<()> {
///         self.0.remove(key);
///         Ok(())
///     }
/// }
/// ```
pub trait Store: Debug + Send + Sync {
    /// Every key in use, in any order, with how long ago its text was written if that is known.
    fn keys(&self) -> Vec<(String, Option<Duration>)>;

    /// The text under `key`, if there is one.
    ///
    /// # Errors
    ///
    /// If it cannot be read. The kind `InvalidData` says that trying again will not help.
    fn read(&self, key: &str) -> io::Result<Option<String>>;

    /// Puts `text` under `key`, whole or not at all.
    ///
    /// # Errors
    ///
    /// If it cannot be kept, or if the key holds a text other than the `expected` one, which
    /// another program must have put there.
    fn write(&mut self, key: &str, text: &str, expected: Option<&str>) -> io::Result<()>;

    /// Removes the text under `key`.
    ///
    /// # Errors
    ///
    /// If it is still there.
    fn remove(&mut self, key: &str) -> io::Result<()>;

    /// Where a person would find the text under `key`, such as the path of its file.
    fn describe(&self, key: &str) -> String {
        key.to_owned()
    }
}
