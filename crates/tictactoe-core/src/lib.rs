#![doc = include_str!("../README.md")]

extern crate alloc;

// The layers, each of which imports only from those before it.
mod game;

mod notation;

mod engine;

mod strategies;

mod judge;

// Each folder's `mod.rs` lists what it makes public.
pub use engine::*;
pub use game::*;
pub use judge::*;
pub use notation::*;
pub use strategies::*;
