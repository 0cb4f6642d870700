//! Every number that was tuned. `docs/search.md` says how.

use super::pattern::Pattern;
use super::prospect::Threat;
use super::score::Score;
use super::tree::Depth;

/// A weight for each kind of pattern and of threat, in the order that they are declared.
pub(super) struct Weights {
    pub patterns: [i16; Pattern::ALL.len()],
    pub threats: [i16; Threat::COUNT],
}

/// What an empty square's prospects are worth to the side to move.
pub(super) const TO_MOVE: Weights = Weights {
    patterns: [0, -3, 1, 4, 5, 15, 3, 56, 36, 146, 166, 233, 150, 0],
    threats: [0, 40, 47, 8, 150, 645, -29, 218, 141, 466, 0, 0],
};
/// The same for the other side.
pub(super) const WAITING: Weights = Weights {
    patterns: [0, -2, 0, 4, 3, 8, -1, 26, 31, 145, 142, 215, 354, 0],
    threats: [0, 29, 48, -84, 20, 114, -66, 101, 116, 444, 392, 0],
};
/// How much weight makes one point of a score.
pub(super) const WEIGHT_UNIT: Score = 8;
/// What it is worth to have the move.
pub(super) const TEMPO: Score = 30;

/// The urgency of a move, by what it makes.
pub(super) const MAKING: Weights = Weights {
    patterns: [0, 2, 4, 6, 10, 36, 43, 54, 44, 123, 161, 82, 1000, 4000],
    threats: [0, 16, 24, 0, 50, 293, 0, 89, 134, 484, 1000, 4000],
};
/// And by what the opponent could have made there.
pub(super) const STOPPING: Weights = Weights {
    patterns: [0, 1, 2, 3, 8, 16, 20, 26, 29, 65, 89, 63, 300, 2000],
    threats: [0, 12, 19, 0, 36, 173, 0, 56, 90, 418, 400, 2000],
};

/// The depth that an ordinary move takes, and that each round of the search adds.
pub(super) const PLY: Depth = 16;
/// The depth that an answer to an open three takes. A block of a four takes none.
pub(super) const DEFENCE_COST: Depth = 10;
/// The depth that a four takes.
pub(super) const FOUR_COST: Depth = 9;
/// How far past the horizon open threes are still answered.
pub(super) const OVERTIME: Depth = 36;

/// How many moves are tried at the horizon, once one is known not to lose.
pub(super) const BREADTH: i32 = 2;
/// How many more for every four plies of depth.
pub(super) const BREADTH_GAIN: i32 = 8;
/// The depth taken off a move for each doubling of its place in the order.
pub(super) const LATE_COST: Depth = 4;
/// A move loses a ply of depth for each this much urgency that it lacks against the first.
pub(super) const URGENCY_PER_PLY: i32 = 120;
/// How much of those two is forgiven on the best line.
pub(super) const BEST_LINE_RELIEF: Depth = 8;

/// How far above beta a guess has to be, for each ply of depth, to be believed.
pub(super) const ABOVE_BETA: Score = 54;
/// How far below alpha, for each ply, before only fours are searched.
pub(super) const BELOW_ALPHA: Score = 56;

/// The most urgency that a square gains by having been the best move elsewhere.
pub(super) const HISTORY: i32 = 160;
/// About how many plies of searching it takes to earn that, or to lose it.
pub(super) const HISTORY_SPAN: i32 = 32;
/// With less depth than this, a four that does nothing else is left out.
pub(super) const IDLE_FOUR_DEPTH: Depth = 32;
/// How many fours a run may take before its last threat.
pub(super) const LONGEST_RUN: i32 = 12;
