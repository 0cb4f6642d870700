//! A file for each command.

pub mod arena;
pub mod audit;
pub mod choose;
pub mod completions;
pub mod gomocup;
pub mod play;
pub mod replay;
pub mod solve;
