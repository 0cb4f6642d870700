//! A position as the network sees it, with what it should learn to say.

use std::collections::BTreeMap;

use tictactoe_core::Board;
use tictactoe_core::training::{self, SCORE_PER_LOG_ODDS, is_idle};

pub struct Sample {
    pub squares: Vec<Squares>,
    /// The chance that the side to move wins, with a draw as half.
    pub target: f32,
}

/// Empty squares that are alike from one side's view.
pub struct Squares {
    /// 0 for the view of the side to move, and 1 for the other's.
    pub view: u8,
    /// The row of weights that each lane picks.
    pub rows: [u8; 4],
    pub count: u8,
}

impl Sample {
    /// `None` if no search would ask the network about this position.
    pub fn new(board: &Board, target: f32) -> Option<Sample> {
        let mut counts = BTreeMap::<_, u8>::new();
        for views in training::rows(board)? {
            for (view, mut rows) in (0..).zip(views) {
                rows.sort_unstable();
                if !rows.iter().all(|&row| is_idle(row.into())) {
                    let count = counts.entry((view, rows)).or_default();
                    *count = count.saturating_add(1);
                }
            }
        }
        let squares = counts.into_iter().map(|((view, rows), count)| Squares { view, rows, count });
        Some(Sample { squares: squares.collect(), target })
    }
}

/// The chance of a win that a search's score stands for.
pub fn chance(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_PER_LOG_ODDS as f32)
}

/// From log-odds to a chance.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
