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

/// How far a round's score is expected to be from the last.
pub const ASPIRATION: Score = 20;
/// A window that has grown past this is left open.
pub const WIDEST_ASPIRATION: Score = 600;
/// The lead from which a forced win is likely.
pub const FAR_AHEAD: Score = 400;
/// The share of the budget that the clearest choice gets.
pub const LEAST_SHARE: f64 = 0.05;
/// How much more it would get if its rivals took all the effort.
pub const SHARE_FOR_RIVALS: f64 = 0.7;

/// The depth that an answer to an open three takes. A block of a four takes none.
pub const DEFENCE_COST: Depth = 8;
/// The depth that a four takes.
pub const FOUR_COST: Depth = 9;
/// How far past the horizon open threes are still answered.
pub const OVERTIME: Depth = 36;

/// How many moves are tried at the horizon, once one is known not to lose.
pub const BREADTH: i32 = 3;
/// How many more for every four plies of depth.
pub const BREADTH_GAIN: i32 = 11;
/// The depth taken off a move for each doubling of its place in the order.
pub const LATE_COST: Depth = 4;
/// How much more for each doubling of the plies that are left.
pub const LATE_COST_GAIN: Depth = 2;
/// How much less urgent than the most urgent so far a move has to be to lose a ply of depth.
pub const URGENCY_PER_PLY: i32 = 130;
/// How much of those two reductions is forgiven on the principal variation: the moves that both
/// sides are expected to play.
pub const PRINCIPAL_RELIEF: Depth = 12;

/// How far above beta a guess has to be, for each ply of depth, to be believed.
pub const REVERSE_FUTILITY_MARGIN: Score = 49;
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
