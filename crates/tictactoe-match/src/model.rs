//! Players, levels, settings, a match, and its text.

mod format;
mod named_board;
mod player;
mod series;
mod settings;
mod text;

pub use format::FormatError;
pub use named_board::NamedBoard;
pub use player::{Level, Player};
pub use series::{Match, NothingToUndo};
pub use settings::{First, Name, Seat, Settings, Size};
pub use text::{ParseError, decode, printable};
