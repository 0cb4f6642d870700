#![doc = include_str!("../README.md")]

mod file;
mod format;
mod hint;
mod memory;
mod named_board;
#[cfg(feature = "flags")]
mod options;
mod paths;
mod player;
mod review;
mod series;
mod session;
mod settings;
mod text;

pub use file::FileError;
pub use format::FormatError;
pub use hint::{Hint, hint};
#[cfg(feature = "flags")]
pub use options::{BoardOptions, PlayOptions, StartError};
pub use player::{Level, Player};
pub use review::{Mistake, review};
pub use series::{Match, NothingToUndo};
pub use session::Session;
pub use settings::{First, Name, Seat, Settings, Size};
pub use text::ParseError;
// For this workspace's frontends only.
#[doc(hidden)]
pub use {
    memory::Memory,
    named_board::NamedBoard,
    paths::{free_name, typed_path},
    text::{decode, printable},
};
