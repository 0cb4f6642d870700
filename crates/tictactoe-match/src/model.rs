//! Players, levels, settings, a match, and its text.

mod format;
mod id;
mod level;
mod named_board;
mod parse_error;
mod player;
mod series;
mod settings;

pub use format::FormatError;
pub(crate) use format::comments;
pub use id::MatchId;
pub use level::Level;
pub use named_board::NamedBoard;
pub use parse_error::ParseError;
pub use player::Player;
pub use series::{Match, NothingToUndo};
pub use settings::{First, Name, Seat, Settings, Size};
