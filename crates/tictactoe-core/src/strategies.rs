//! Ways of choosing a move without looking ahead.
//!
//! A `Strategy` names every move that it might make, with their `Chances`, and `Dice` pick one.
//! Each built-in strategy has a short file; `win_block.rs` is the one to read first.

mod block;
mod chances;
mod dice;
#[cfg(not(target_os = "none"))]
mod entropy;
mod fallible;
mod from_fn;
mod heuristic;
mod promise;
mod random;
mod strategy;
mod win_block;

pub use block::Block;
pub use chances::Chances;
pub use dice::Dice;
pub use fallible::Fallible;
pub use from_fn::from_fn;
pub use heuristic::Heuristic;
pub use random::Random;
pub use strategy::Strategy;
pub use win_block::WinBlock;
#[cfg(not(target_os = "none"))]
pub(crate) use win_block::win_or_block;
