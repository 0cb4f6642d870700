//! Depth-first search for a proof that the attacker can, or cannot, force a win.

#[cfg(test)]
mod tests;

use super::bits::Bits;
use super::claims::Claims;
use super::moves::Moves;
use super::position::{self, Key, Position, Role};
use super::proof::{Proof, Reach, Verdict, marks_given};
use super::pruning::symmetry::Symmetries;
use super::pruning::{fours, pairing, potential};
use super::table::Table;
use super::team;
use crate::engine::{Meter, SolveError};

/// In a search for threats, the attacker tries its fours, this many of its best moves, and this
/// many of its best open threes, with one more for each threat that it has left.
const WIDTH: usize = 4;
const THREES: usize = 8;
/// The extra depth that such a search pays for a move that threatens nothing.
const QUIET_COST: u8 = 3;
/// In this many moves from the root, the defender looks for a way into a known position, by so many
/// of its best moves.
const OPENING: usize = 9;
const WAYS_IN: usize = 4;

type Answer<const N: usize> = Result<Proof<N>, SolveError>;

/// What all the threads share.
pub struct Prover<const N: usize> {
    symmetries: Symmetries,
    table: Table<N>,
    threads: usize,
    claims: Claims,
}

impl<const N: usize> Prover<N> {
    pub fn new(symmetries: Symmetries, memory: usize, threads: usize) -> Self {
        let threads = threads.min(team::MOST_THREADS);
        Prover {
            symmetries,
            table: Table::new(memory),
            threads,
            claims: Claims::for_threads(threads),
        }
    }

    pub fn prove(&self, position: &Position<N>, reach: Reach, meter: &mut Meter) -> Answer<N> {
        team::run(self.threads, meter, |meter| self.visit(position, reach, Bits::NONE, meter))
    }

    /// Plays out what is forced, and then asks the table before it searches. `untried` is what the
    /// attacker has left if its last move fails: the less of it in the zone, the better.
    fn visit(
        &self,
        position: &Position<N>,
        reach: Reach,
        untried: Bits<N>,
        meter: &mut Meter,
    ) -> Answer<N> {
        let Position { mine, theirs, turn, .. } = position;
        meter.charge(position.nodes())?;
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
                return Ok(Proof::forced_failure(threats, position));
            }
            let reply = self.visit(&position.after(block), reach, untried, meter)?;
            return Ok(match reply.verdict {
                Verdict::Succeeds => Proof::forced_failure(reply.zone | threats, position),
                Verdict::Fails => Proof::success(block, reply.zone),
            });
        }

        let key = position.key();
        if let Some(proof) = self.table.get(key, reach) {
            return Ok(proof);
        }
        let start = meter.nodes();
        let proof = self.search(position, key, reach, untried, meter)?;
        let holds_for = match proof.winner(*turn) {
            Role::Attacker => Reach::Full,
            Role::Defender => reach,
        };
        self.table.insert(key, proof, holds_for, meter.nodes() - start);
        Ok(proof)
    }

    /// For a position in which neither side has a four.
    fn search(
        &self,
        position: &Position<N>,
        key: Key,
        reach: Reach,
        untried: Bits<N>,
        meter: &mut Meter,
    ) -> Answer<N> {
        let Position { mine, theirs, turn, .. } = position;
        if let Some(run) = fours::find(mine, theirs) {
            return Ok(Proof::success(run.start, run.zone(theirs, marks_given(turn.opponent()))));
        }
        let danger = fours::find(theirs, mine);

        // Pairing and potential let the defender do nothing but block. So they can show that the
        // attacker fails, but never that it wins: some draws rest on the defender's own threats.
        let survey =
            pairing::survey(position, danger.map_or(Bits::ALL, |run| run.defences), untried);
        meter.record(survey.nodes);
        if let Some(proof) = survey.proof {
            return Ok(proof);
        }
        if *turn == Role::Attacker && potential::is_too_low(mine) {
            return Ok(Proof::failure(position::squares(mine)));
        }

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
        let mut moves = Moves::new(position, &self.symmetries, danger, &survey.misses);
        if let (Role::Attacker, Reach::Threats(left)) = (turn, reach) {
            let threes = fours::open_threes(mine);
            let threes = moves.left().filter(|&s| threes.has(s)).take(THREES + usize::from(left));
            moves.keep_best(WIDTH, fours::moves(mine) | threes.collect());
        }
        if *turn == Role::Defender
            && reach == Reach::Full
            && let Some(proof) = self.transpose(position, &moves, meter)
        {
            return Ok(proof);
        }
        self.try_moves(position, key, moves, reach, meter)
    }

    /// A move into a position that is already proved, or into a mirror image of one. The defender
    /// mostly has several moves that hold, and such a one needs no search.
    #[inline(never)] // To keep its positions off every frame of the recursion.
    fn transpose(
        &self,
        position: &Position<N>,
        moves: &Moves<N>,
        meter: &mut Meter,
    ) -> Option<Proof<N>> {
        if (position.played[0] | position.played[1]).len() >= OPENING {
            return None;
        }
        moves.left().take(WAYS_IN).find_map(|square| {
            let zone = self.symmetries.recall(&position.after(square), |image| {
                meter.record(image.nodes());
                let reply = self.table.get(image.key(), Reach::Full)?;
                (reply.verdict == Verdict::Fails).then_some(reply.zone)
            })?;
            Some(Proof::success(square, zone))
        })
    }

    fn try_moves(
        &self,
        position: &Position<N>,
        key: Key,
        mut moves: Moves<N>,
        reach: Reach,
        meter: &mut Meter,
    ) -> Answer<N> {
        // The best move is likely to settle it, so all threads search that one. After it, each
        // takes a move of its own while there are any.
        let mut next = moves.best();
        while let Some(square) = next {
            let untried = match position.turn {
                Role::Attacker => moves.hopeful(),
                Role::Defender => Bits::NONE,
            };
            let visit = || self.visit(&position.after(square), reach, untried, meter);
            let reply = self.claims.during(key, square, visit)?;
            if reply.verdict == Verdict::Fails {
                return Ok(Proof::success(square, reply.zone));
            }
            moves.refute(square, reply.zone);
            next = moves.left().find(|&square| !self.claims.has(key, square)).or(moves.best());
        }
        Ok(moves.failure())
    }
}
