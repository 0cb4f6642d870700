//! A file for each command, and one for the questions before a match.

pub mod arena;
pub mod audit;
pub mod choose;
pub mod completions;
pub mod play;
pub mod replay;
pub mod setup;
pub mod solve;
