//! Files, the recent matches, and the session. Nothing else touches a disk.

mod entry;
mod file;
mod folder;
mod recent;
mod session;
mod store;

pub use entry::{Damaged, Recent};
pub use file::FileError;
pub use folder::Folder;
pub(crate) use recent::{Recents, Standing};
pub use session::Session;
pub use store::Store;
