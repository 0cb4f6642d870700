//! Looking ahead, and judging players by it. It builds on the game, the notation and the
//! strategies, which do without it, as bare metal does.

// The limits on a search, and what it finds.
mod budget;
mod clock;
mod value;

// The engines. `tablebase` knows every position of a small board. `solver` proves the value of a
// position on any board, if it can finish. `alpha_beta` finds a strong move where it cannot.
mod alpha_beta;
mod solver;
mod tablebase;

// The strategies that play by those engines.
mod search;
mod skill;

// How good a player is. A `Bot` is any player that can be asked for moves. The audit asks it about
// every position, and the arena sets it against another, for exact odds or game by game.
mod arena;
mod audit;
mod bot;
mod tally;

#[cfg(feature = "training")]
pub use alpha_beta::training;
pub use arena::{ArenaError, odds, odds_with_forfeits, play_on, play_out};
pub use audit::{Audit, AuditError, Fault, FaultExample, Verdict, audit, audit_as};
pub use bot::{Bot, BotError};
use budget::Meter;
pub use budget::{Budget, Cancel, Progress, SolveError};
pub use search::Search;
pub use skill::Skill;
pub use solver::{ForcedWin, ProofError, Solution, Solver};
pub use tally::{Odds, Tally};
pub use value::Value;
