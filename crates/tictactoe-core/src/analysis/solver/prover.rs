//! Depth-first search for a proof that the attacker can, or cannot, force a win.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::bits::Bits;
use super::claims::Claims;
use super::key::Key;
use super::moves::Moves;
use super::position::{Position, Role};
use super::proof::{Proof, squares_given};
use super::proposer::Proposer;
use super::pruning::symmetry::{Mirror, Symmetries};
use super::pruning::{pairing, potential, vcf};
use super::reach::Reach;
use super::table::Table;
use super::{line, team};
use crate::analysis::{Meter, SolveError};

/// In a search for threats, the attacker tries its fours and this many of its best moves.
const BEST_MOVES: usize = 4;
/// It also tries this many of its best open threes, and one more for each threat that it has left.
const OPEN_THREES: usize = 8;
/// The extra depth that such a search pays for a move that threatens nothing.
const QUIET_COST: u8 = 3;

/// In this many moves from the root, the defender looks for a way into a position already proved.
const OPENING: usize = 9;
/// How many of its best moves it tries for that.
const WAYS_IN: usize = 4;

type Answer<const N: usize> = Result<Proof<N>, SolveError>;

/// What all the threads share.
pub struct Prover<const N: usize> {
    symmetries: Symmetries,
    table: Table<N>,
    threads: usize,
    claims: Claims,
    proposer: Option<Proposer>,
    nearest_pairing: AtomicUsize,
}

impl<const N: usize> Prover<N> {
    pub fn new(symmetries: Symmetries, memory: usize, threads: usize) -> Self {
        let threads = threads.min(team::MOST_THREADS);
        Prover {
            symmetries,
            table: Table::new(memory),
            threads,
            claims: Claims::for_threads(threads),
            proposer: None,
            nearest_pairing: AtomicUsize::new(usize::MAX),
        }
    }

    /// Without one, a search at [`Reach::Proposed`] gives up.
    pub fn with_proposer(self, proposer: Proposer) -> Self {
        Prover { proposer: Some(proposer), ..self }
    }

    pub fn proposer(&self) -> Option<&Proposer> {
        self.proposer.as_ref()
    }

    pub fn mirrors(&self) -> &[Mirror] {
        self.symmetries.mirrors()
    }

    /// The exact proof that the table has for a position.
    pub fn known(&self, position: &Position<N>) -> Option<Proof<N>> {
        self.table.get(Key::of(position), Reach::Full)
    }

    /// The fewest moves from the root after which a search has found a pairing.
    pub fn nearest_pairing(&self) -> usize {
        self.nearest_pairing.load(Ordering::Relaxed)
    }

    pub fn prove(&self, position: &Position<N>, reach: Reach, meter: &mut Meter) -> Answer<N> {
        // Each thread searches the whole position, so the first answer is the answer.
        let answer = OnceLock::new();
        team::run(self.threads, meter, &|meter| {
            let proof = self.visit(position, reach, Bits::NONE, meter)?;
            answer.get_or_init(|| proof);
            Ok(())
        })?;
        answer.into_inner().ok_or(SolveError::OutOfBudget)
    }

    /// Plays out what is forced, and then asks the table before it searches.
    ///
    /// `untried` holds the moves that the attacker will try next if its last one fails. Those that
    /// end up outside the zone are skipped, so a pairing avoids them where it can.
    fn visit(
        &self,
        position: &Position<N>,
        reach: Reach,
        untried: Bits<N>,
        meter: &mut Meter,
    ) -> Answer<N> {
        let Position { mine, theirs, turn, .. } = position;
        meter.charge(position.cost())?;
        if let Some(square) = line::wins(mine).first() {
            return Ok(Proof::success(square, line::squares(theirs)));
        }
        // An attacker with no open line can never win.
        if *turn == Role::Defender && theirs.is_empty() {
            return Ok(Proof::any_move(Bits::NONE));
        }

        // With no win of its own, the side to move has to block, and it cannot block twice.
        let threats = line::wins(theirs);
        if let Some(block) = threats.first() {
            if threats != Bits::of(block) {
                return Ok(Proof::forced_failure(threats, position));
            }
            let reply = self.visit(&position.after(block), reach, untried, meter)?;
            if reply.succeeds {
                return Ok(Proof::forced_failure(reply.zone | threats, position));
            }
            return Ok(Proof::success(block, reply.zone));
        }

        let key = Key::of(position);
        if let Some(proof) = self.table.get(key, reach) {
            return Ok(proof);
        }
        let nodes_before = meter.nodes();
        let proof = self.search(position, key, reach, untried, meter)?;
        // The attacker's win is certain at any reach. Its failure may be only for lack of reach.
        let holds_for = match proof.winner(*turn) {
            Role::Attacker => Reach::Full,
            Role::Defender => reach,
        };
        self.table.insert(key, proof, holds_for, meter.nodes() - nodes_before);
        Ok(proof)
    }

