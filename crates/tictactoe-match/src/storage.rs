//! Files, the recent matches, and the session. Nothing else touches a disk.

mod file;
mod folder;
mod recent;
mod session;
mod store;

pub use file::FileError;
pub use folder::Folder;
pub use recent::Recent;
pub(crate) use recent::Recents;
pub use session::Session;
pub use store::Store;
