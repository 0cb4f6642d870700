//! VCF, victory by continuous fours: a win in which every reply is forced.
//!
//! Each four leaves the defender one move, so a long run of them is cheap to search. The tree looks
//! for one at its horizon, as a chess program looks for captures in its quiescence search.

use super::evaluation;
use super::field::Field;
use super::score::Score;
use super::table::Table;
use super::threat::Threat;
use super::tuning;
use crate::analysis::{Meter, SolveError};
use crate::game::{Square, SquareSet};

/// The attacker's score, if it wins.
type Found = Result<Option<Score>, SolveError>;

pub struct Vcf {
    /// The positions where no such win was found. One may still be there, since a search can run
    /// out of fours, but every win that is found is certain.
    failed: Table<()>,
}

impl Vcf {
    pub fn new(slots: usize) -> Vcf {
        Vcf { failed: Table::new(slots) }
    }

    /// Looks for a win of the side to move, whose first four may lie anywhere. The position must not
    /// be [proved](evaluation::proved) already.
    pub fn search(&mut self, field: &mut Field, meter: &mut Meter) -> Found {
        self.attack(field, meter, field.empty(), tuning::LONGEST_RUN)
    }

    /// The same with up to so many fours, of which the first is one of `within`.
    fn attack(
        &mut self,
        field: &mut Field,
        meter: &mut Meter,
        within: SquareSet,
        fours_left: u32,
    ) -> Found {
        let moves = match field.forced_block() {
            // A reply has made a four of its own, and the run goes on only if the block makes one.
            Some(block) => field.mine().fours & SquareSet::from(block),
            // A four that makes nothing else seldom leads anywhere, and is left to the tree.
            None => within & field.squares_with(field.turn(), Threat::FourAndTwo).collect(),
        };
        if moves.is_empty() || fours_left == 0 || self.failed.get(field.hash()).is_some() {
            return Ok(None);
        }

        let threat = |square| field.rating(field.turn(), square).threat;
        let strong: SquareSet =
            moves.iter().filter(|&square| threat(square) >= Threat::FourAndThree).collect();
        for square in strong.iter().chain(moves - strong) {
            field.play(square, meter)?;
            let win = self.defend(field, meter, square, fours_left - 1)?;
            field.undo(square);
            if win.is_some() {
                return Ok(win);
            }
        }
        self.failed.insert(field.hash(), ());
        Ok(None)
    }

    /// Goes on from the attacker's four, with the defender to move.
    fn defend(
        &mut self,
        field: &mut Field,
        meter: &mut Meter,
        four: Square,
        fours_left: u32,
    ) -> Found {
        if let Some(defenders_score) = evaluation::proved(field) {
            return Ok(if_won(-defenders_score));
        }
        let Some(block) = field.forced_block() else { return Ok(None) };
        field.play(block, meter)?;
        let win = match evaluation::proved(field) {
            Some(score) => if_won(score),
            // A four that does not build on this one could as well have come before it.
            None => self.attack(field, meter, field.in_line_with(four), fours_left)?,
        };
        field.undo(block);
        Ok(win)
    }
}

fn if_won(proved_score: Score) -> Option<Score> {
    (proved_score > 0).then_some(proved_score)
}
