#![doc = include_str!("../README.md")]

mod arena;
mod asking;
mod class;
pub mod gomocup;
pub mod lines;
mod name;
mod program;
mod text;

pub use arena::{OnFailure, Row, Tournament};
pub use class::{Exam, Folder, Format, Gradebook, Graded};
pub use name::{AnyBot, BotName, PROGRAMS};
