//! Every number of alpha-beta that was tuned. `docs/search.md` says how.

use super::depth::Depth;
use super::pattern::Pattern;
use super::score::Score;
use super::threat::Threat;

/// A weight for each [`Pattern`], from dead to five, and for each [`Threat`], from none to five. A
/// square weighs the sum of its four patterns and its one threat.
pub struct Weights {
    pub patterns: [i16; Pattern::ALL.len()],
    pub threats: [i16; Threat::COUNT],
}

/// What an empty square's patterns are worth to the side to move.
pub const TO_MOVE: Weights = Weights {
    patterns: [0, -3, 1, 4, 5, 15, 3, 56, 36, 146, 166, 233, 150, 0],
    threats: [0, 40, 47, 8, 150, 645, -29, 218, 141, 466, 0, 0],
};
/// The same for the other side.
pub const WAITING: Weights = Weights {
    patterns: [0, -2, 0, 4, 3, 8, -1, 26, 31, 145, 142, 215, 354, 0],
    threats: [0, 29, 48, -84, 20, 114, -66, 101, 116, 444, 392, 0],
};
/// How much weight makes one point of a score.
pub const WEIGHT_UNIT: Score = 8;
/// Added for the side to move. [`TO_MOVE`] already favours that side, and this takes some back.
pub const TEMPO: Score = -40;

/// The urgency of a move, by what it makes.
pub const MAKING: Weights = Weights {
    patterns: [0, 2, 4, 6, 10, 36, 43, 54, 44, 123, 161, 82, 1000, 4000],
    threats: [0, 16, 24, 0, 50, 293, 0, 89, 134, 484, 1000, 4000],
};
/// And by what the opponent could have made there.
pub const STOPPING: Weights = Weights {
    patterns: [0, 1, 2, 3, 8, 16, 20, 26, 29, 65, 89, 63, 300, 2000],
    threats: [0, 12, 19, 0, 36, 173, 0, 56, 90, 418, 400, 2000],
};

/// The depth that an answer to an open three takes. A block of a four takes none.
pub const DEFENCE_COST: Depth = 10;
/// The depth that a four takes.
pub const FOUR_COST: Depth = 9;
/// How far past the horizon open threes are still answered.
pub const OVERTIME: Depth = 36;

/// How many moves are tried at the horizon, once one is known not to lose.
pub const BREADTH: i32 = 2;
/// How many more for every four plies of depth.
pub const BREADTH_GAIN: i32 = 8;
/// The depth taken off a move for each doubling of its place in the order.
pub const LATE_COST: Depth = 4;
/// How much less urgent than the most urgent so far a move has to be to lose a ply of depth.
pub const URGENCY_PER_PLY: i32 = 120;
/// How much of those two reductions is forgiven on the principal variation: the moves that both
/// sides are expected to play.
pub const PRINCIPAL_RELIEF: Depth = 8;

/// How far above beta a guess has to be, for each ply of depth, to be believed.
pub const REVERSE_FUTILITY_MARGIN: Score = 54;
/// How far below alpha, for each ply, before only fours are searched.
pub const FUTILITY_MARGIN: Score = 56;

/// The most urgency that a square gains by having been the best move elsewhere.
pub const HISTORY: i32 = 160;
/// About how many plies of searching it takes to earn that, or to lose it.
pub const HISTORY_SPAN: i32 = 32;
/// With less depth than this, a four that does nothing else is left out.
pub const IDLE_FOUR_DEPTH: Depth = 32;
/// How many fours a run may take before its last threat.
pub const LONGEST_RUN: u32 = 12;
