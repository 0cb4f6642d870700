use std::fmt::Debug;
use std::io;
use std::path::PathBuf;

/// A place for the text of recent matches, such as a [`Folder`](crate::Folder) or a browser's
/// storage.
///
/// It knows nothing of matches: it holds texts, each under a key. A text is never changed. When a
/// match changes, the controller adds its new text and then removes the old one. So the highest key
/// is the latest match, no clock is needed, and two programs never write to the same place.
///
/// ```
/// use std::collections::BTreeMap;
/// use tictactoe_match::Store;
///
/// #[derive(Debug, Default)]
/// struct InMemory(BTreeMap<u64, String>);
///
/// impl Store for InMemory {
///     fn keys(&self) -> Vec<u64> {
///         self.0.keys().copied().collect()
///     }
///
///     fn read(&self, key: u64) -> Option<String> {
///         self.0.get(&key).cloned()
///     }
///
///     fn add(&mut self, text: &str) -> std::io::Result<u64> {
///         let key = self.0.keys().max().map_or(0, |highest| highest + 1);
///         self.0.insert(key, text.to_owned());
///         Ok(key)
///     }
///
///     fn remove(&mut self, key: u64) {
///         self.0.remove(&key);
///     }
/// }
/// ```
pub trait Store: Debug + Send + Sync {
    /// Every key that is in use, in any order.
    fn keys(&self) -> Vec<u64>;

    /// The text under `key`. `None` if there is none, or it cannot be read.
    fn read(&self, key: u64) -> Option<String>;

    /// Keeps `text` under a key that is higher than all the others, and returns that key.
    ///
    /// # Errors
    ///
    /// If it cannot be kept. The controller warns once, and tries again at the next change.
    fn add(&mut self, text: &str) -> io::Result<u64>;

    /// Removes the text under `key`, if it can.
    fn remove(&mut self, key: u64);

    /// The file that holds the text under `key`, in a store that has files. A match that is opened
    /// from there stays a recent match, and does not take that file for its own.
    fn path(&self, _key: u64) -> Option<PathBuf> {
        None
    }
}
