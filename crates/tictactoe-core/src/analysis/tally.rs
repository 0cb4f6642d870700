use std::iter::Sum;
use std::ops::{Add, RangeInclusive};

use crate::game::{Mark, Outcome};

/// How many games ended each way. It collects from [`Outcome`]s, and adds.
///
/// ```
/// use tictactoe_core::{Mark, Outcome, Tally};
///
/// let tally: Tally = [Outcome::Draw, Outcome::Win(Mark::O)].into_iter().collect();
/// assert_eq!((tally.games(), tally.odds().draws), (2, 0.5));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// The games that X won.
    pub x_wins: usize,
    /// The games that were drawn.
    pub draws: usize,
    /// The games that O won.
    pub o_wins: usize,
}

/// The shares of games that end each way, from 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    /// The share that X wins.
    pub x_wins: f64,
    /// The share that is drawn.
    pub draws: f64,
    /// The share that O wins.
    pub o_wins: f64,
}

impl Tally {
    /// How many games there were.
    pub fn games(self) -> usize {
        self.x_wins.saturating_add(self.draws).saturating_add(self.o_wins)
    }

    /// How many ended in `outcome`.
    pub fn count(self, outcome: Outcome) -> usize {
        match outcome {
            Outcome::Win(Mark::X) => self.x_wins,
            Outcome::Draw => self.draws,
            Outcome::Win(Mark::O) => self.o_wins,
        }
    }

    /// The counts as shares. All are 0 if there were no games.
    pub fn odds(self) -> Odds {
        let share = |count| count as f64 / self.games().max(1) as f64;
        Odds { x_wins: share(self.x_wins), draws: share(self.draws), o_wins: share(self.o_wins) }
    }

    /// The 95% confidence interval for the true share of `outcome`. It is Wilson's, which stays
    /// sound when the count is none or all.
    pub fn interval(self, outcome: Outcome) -> RangeInclusive<f64> {
        // 95% of a normal distribution lies within this many standard deviations of its mean.
        const Z: f64 = 1.959_964;
        let count = self.count(outcome) as f64;
        let games = self.games() as f64;
        let variance = count * (games - count) / games.max(1.0);
        // It is as if Z² more games had been played, and half of them had ended this way.
        let centre = count + Z * Z / 2.0;
        let margin = Z * (variance + Z * Z / 4.0).sqrt();
        let share = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
        share(centre - margin)..=share(centre + margin)
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            x_wins: self.x_wins.saturating_add(other.x_wins),
            draws: self.draws.saturating_add(other.draws),
            o_wins: self.o_wins.saturating_add(other.o_wins),
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Tally::add)
    }
}

impl From<Outcome> for Tally {
    fn from(outcome: Outcome) -> Tally {
        let none = Tally::default();
        match outcome {
            Outcome::Win(Mark::X) => Tally { x_wins: 1, ..none },
            Outcome::Draw => Tally { draws: 1, ..none },
            Outcome::Win(Mark::O) => Tally { o_wins: 1, ..none },
        }
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Tally {
        outcomes.into_iter().map(Tally::from).sum()
    }
}
