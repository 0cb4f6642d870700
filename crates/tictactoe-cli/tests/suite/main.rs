//! Tests of the real binary. They are one program, so that they are compiled and linked once.

mod bots;
#[cfg(unix)]
mod chance;
mod common;
#[cfg(unix)]
mod gomocup;
#[cfg(unix)]
mod gradebook;
mod play;
mod positions;
#[cfg(unix)]
mod programs;
mod proofs;
mod replay;
#[cfg(unix)]
mod terminal;
