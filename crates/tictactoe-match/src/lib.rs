#![doc = include_str!("../README.md")]

// The layers, each of which imports only from those before it.
mod model;

mod advice;

mod storage;

#[cfg(feature = "flags")]
mod options;

pub use advice::{Hint, Mistake, hint, review};
pub use model::{
    First, FormatError, Level, Match, Name, NothingToUndo, ParseError, Player, Seat, Settings, Size,
};
#[cfg(feature = "flags")]
pub use options::{BoardOptions, PlayOptions, StartError};
pub use storage::{FileError, Session};
// For this workspace's frontends only.
#[doc(hidden)]
pub use {
    model::{NamedBoard, decode, printable},
    storage::{Memory, free_name, typed_path},
};
