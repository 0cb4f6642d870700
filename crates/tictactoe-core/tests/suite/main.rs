//! The library's tests, through its public API. They are one program, so that what they share is
//! compiled once. `win_block.rs` is the one to read first.

mod common;

mod audit;
mod chance;
mod explore;
mod fastest;
mod notation;
mod numbers;
mod pasted;
mod proofs;
mod rules;
mod search;
mod skill;
mod solver;
mod soundness;
mod stored;
mod strategies;
mod testing;
mod win_block;
