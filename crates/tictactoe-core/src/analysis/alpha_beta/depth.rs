//! How far to look, in fractional plies. A ply is one move of one side.

/// How much further to look, in parts of a [`PLY`]. Where it runs out is the horizon.
pub type Depth = i32;

/// The depth that an ordinary move takes. Forcing moves take less, and so are followed further.
pub const PLY: Depth = 16;
