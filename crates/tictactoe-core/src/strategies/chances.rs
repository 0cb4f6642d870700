use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::game::{Square, SquareSet};

/// A strategy's candidates, and how likely it is to play each.
///
/// Even chances come from a [`SquareSet`], and allocate nothing. Others collect from squares with
/// weights, on any scale:
///
/// - A square whose weight is zero, negative or not a number is left out. If that would leave
///   none, all are equally likely.
/// - If any weights are infinite, only those squares are played.
/// - The weights of a square that comes twice add up.
///
/// [`Strategy::chances`](crate::Strategy::chances) gives them, and
/// [`Dice::pick_weighted`](crate::Dice::pick_weighted) picks by them.
///
/// ```
/// use tictactoe_core::Chances;
///
/// let (corner, centre) = ("a1".parse()?, "b2".parse()?);
/// let chances = Chances::from_iter([(centre, 3.0), (corner, 1.0)]);
/// assert_eq!(Vec::from_iter(chances.iter()), [(corner, 0.25), (centre, 0.75)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Chances {
    candidates: SquareSet,
    /// One for each candidate in reading order, or none if the chances are even.
    weights: Vec<f64>,
}

impl Chances {
    /// Every square that might be played.
    #[inline]
    pub fn candidates(&self) -> SquareSet {
        self.candidates
    }

    /// The candidates in reading order, each with its probability. These add up to 1.
    pub fn iter(&self) -> impl Iterator<Item = (Square, f64)> {
        let total = self.total_weight();
        self.weights().map(move |(square, weight)| (square, weight / total))
    }

    #[inline]
    pub(super) fn is_even(&self) -> bool {
        self.weights.is_empty()
    }

    /// Even chances weigh exactly 1 each, so a sum that divides last is spared their rounding.
    pub(crate) fn weights(&self) -> impl Iterator<Item = (Square, f64)> {
        let weight = |place: usize| self.weights.get(place).copied().unwrap_or(1.0);
        self.candidates.iter().enumerate().map(move |(place, square)| (square, weight(place)))
    }

    pub(crate) fn total_weight(&self) -> f64 {
        self.weights().map(|(_, weight)| weight).sum()
    }
}

impl From<SquareSet> for Chances {
    #[inline]
    fn from(candidates: SquareSet) -> Chances {
        Chances { candidates, weights: Vec::new() }
    }
}

impl FromIterator<(Square, f64)> for Chances {
    fn from_iter<I: IntoIterator<Item = (Square, f64)>>(weights: I) -> Chances {
        let given = Vec::from_iter(weights);
        let heaviest = given.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        if heaviest == 0.0 {
            return Chances::from(SquareSet::from_iter(given.iter().map(|&(square, _)| square)));
        }

        let mut sums = BTreeMap::new();
        for (square, weight) in given {
            // Measured against the heaviest, no sum of weights overflows. An infinite weight would
            // not divide by itself.
            let weight = if weight == heaviest { 1.0 } else { weight / heaviest };
            if weight > 0.0 {
                *sums.entry(square).or_default() += weight;
            }
        }
        let candidates = SquareSet::from_iter(sums.keys().copied());
        let weights: Vec<f64> = sums.into_values().collect();
        if weights.iter().all(|&weight| weight == weights[0]) {
            return Chances::from(candidates);
        }
        Chances { candidates, weights }
    }
}
