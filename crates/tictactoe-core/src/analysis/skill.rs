//! Ten levels of play, each a step above the one before.
//!
//! A person plays some moves at a glance, and thinks about others. So does a level. At a glance it
//! takes one of the moves that look urgent, and may overlook a better one. When it thinks, it is
//! [`Search`] with a smaller budget.

use super::search::DEFAULT_NODES;
use crate::analysis::{Budget, Cancel, Search, alpha_beta};
use crate::game::{Board, Square, SquareSet};
use crate::strategies::{Chances, Dice, Strategy};

/// How one level plays.
#[derive(Debug, Clone, Copy)]
struct Style {
    /// A move's chance at a glance goes with its urgency to this power.
    focus: u32,
    /// Whether a glance always sees a line that is one or two moves off.
    is_careful: bool,
    /// The share of its moves that it thinks about.
    thought: f64,
    /// The budget for those.
    nodes: u64,
}

/// `docs/performance.md` has how each does against the one before.
const STYLES: [Style; 10] = [
    Style { focus: 2, is_careful: false, thought: 0.0, nodes: 0 },
    Style { focus: 3, is_careful: false, thought: 0.0, nodes: 0 },
    Style { focus: 3, is_careful: true, thought: 0.0, nodes: 0 },
    Style { focus: 8, is_careful: true, thought: 0.0, nodes: 0 },
    Style { focus: 8, is_careful: true, thought: 0.4, nodes: 300 },
    Style { focus: 8, is_careful: true, thought: 0.7, nodes: 1000 },
    Style { focus: 8, is_careful: true, thought: 0.85, nodes: 4000 },
    Style { focus: 8, is_careful: true, thought: 0.93, nodes: 20_000 },
    Style { focus: 8, is_careful: true, thought: 0.97, nodes: 120_000 },
    Style { focus: 8, is_careful: true, thought: 1.0, nodes: DEFAULT_NODES },
];

/// A glance takes in about this many moves.
const GLANCE: usize = 12;

/// An opponent of any strength, from 1 to 10, on any board.
///
/// ```
/// use tictactoe_core::{Mark, Rules, Skill, odds};
///
/// let mut novice = Skill::new(2).ok_or("no such level")?;
/// let mut adept = Skill::new(7).ok_or("no such level")?;
/// assert!(odds(&mut adept, &mut novice, Rules::CLASSIC, Mark::X)?.x_wins > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Skill {
    style: Style,
    search: Search,
}

impl Skill {
    /// From 1, which a child beats, to 10, which is [`Search`] with traps. `None` for any other.
    pub fn new(level: u8) -> Option<Skill> {
        let style = *STYLES.get(usize::from(level).checked_sub(1)?)?;
        let search = Search::new().with_traps().with_budget(Budget::Nodes(style.nodes));
        Some(Skill { style, search })
    }

    /// Lets another thread cut its thinking short, as [`Search::with_cancel`] does.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Skill {
        Skill { search: self.search.with_cancel(cancel), ..self }
    }

    fn glance(&self, board: &Board) -> Chances {
        // A glance that takes in the whole board would miss too little, so it has less focus.
        let is_whole = board.rules().area() <= GLANCE;
        let focus = if is_whole { self.style.focus - 2 } else { self.style.focus };
        let mut weights = Vec::new();
        for (squares, urgency) in alpha_beta::glance(board, self.style.is_careful) {
            if weights.len() >= GLANCE {
                break;
            }
            // The 1 gives every move a chance. Unlike `powi`, a product is the same everywhere.
            let weight: f64 = (0..focus).map(|_| f64::from(urgency + 1)).product();
            weights.extend(squares.iter().map(|square| (square, weight)));
        }
        Chances::from_iter(weights)
    }
}

impl Strategy for Skill {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        self.chances(board).candidates()
    }

    fn chances(&mut self, board: &Board) -> Chances {
        let thought = self.style.thought;
        let mut weights = Vec::new();
        if thought > 0.0 {
            let chances = self.search.chances(board);
            weights.extend(chances.iter().map(|(square, chance)| (square, chance * thought)));
        }
        if thought < 1.0 {
            let chances = self.glance(board);
            weights
                .extend(chances.iter().map(|(square, chance)| (square, chance * (1.0 - thought))));
        }
        Chances::from_iter(weights)
    }

    // It spares the search for a move that is played at a glance.
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        if dice.fraction() < self.style.thought {
            self.search.choose(board, dice)
        } else {
            dice.pick_weighted(&self.glance(board))
        }
    }
}
