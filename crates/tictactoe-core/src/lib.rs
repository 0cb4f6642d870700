#![doc = include_str!("../README.md")]

mod board;
mod dice;
mod game;
mod mark;
mod notation;
mod rules;
mod square;
mod square_set;
mod strategies;
mod strategy;

pub use board::{Board, PlayError};
pub use dice::Dice;
pub use game::{Game, ParseMovesError};
pub use mark::{Mark, Outcome};
pub use notation::{ParseBoardError, ParseMarkError, ParseSquareError};
pub use rules::{Rules, RulesError};
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use strategies::{Block, Heuristic, Random, WinBlock};
pub use strategy::Strategy;
