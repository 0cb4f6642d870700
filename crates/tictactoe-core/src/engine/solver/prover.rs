//! Depth-first search for a proof that the attacker can, or cannot, force a win.

use super::bits::Bits;
use super::moves::Moves;
use super::position::{self, Position, Role};
use super::proof::{Proof, Verdict};
use super::pruning::symmetry::Symmetries;
use super::pruning::{fours, pairing, potential};
use super::table::Table;
use crate::engine::{Meter, SolveError};

/// How many moves, beside its fours, the attacker tries in a search for threats.
const WIDTH: usize = 8;
/// The extra depth that such a search pays for a move that threatens nothing.
const QUIET_COST: u16 = 3;

/// How far the attacker may look.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// To the end of the game, with every move. The answer is exact.
    Full,
    /// This many threats deep, with only its best few moves. The defender still gets every move,
    /// so a win is as certain as ever, but a failure of the attacker proves nothing.
    Threats(u16),
}

impl Reach {
    fn less(self, cost: u16) -> Option<Reach> {
        match self {
            Reach::Full => Some(Reach::Full),
            Reach::Threats(left) => left.checked_sub(cost).map(Reach::Threats),
        }
    }
}

pub struct Prover<const N: usize> {
    symmetries: Symmetries,
    table: Table<N>,
}

impl<const N: usize> Prover<N> {
    pub fn new(symmetries: Symmetries, memory: usize) -> Self {
        Prover { symmetries, table: Table::new(memory) }
    }

    pub fn prove(
        &mut self,
        position: &Position<N>,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Proof<N>, SolveError> {
        let Position { mine, theirs, turn, .. } = position;
        // Every step scans the lines, so their number is what a position costs.
        meter.charge(1 + ((mine.len() + theirs.len()) * (N + 4) / 160) as u64)?;
        if let Some(square) = position::wins(mine).first() {
            return Ok(Proof::success(square, position::squares(theirs)));
        }
        if *turn == Role::Defender && theirs.is_empty() {
            return Ok(Proof::any_move(Bits::NONE));
        }

        // With no win of its own, the side to move has to block, and it cannot block twice.
        let threats = position::wins(theirs);
        if let Some(block) = threats.first() {
            if threats != Bits::of(block) {
                return Ok(Proof::forced_failure(threats, mine));
            }
            let reply = self.prove(&position.after(block), reach, meter)?;
            return Ok(match reply.verdict {
                Verdict::Succeeds => Proof::forced_failure(reply.zone | threats, mine),
                Verdict::Fails => Proof::success(block, reply.zone),
            });
        }

        let key = position.key(if let Reach::Threats(left) = reach { left + 1 } else { 0 });
        if let Some(proof) = self.table.get(key) {
            return Ok(proof);
        }
        if let Some(proof) = without_search(position) {
            return Ok(proof);
        }
        let proof = self.try_moves(position, reach, meter)?;
        self.table.insert(key, proof);
        Ok(proof)
    }

    fn try_moves(
        &mut self,
        position: &Position<N>,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Proof<N>, SolveError> {
        let Position { mine, theirs, turn, .. } = position;
        let danger = fours::find(theirs, mine);
        let cost = match (turn, danger) {
            (Role::Attacker, _) => 1,
            (Role::Defender, Some(_)) => 0,
            (Role::Defender, None) => QUIET_COST,
        };
        let Some(reach) = reach.less(cost) else {
            return Ok(match turn {
                Role::Attacker => Proof::failure(Bits::ALL),
                Role::Defender => Proof::any_move(Bits::ALL),
            });
        };

        let mut moves = Moves::new(position, &self.symmetries);
        if let Some(run) = danger {
            moves.narrow(run.defences, run.squares | position::squares(mine));
        }
        if *turn == Role::Attacker && reach != Reach::Full {
            moves.keep_best(WIDTH, fours::moves(mine));
        }
        while let Some(square) = moves.best() {
            let reply = self.prove(&position.after(square), reach, meter)?;
            if reply.verdict == Verdict::Fails {
                return Ok(Proof::success(square, reply.zone));
            }
            moves.narrow(reply.zone - Bits::of(square), reply.zone);
        }
        Ok(moves.failure())
    }
}

/// The rules that settle a quiet position at sight.
#[inline(never)] // As `Moves::new`.
fn without_search<const N: usize>(position: &Position<N>) -> Option<Proof<N>> {
    let Position { mine, theirs, turn, .. } = position;
    // These two let the defender do nothing but block. So they can show that the attacker fails,
    // but never that it wins: some draws rest on the defender's own threats.
    if *turn == Role::Attacker {
        let total = potential::total(mine);
        if potential::is_low(total)
            && let Some(pairs) = pairing::find(mine)
        {
            return Some(Proof::failure(pairs));
        }
        if potential::is_too_low(total) {
            return Some(Proof::failure(position::squares(mine)));
        }
    }
    let run = fours::find(mine, theirs)?;
    Some(Proof::success(run.start, run.squares | position::squares(theirs)))
}
