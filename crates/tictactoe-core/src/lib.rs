#![doc = include_str!("../README.md")]

mod arena;
mod audit;
mod board;
mod bot;
mod budget;
mod dice;
mod game;
mod mark;
mod notation;
mod rules;
mod solver;
mod square;
mod square_set;
mod strategies;
mod strategy;
mod tablebase;
mod tally;

pub use arena::{ArenaError, odds, play_out};
pub use audit::{Audit, AuditError, Fault, FaultExample, Verdict, audit};
pub use board::{Board, PlayError};
pub use bot::{Bot, BotError};
pub use budget::{Budget, Cancel, Progress, SolveError};
pub use dice::Dice;
pub use game::{Game, ParseMovesError};
pub use mark::{Mark, Outcome};
pub use notation::{ParseBoardError, ParseMarkError, ParseSquareError};
pub use rules::{Rules, RulesError};
pub use solver::{Solution, Solver, Value};
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use strategies::{Block, Heuristic, Random, Search, WinBlock};
pub use strategy::Strategy;
pub use tally::{Odds, Tally};
