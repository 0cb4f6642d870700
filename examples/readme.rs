//! Runs the Rust in the README and the docs as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Bots;
