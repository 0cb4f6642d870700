//! The built-in strategies, a file each.

mod block;
mod heuristic;
mod random;
mod search;
mod win_block;

pub use block::Block;
pub use heuristic::Heuristic;
pub use random::Random;
pub use search::Search;
pub use win_block::WinBlock;
