//! What a person can ask of the window, by mouse or keyboard alike.

use std::path::PathBuf;

use tictactoe_core::Square;
use tictactoe_match::Settings;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    /// Plays the square with this name, if there is one.
    PlayNamed(String),
    NewGame,
    ComputerStarts,
    /// Takes back a move, or else brings back a dropped game or a replaced match.
    Undo,
    Hint,
    Step(Step),
    /// Asks for a file.
    Choose(Purpose),
    /// Opens or saves to this file.
    Use(Purpose, PathBuf),
    /// Takes on these names, in a new match if anything else differs too.
    Adopt(Settings),
    /// Goes back to the match that this one replaced.
    RestoreMatch,
}

/// A move through the games of the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// To the start of this game, and from there to the start of the one before.
    Start,
    Back,
    Forward,
    /// To this game after so many moves.
    To(usize),
    /// To the match as it stands.
    Present,
}

/// What a file is wanted for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
}

impl Purpose {
    pub fn title(self) -> &'static str {
        match self {
            Purpose::Open => "Open a match",
            Purpose::Save => "Save the match",
        }
    }
}
