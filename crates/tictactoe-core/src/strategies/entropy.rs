//! Dice seeded by the system. Bare metal has no system to ask, and does without this file.

use crate::strategies::Dice;

impl Dice {
    /// Dice seeded by the system, which differ from run to run.
    ///
    /// On `wasm32-unknown-unknown` there is entropy only with the feature `js`, which a program for
    /// browsers should turn on. Without it each call still gives other dice, but every run gives
    /// the same ones; pass a number from outside to [`Dice::seeded`] instead.
    pub fn new() -> Dice {
        Dice::seeded(entropy())
    }
}

impl Default for Dice {
    fn default() -> Dice {
        Dice::new()
    }
}

/// The standard library keys each `RandomState` from the system's entropy, if there is any, and
/// from a count of those made so far.
#[cfg(not(all(target_family = "wasm", target_os = "unknown", feature = "js")))]
fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// It fails only without Web Crypto, and repeating a game is then better than a panic.
#[cfg(all(target_family = "wasm", target_os = "unknown", feature = "js"))]
fn entropy() -> u64 {
    getrandom::u64().unwrap_or_default()
}
