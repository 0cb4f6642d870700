#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Bare metal gets the layers that need no clock, threads or hashing. It goes by the target and not
// by a default feature, so that `default-features = false` takes nothing away.
#![cfg_attr(target_os = "none", no_std)]
#![cfg_attr(target_os = "none", allow(dead_code, reason = "some helpers serve only the engine"))]

extern crate alloc;

// The layers, each of which imports only from those before it.
mod game;

mod notation;

#[cfg(not(target_os = "none"))]
mod engine;

mod strategies;

#[cfg(not(target_os = "none"))]
mod judge;

#[cfg(feature = "proptest")]
pub mod testing;

// Each folder's `mod.rs` lists what it makes public.
#[cfg(not(target_os = "none"))]
pub use engine::*;
pub use game::*;
#[cfg(not(target_os = "none"))]
pub use judge::*;
pub use notation::*;
pub use strategies::*;
