//! Wins by consecutive fours, where every reply is forced.

use super::prospect::Threat;
use super::score::{self, Score};
use super::tree::Tree;
use crate::engine::SolveError;
use crate::game::{Square, SquareSet};

type Found = Result<Option<Score>, SolveError>;

impl Tree<'_, '_> {
    /// The score of a win for the side to move that takes up to `fours` of them, wherever they lie.
    /// The counts must not have settled the position.
    pub fn win_by_fours(&mut self, fours: i32) -> Found {
        let (field, me) = (&self.field, self.field.turn());
        let moves: SquareSet = match self.forced_block() {
            // A reply has made a four of its own, and the run goes on only if the block makes one.
            Some(block) => field.counts(me).fours & block.into(),
            // A four that makes nothing else seldom leads anywhere, and is left to the main search.
            None => field.squares_with(me, Threat::FourAndTwo).collect(),
        };
        if moves.is_empty() || fours == 0 || self.no_run.get(field.hash()).is_some() {
            return Ok(None);
        }
        let is_strong =
            |&square: &Square| field.prospect(me, square).threat >= Threat::FourAndThree;
        let strong: SquareSet = moves.iter().filter(is_strong).collect();
        for square in strong.iter().chain(moves - strong) {
            if let Some(win) = self.with(square, |tree| tree.after_four(fours - 1))? {
                return Ok(Some(win));
            }
        }
        self.no_run.insert(self.field.hash(), ());
        Ok(None)
    }

    /// The defender is to move, and the score is the attacker's.
    fn after_four(&mut self, fours: i32) -> Found {
        let win = |score: Score| Ok((score > 0).then_some(score));
        match (score::at_sight(&self.field), self.forced_block()) {
            (Some(score), _) => win(-score),
            (None, None) => Ok(None),
            (None, Some(block)) => self.with(block, |tree| match score::at_sight(&tree.field) {
                Some(score) => win(score),
                None => tree.win_by_fours(fours),
            }),
        }
    }
}
