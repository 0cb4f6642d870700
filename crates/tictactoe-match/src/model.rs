//! Players, levels, settings, a match, and its text.

mod format;
mod id;
mod named_board;
mod parse_error;
mod player;
mod series;
mod settings;

pub use format::FormatError;
pub use id::MatchId;
pub use named_board::NamedBoard;
pub use parse_error::ParseError;
pub use player::{Level, Player};
pub use series::{Match, NothingToUndo};
pub use settings::{First, Name, Seat, Settings, Size};
