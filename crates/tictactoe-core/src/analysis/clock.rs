//! The clock, where there is one.
//!
//! On `wasm32-unknown-unknown` the standard library's clock panics. With the feature `js` the
//! browser's takes its place, and without it there is none.

#[cfg(not(all(target_family = "wasm", target_os = "unknown", feature = "js")))]
pub use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown", feature = "js"))]
pub use web_time::Instant;

/// Whether [`Instant::now`] may be called.
pub const EXISTS: bool =
    !cfg!(all(target_family = "wasm", target_os = "unknown")) || cfg!(feature = "js");
