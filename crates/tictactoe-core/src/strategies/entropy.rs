//! Dice seeded by the system. Bare metal has no system to ask, and does without this file.

use crate::strategies::Dice;

impl Dice {
    /// Dice seeded by the system, which differ from run to run.
    pub fn new() -> Dice {
        Dice::seeded(entropy())
    }
}

impl Default for Dice {
    fn default() -> Dice {
        Dice::new()
    }
}

/// The standard library keys each `RandomState` from the system's entropy.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// Here the standard library has no entropy, but JavaScript does. It fails only without Web Crypto,
/// and repeating a game is then better than a panic.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn entropy() -> u64 {
    getrandom::u64().unwrap_or_default()
}
