//! Runs the Rust in the README and the docs as doctests.
#![doc = include_str!("../README.md")]
#![doc = include_str!("../docs/bots.md")]
#![cfg(doctest)]