    /// For a position in which neither side has a four. It tries the rules that may settle it at
    /// once, and then the moves.
    fn search(
        &self,
        position: &Position<N>,
        key: Key,
        reach: Reach,
        untried: Bits<N>,
        meter: &mut Meter,
    ) -> Answer<N> {
        let Position { mine, theirs, turn, .. } = position;
        if let Some(run) = vcf::find(mine, theirs) {
            let zone = run.zone(theirs, squares_given(turn.opponent()));
            return Ok(Proof::success(run.start, zone));
        }
        let danger = vcf::find(theirs, mine);

        // Pairing and potential let the defender do nothing but block. So they can show that the
        // attacker fails, but never that it wins: some draws rest on the defender's own threats.
        let blocks = danger.map_or(Bits::ALL, |run| run.defences);
        let survey = pairing::survey(position, blocks, untried);
        meter.record(survey.nodes);
        if let Some(proof) = survey.proof {
            // Threads would slow each other if they wrote it every time.
            if position.ply() < self.nearest_pairing() {
                self.nearest_pairing.fetch_min(position.ply(), Ordering::Relaxed);
            }
            return Ok(proof);
        }
        if *turn == Role::Attacker && potential::is_too_low(mine) {
            return Ok(Proof::failure(line::squares(mine)));
        }

        let threats_used = match (turn, danger) {
            (Role::Attacker, _) => 1,
            (Role::Defender, Some(_)) => 0,
            (Role::Defender, None) => QUIET_COST,
        };
        let Some(reach) = reach.less(threats_used) else {
            // The attacker has run out of threats.
            return Ok(match turn {
                Role::Attacker => Proof::failure(Bits::ALL),
                Role::Defender => Proof::any_move(Bits::ALL),
            });
        };

        let mut moves = Moves::new(position, &self.symmetries, danger, &survey.misses);
        match (turn, reach) {
            (Role::Attacker, Reach::Threats(left)) => keep_threats(&mut moves, position, left),
            (Role::Attacker, Reach::Proposed) => return self.try_proposal(position, meter),
            (Role::Defender, Reach::Full) if position.ply() < OPENING => {
                if let Some(proof) = self.transpose(position, &moves, meter) {
                    return Ok(proof);
                }
            }
            _ => {}
        }
        self.try_moves(position, key, moves, reach, meter)
    }

    /// One move can prove a win but never a failure, so without a win it gives up its turn.
    #[inline(never)] // To keep its board off every frame of the recursion.
    fn try_proposal(&self, position: &Position<N>, meter: &mut Meter) -> Answer<N> {
        if let Some(proposer) = &self.proposer
            && let Some(square) = proposer.winning_move(position, meter)
        {
            let reply = self.visit(&position.after(square), Reach::Proposed, Bits::NONE, meter)?;
            if !reply.succeeds {
                return Ok(Proof::success(square, reply.zone));
            }
        }
        Err(SolveError::OutOfBudget)
    }

    /// Enhanced transposition cutoff: a move into a position that is already proved. The defender
    /// mostly has several moves that hold, and such a one needs no search.
    #[inline(never)] // To keep its positions off every frame of the recursion.
    fn transpose(
        &self,
        position: &Position<N>,
        moves: &Moves<N>,
        meter: &mut Meter,
    ) -> Option<Proof<N>> {
        for square in moves.left().take(WAYS_IN) {
            let next = position.after(square);
            if let Some(zone) = self.known_failure(&next, meter) {
                return Some(Proof::success(square, zone));
            }
            for mirror in self.symmetries.mirrors() {
                if let Some(zone) = self.known_failure(&mirror.image(&next), meter) {
                    return Some(Proof::success(square, mirror.back(zone)));
                }
            }
        }
        None
    }

    /// The zone of a proof in the table that the side to move fails.
    fn known_failure(&self, position: &Position<N>, meter: &mut Meter) -> Option<Bits<N>> {
        meter.record(position.cost());
        let proof = self.known(position)?;
        if proof.succeeds { None } else { Some(proof.zone) }
    }

    /// A move succeeds if the opponent then fails, and the position fails if every move does.
    fn try_moves(
        &self,
        position: &Position<N>,
        key: Key,
        mut moves: Moves<N>,
        reach: Reach,
        meter: &mut Meter,
    ) -> Answer<N> {
        // The best move is likely to settle it, so all threads search that one.
        let mut next = moves.best();
        while let Some(square) = next {
            let untried = match position.turn {
                Role::Attacker => moves.hopeful(),
                Role::Defender => Bits::NONE,
            };
            self.claims.claim(key, square);
            let reply = self.visit(&position.after(square), reach, untried, meter);
            self.claims.release(key, square);

            let reply = reply?;
            if !reply.succeeds {
                return Ok(Proof::success(square, reply.zone));
            }
            moves.refute(square, reply.zone);

            // After it, each thread takes a move of its own while there are any.
            let unclaimed = moves.left().find(|&square| !self.claims.has(key, square));
            next = unclaimed.or_else(|| moves.best());
        }
        Ok(moves.failure())
    }
}

/// Narrows the attacker's moves to those that a search for threats tries.
fn keep_threats<const N: usize>(moves: &mut Moves<N>, position: &Position<N>, threats_left: u8) {
    let open_threes = line::open_threes(&position.mine);
    let ranked_threes = moves.left().filter(|&square| open_threes.has(square));
    let best_threes = ranked_threes.take(OPEN_THREES + usize::from(threats_left)).collect();
    moves.keep_best(BEST_MOVES, line::fours(&position.mine) | best_threes);
}
