use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Dice, Random, Strategy};

/// Plays as another strategy does, but now and then slips and plays anywhere.
///
/// Unless it always slips, it hides no fault from a test: where the other's candidates are none,
/// or include an illegal square, so are its own.
///
/// ```
/// use tictactoe_core::{Board, Fallible, Strategy, WinBlock};
///
/// // It wins at c1, unless it slips and then picks one of the other four squares.
/// let board: Board = "XX./OO./...".parse()?;
/// let chances = Fallible::new(WinBlock, 0.5).chances(&board);
/// let (square, chance) = chances.iter().next().ok_or("no move")?;
/// assert_eq!(format!("{square} {chance:.2}"), "c1 0.60");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fallible<S> {
    strategy: S,
    rate: f64,
}

impl<S: Strategy> Fallible<S> {
    /// At each move it slips with the chance `rate`, and then any legal move is as likely as the
    /// next. A rate above 1 counts as 1, and one that is negative or not a number as 0.
    pub fn new(strategy: S, rate: f64) -> Fallible<S> {
        Fallible { strategy, rate: if rate > 0.0 { rate.min(1.0) } else { 0.0 } }
    }
}

impl<S: Strategy> Strategy for Fallible<S> {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        if self.rate == 1.0 {
            return Random.candidates(board);
        }
        let meant = self.strategy.candidates(board);
        if self.rate == 0.0 || meant.is_empty() { meant } else { meant | Random.candidates(board) }
    }

    fn chances(&mut self, board: &Board) -> Chances {
        let slips = Random.chances(board);
        if self.rate == 1.0 {
            return slips;
        }
        let meant = self.strategy.chances(board);
        if meant.candidates().is_empty() {
            return meant;
        }
        let slips = slips.iter().map(|(square, chance)| (square, chance * self.rate));
        let meant = meant.iter().map(|(square, chance)| (square, chance * (1.0 - self.rate)));
        slips.chain(meant).collect()
    }

    // It allocates nothing, and is true to a strategy with a `choose` of its own. On a slip the
    // other is not asked.
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        if self.rate > 0.0 && dice.fraction() < self.rate {
            Random.choose(board, dice)
        } else {
            self.strategy.choose(board, dice)
        }
    }
}
