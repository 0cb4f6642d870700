//! Files, the remembered match, and the session that saves to them. Nothing else touches a disk.

mod file;
mod memory;
mod paths;
mod session;

pub use file::FileError;
pub use memory::Memory;
pub use paths::{free_name, typed_path};
pub use session::Session;
