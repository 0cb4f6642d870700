//! A game in which the attacker has only so many moves left to complete a line.
//!
//! A line that needs more squares than its side has moves left can decide nothing, so it is dropped.
//! Here five in a row win, and X has two moves left:
//!
//! ```text
//! O X X X # # . . . . X X . . .      Only the line through both # is kept.
//! ```
//!
//! What remains is a position like any other, and a far smaller one. A square on none of its lines
//! is dead, so the search tries every move that can matter, and its answer is exact.

use super::bits::Bits;
use super::key::Key;
use super::line;
use super::moves::Moves;
use super::position::{Position, Role};
use super::proof::Proof;
use super::pruning::symmetry::Symmetries;
use super::pruning::{pairing, potential};
use super::reach::Reach;
use super::table::Table;
use crate::analysis::{Meter, SolveError};

pub struct Race<const N: usize> {
    pub position: Position<N>,
    /// The attacker's.
    pub moves_left: usize,
}

impl<const N: usize> Race<N> {
    pub fn new(mut position: Position<N>, moves_left: usize) -> Self {
        // The race ends with a move of the attacker's, so a defender that moves second has one fewer.
        let their_moves_left = match position.turn {
            Role::Attacker => moves_left.saturating_sub(1),
            Role::Defender => moves_left,
        };
        position.mine.retain(|line| usize::from(line.short) <= moves_left);
        position.theirs.retain(|line| usize::from(line.short) <= their_moves_left);
        Race { position, moves_left }
    }

    /// The race after a move that does not complete a line.
    pub fn after(&self, square: usize) -> Self {
        let moves_left = match self.position.turn {
            Role::Attacker => self.moves_left.saturating_sub(1),
            Role::Defender => self.moves_left,
        };
        Race::new(self.position.after(square), moves_left)
    }

    /// The same race, with one move fewer for the attacker.
    pub fn shortened(&self) -> Self {
        Race::new(self.position.clone(), self.moves_left.saturating_sub(1))
    }
}

/// Depth-first search for the winner of a race.
pub struct RaceSearch<const N: usize> {
    symmetries: Symmetries,
    table: Table<N>,
}

impl<const N: usize> RaceSearch<N> {
    pub fn new(symmetries: Symmetries, memory: usize) -> Self {
        RaceSearch { symmetries, table: Table::new(memory) }
    }

    /// The role that reaches its aim. The defender's is only to last until the moves run out.
    pub fn winner(&self, race: &Race<N>, meter: &mut Meter) -> Result<Role, SolveError> {
        let position = &race.position;
        meter.charge(position.cost())?;
        if position.attackers_lines().is_empty() {
            return Ok(Role::Defender);
        }
        if !line::wins(&position.mine).is_empty() {
            return Ok(position.turn);
        }
        if let Some(block) = line::wins(&position.theirs).first() {
            return self.winner(&race.after(block), meter);
        }
        if position.turn == Role::Attacker && potential::is_too_low(&position.mine) {
            return Ok(Role::Defender);
        }

        let key = Key::of(position).with_moves_left(race.moves_left);
        if let Some(proof) = self.table.get(key, Reach::Full) {
            return Ok(proof.winner(position.turn));
        }
        let nodes_before = meter.nodes();
        let winner = self.search(race, meter)?;
        // Only the winner is kept, with no move and a zone that promises nothing.
        let proof = Proof { succeeds: winner == position.turn, square: None, zone: Bits::ALL };
        self.table.insert(key, proof, Reach::Full, meter.nodes() - nodes_before);
        Ok(winner)
    }

    /// The moves worth trying, the most urgent first.
    #[inline(never)] // To keep `Moves` off every frame of the recursion.
    pub fn ranked_moves(&self, race: &Race<N>) -> Vec<usize> {
        Moves::new(&race.position, &self.symmetries, None, &[]).left().collect()
    }

    /// For a race in which neither side has a four.
    fn search(&self, race: &Race<N>, meter: &mut Meter) -> Result<Role, SolveError> {
        let position = &race.position;
        // Most of the defender's moves lose at once, and a shorter race shows that for far less.
        if position.turn == Role::Attacker
            && self.winner(&race.shortened(), meter)? == Role::Attacker
        {
            return Ok(Role::Attacker);
        }
        let survey = pairing::survey(position, Bits::ALL, Bits::NONE);
        meter.record(survey.nodes);
        if let Some(proof) = survey.proof {
            return Ok(proof.winner(position.turn));
        }

        for square in self.ranked_moves(race) {
            if self.winner(&race.after(square), meter)? == position.turn {
                return Ok(position.turn);
            }
        }
        Ok(position.turn.opponent())
    }
}
