#![doc = include_str!("../README.md")]

// The layers, each of which imports only from those before it.
pub mod text;

mod model;

mod advice;

mod storage;

mod controller;

#[cfg(feature = "flags")]
mod options;

pub use advice::{Hint, Mistake, hint, review};
pub use controller::{Action, Answer, Controller, Job, Notice, Refusal, Setup, Status, Step};
pub use model::{
    First, FormatError, Level, Match, MatchId, Name, NamedBoard, NothingToUndo, ParseError, Player,
    Seat, Settings, Size,
};
#[cfg(feature = "flags")]
pub use options::{BoardOptions, PlayOptions, StartError};
pub use storage::{Damaged, FileError, Folder, Recent, Session, Store};
