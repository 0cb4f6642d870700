//! The small neural network that guesses how good a position is. `docs/search.md` says how it is
//! trained.
//!
//! ```text
//! a lane        the two sides' patterns there pick a row of weights
//! a square      its four rows are added, and negatives become zero: its features
//! the board     the features of all the empty squares are added: its sums
//! the score     a hidden layer over the sums, and beside it a plain weighted sum: the direct path
//! ```
//!
//! A square is seen from both sides at once, so it can tell that it is contested. All numbers are
//! whole, so every machine gets the same score.

use std::array;
use std::sync::LazyLock;

use super::pattern::{Pair, Pattern, Patterns};
use super::score::{Score, WON};
use crate::game::Mark;

/// The features of a square from one side's view.
pub const WIDTH: usize = 16;
/// Those of both sides.
pub const INPUTS: usize = 2 * WIDTH;
/// The neurons of the hidden layer.
pub const HIDDEN: usize = 16;
/// A row for each pair of patterns.
pub const ROWS: usize = Pattern::ALL.len() * Pattern::ALL.len();
/// First the rows, then the weights and bias of each hidden neuron and of the direct path, and
/// then the weight of each hidden neuron in the score.
pub const WEIGHTS: usize = ROWS * WIDTH + (HIDDEN + 1) * (INPUTS + 1) + HIDDEN;

/// The whole number that stands for 1.
pub const ONE: i32 = 1024;
/// A row's weights count in coarser steps, so that a whole board's sums usually fit 16 bits.
pub const ROW_ONE: i32 = 128;
/// With weights, inputs and hidden neurons within these limits, no sum overflows. The last two are
/// so far above what usual boards give that the trainer does without them.
pub const MOST_WEIGHT: i16 = 4095;
const MOST_INPUT: u16 = 16_383;
const MOST_HIDDEN: i32 = 16_383;
/// The network gives the log-odds of a win, ln(wins / losses), and this is the score for 1.
pub const SCORE_PER_LOG_ODDS: Score = 160;

/// The weights that the crate comes with, at two bytes each, the low one first.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let bytes: &[u8; 2 * WEIGHTS] = include_bytes!("network.bin");
    Network::new(&array::from_fn(|i| i16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]])))
});

/// Weights, laid out for speed.
#[derive(Debug)]
pub struct Network {
    /// For each byte that a [`Pair`] could be: the row from X's view, then from O's.
    rows: Box<[Row; 256]>,
    hidden: [Neuron; HIDDEN],
    direct: Neuron,
    outputs: [i16; HIDDEN],
}

type Row = [i16; INPUTS];

/// A weight for each input, and then a bias.
#[derive(Debug)]
struct Neuron([i16; INPUTS], i16);

/// The features of a board's empty squares, added up: from X's view, and then from O's. They wrap
/// round on a large board with a short line, or one full of threats. That spoils only a guess.
pub type Sums = [u16; INPUTS];

/// The place among the [`ROWS`] of the one that these patterns pick.
pub(super) fn row(own: Pattern, other: Pattern) -> usize {
    Pattern::ALL.len() * own as usize + other as usize
}

/// Whether both sides would still be four or more short on such a lane. Its weights are never above
/// zero. So with a line of five or more, squares far from the marks add nothing, however many.
pub fn is_idle(row: usize) -> bool {
    let (own, other) = (row / Pattern::ALL.len(), row % Pattern::ALL.len());
    own.max(other) <= Pattern::FreeOne as usize
}

impl Network {
    /// The network with these weights, in the order of [`WEIGHTS`].
    pub fn new(weights: &[i16; WEIGHTS]) -> Network {
        let mut weights = weights.iter().map(|&weight| weight.clamp(-MOST_WEIGHT, MOST_WEIGHT));
        let mut next = || weights.next().unwrap_or_default();

        let mut rows = Box::new([[0; INPUTS]; 256]);
        for own in Pattern::ALL {
            for other in Pattern::ALL {
                let most = if is_idle(row(own, other)) { 0 } else { MOST_WEIGHT };
                let weights: [i16; WIDTH] = array::from_fn(|_| next().min(most));
                rows[usize::from(Pair::new(own, other).0)][..WIDTH].copy_from_slice(&weights);
                rows[usize::from(Pair::new(other, own).0)][WIDTH..].copy_from_slice(&weights);
            }
        }
        let mut neuron = || Neuron(array::from_fn(|_| next()), next());
        let (hidden, direct) = (array::from_fn(|_| neuron()), neuron());
        Network { rows, hidden, direct, outputs: array::from_fn(|_| next()) }
    }

    /// Takes account of a change in one square's patterns. Those of a taken square are dead.
    #[inline(always)]
    pub(super) fn replace(&self, sums: &mut Sums, old: Patterns, new: Patterns) {
        let row =
            |patterns: Patterns, direction| &self.rows[usize::from(patterns.get(direction).0)];
        let old = [row(old, 0), row(old, 1), row(old, 2), row(old, 3)];
        let new = [row(new, 0), row(new, 1), row(new, 2), row(new, 3)];
        for i in 0..INPUTS {
            let feature = |[a, b, c, d]: [&Row; 4]| (a[i] + b[i] + c[i] + d[i]).max(0);
            sums[i] = sums[i].wrapping_add_signed(feature(new) - feature(old));
        }
    }

    /// The score for the side to move. It is never that of a proved win or loss.
    pub(super) fn guess(&self, sums: &Sums, turn: Mark) -> Score {
        let input = |sum: u16| sum.min(MOST_INPUT) as i16;
        // The view of the side to move comes first.
        let (own, other) = if turn == Mark::X { (0, WIDTH) } else { (WIDTH, 0) };
        let mut inputs = [0; INPUTS];
        for i in 0..WIDTH {
            inputs[i] = input(sums[own + i]);
            inputs[WIDTH + i] = input(sums[other + i]);
        }

        let mut log_odds = self.direct.apply(&inputs);
        for (neuron, &output) in self.hidden.iter().zip(&self.outputs) {
            log_odds += neuron.apply(&inputs).clamp(0, MOST_HIDDEN) * i32::from(output) / ONE;
        }
        (log_odds.saturating_mul(SCORE_PER_LOG_ODDS) / ONE).clamp(-WON + 1, WON - 1)
    }
}

impl Neuron {
    #[inline(never)] // On its own, the compiler multiplies eight at a time.
    fn apply(&self, inputs: &[i16; INPUTS]) -> i32 {
        let Neuron(weights, bias) = self;
        let mut sum = 0;
        for (&weight, &input) in weights.iter().zip(inputs) {
            sum += i32::from(weight) * i32::from(input);
        }
        sum / ROW_ONE + i32::from(*bias)
    }
}
