//! How good a player is.
//!
//! A `Bot` is any player that can be asked for moves. The audit asks it about every position, and
//! the arena sets it against another, for exact odds or game by game.

mod arena;
mod audit;
mod bot;
mod tally;

pub use arena::{ArenaError, odds, odds_with_forfeits, play_on, play_out};
pub use audit::{Audit, AuditError, Fault, FaultExample, Verdict, audit, audit_as};
pub use bot::{Bot, BotError};
pub use tally::{Odds, Tally};
