// One of the front page's examples needs serde, so they are tested only with that feature.
#![cfg_attr(any(not(doctest), feature = "serde"), doc = include_str!("../README.md"))]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Bare metal gets the layers that need no clock, threads or hashing. It goes by the target and not
// by a default feature, so that `default-features = false` takes nothing away.
#![cfg_attr(target_os = "none", no_std)]
#![cfg_attr(target_os = "none", allow(dead_code, reason = "some helpers serve only analysis"))]

extern crate alloc;

// The layers, each of which imports only from those before it.
mod game;

mod notation;

mod strategies;

#[cfg(not(target_os = "none"))]
mod analysis;

#[cfg(feature = "proptest")]
pub mod testing;

pub use game::{
    Board, Game, Mark, Outcome, PlayError, Rules, RulesError, Square, SquareSet, Squares, Symmetry,
};

pub use notation::{ParseBoardError, ParseMarkError, ParseMovesError, ParseSquareError};

pub use strategies::{
    Block, Chances, Dice, Fallible, Heuristic, Random, Strategy, WinBlock, from_fn,
};

#[cfg(not(target_os = "none"))]
pub use analysis::{
    ArenaError, Audit, AuditError, Bot, BotError, Budget, Cancel, Fault, FaultExample, ForcedWin,
    Odds, Progress, ProofError, Search, Skill, Solution, SolveError, Solver, Tally, Value, Verdict,
    audit, audit_as, odds, odds_with_forfeits, play_on, play_out,
};

#[cfg(all(feature = "training", not(target_os = "none")))]
pub use analysis::training;
