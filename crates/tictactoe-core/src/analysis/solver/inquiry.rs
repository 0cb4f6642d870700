//! A position's value as two questions: can the side to move win, and can the other?
//!
//! Either may be easy while the other is hopeless, and a full search can sink into one bad move
//! while a short win lies beside it. So all the searches take turns, on allowances that double.
//! The table keeps what each has proved, so starting again costs little.

use super::position::{Position, Role};
use super::proof::Proof;
use super::prover::Prover;
use super::reach::Reach;
use super::shares::Shares;
use crate::analysis::{Meter, SolveError, Value};

/// Past this depth, the search for threats leaves its turns unused.
const DEEPEST: u8 = 64;
/// The nodes of a first turn.
const FIRST_ALLOWANCE: u64 = 512;
/// A win that alpha-beta has found is all but certain, so its proof gets this many times its share.
const PROMISING: u64 = 32;

pub struct Inquiry<const N: usize> {
    position: Position<N>,
    /// The value lies between these.
    least: Value,
    most: Value,
    /// A move that gets at least `least`.
    square: Option<usize>,
    /// How deep the search for threats has got, for each role of the side to move.
    depths: [u8; 2],
}

impl<const N: usize> Inquiry<N> {
    pub fn new(position: Position<N>) -> Self {
        Inquiry { position, least: Value::Loss, most: Value::Win, square: None, depths: [0; 2] }
    }

    /// For a position whose value is known to be no worse than this.
    pub fn at_least(self, least: Value) -> Self {
        Inquiry { least, ..self }
    }

    /// The value, once it is known, with a move that keeps it unless all do.
    pub fn answer(&self) -> Option<(Value, Option<usize>)> {
        (self.least == self.most).then_some((self.least, self.square))
    }

    /// Works on all of them until each has its answer.
    pub fn settle(
        inquiries: &mut [Self],
        prover: &Prover<N>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let mut allowance = FIRST_ALLOWANCE;
        while inquiries.iter().any(|inquiry| inquiry.answer().is_none()) {
            meter.check()?;
            for inquiry in &mut *inquiries {
                let shares = Shares::of(allowance, prover);
                inquiry.take_turn(Role::Attacker, shares, prover, meter);
                inquiry.take_turn(Role::Defender, shares, prover, meter);
                inquiry.follow_proposals(shares.proposals, prover, meter);
            }
            allowance = allowance.saturating_mul(2);
        }
        Ok(())
    }

    /// A move with which the side to move succeeds in its role, if there is one.
    pub fn move_that_succeeds(
        position: &Position<N>,
        prover: &Prover<N>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, SolveError> {
        // Between these bounds only this role's question is open.
        let (success, failure) = values_at_stake(position.turn);
        let mut inquiry =
            [Inquiry { least: failure, most: success, ..Inquiry::new(position.clone()) }];
        Inquiry::settle(&mut inquiry, prover, meter)?;
        Ok(inquiry[0].square)
    }

    /// Whether it is still unknown if the side to move succeeds in this role.
    fn is_open(&self, role: Role) -> bool {
        if self.answer().is_some() {
            return false;
        }
        match role {
            Role::Attacker => self.most == Value::Win,
            // Strategy stealing: if both sides have the same lines, as on an empty board, the side
            // to move cannot lose. So this is asked only once a win is ruled out, and only to find
            // a move that draws.
            Role::Defender if self.position.mine == self.position.theirs => {
                self.most == Value::Draw
            }
            Role::Defender => self.least == Value::Loss,
        }
    }

    /// Works on the question of one role, first by threats and then in full.
    fn take_turn(&mut self, role: Role, shares: Shares, prover: &Prover<N>, meter: &mut Meter) {
        self.position.turn = role;
        meter.at_most(shares.threats, |meter| self.search_threats(prover, meter));
        meter.at_most(shares.full, |meter| self.search(Reach::Full, prover, meter));
    }

    /// Lets alpha-beta look for a winner, and then has the prover try the moves that it proposes.
    fn follow_proposals(&mut self, nodes: u64, prover: &Prover<N>, meter: &mut Meter) {
        let Some(proposer) = prover.proposer() else { return };
        if nodes == 0 || self.answer().is_some() {
            return;
        }
        let value = meter.at_most(nodes, |meter| proposer.value(&self.position, meter));
        self.position.turn = match value {
            Some(Value::Win) => Role::Attacker,
            Some(Value::Loss) => Role::Defender,
            Some(Value::Draw) | None => return,
        };
        let nodes = nodes.saturating_mul(PROMISING);
        meter.at_most(nodes, |meter| self.search(Reach::Proposed, prover, meter));
    }

    /// Goes one threat deeper each time, until the meter stops it.
    fn search_threats(&mut self, prover: &Prover<N>, meter: &mut Meter) {
        let role = self.position.turn;
        while self.is_open(role) && self.depths[role as usize] < DEEPEST {
            let reach = Reach::Threats(self.depths[role as usize]);
            let Ok(proof) = prover.prove(&self.position, reach, meter) else { return };
            if proof.winner(role) == Role::Attacker {
                self.record(proof);
            }
            self.depths[role as usize] += 1;
        }
    }

    fn search(&mut self, reach: Reach, prover: &Prover<N>, meter: &mut Meter) {
        if self.is_open(self.position.turn)
            && let Ok(proof) = prover.prove(&self.position, reach, meter)
        {
            self.record(proof);
        }
    }

    fn record(&mut self, proof: Proof<N>) {
        let (success, failure) = values_at_stake(self.position.turn);
        if proof.succeeds {
            self.least = success;
            self.square = proof.square.map(usize::from);
        } else {
            self.most = failure;
        }
    }
}

/// The least that a role gets if it succeeds, and the most that it gets if it fails.
fn values_at_stake(role: Role) -> (Value, Value) {
    match role {
        Role::Attacker => (Value::Win, Value::Draw),
        Role::Defender => (Value::Draw, Value::Loss),
    }
}
