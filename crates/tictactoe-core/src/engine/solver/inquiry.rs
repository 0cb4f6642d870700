//! A position's value as two questions: can the side to move win, and can the other?
//!
//! Either may be easy while the other is hopeless, and a full search can sink into one bad move
//! while a short win lies beside it. So all the searches take turns, on allowances that double.
//! The table keeps what each has proved, so starting again costs little.

use super::position::Position;
use super::proof::Proof;
use super::prover::{Prover, Reach};
use crate::engine::{Meter, SolveError, Value};

/// Past this depth, the search for threats leaves its turns unused.
const DEEPEST: u16 = 64;

pub struct Inquiry<const N: usize> {
    position: Position<N>,
    /// The value lies between these.
    least: Value,
    most: Value,
    /// A move that gets at least `least`.
    square: Option<usize>,
    /// How deep the search for threats has got, for the other side and for the side to move.
    depths: [u16; 2],
}

impl<const N: usize> Inquiry<N> {
    pub fn new(position: Position<N>) -> Self {
        Inquiry { position, least: Value::Loss, most: Value::Win, square: None, depths: [0; 2] }
    }

    pub fn at_least(self, least: Value) -> Self {
        Inquiry { least, ..self }
    }

    pub fn answer(&self) -> Option<(Value, Option<usize>)> {
        (self.least == self.most).then_some((self.least, self.square))
    }

    /// Works on all of them until each has its answer.
    pub fn settle(
        inquiries: &mut [Self],
        prover: &mut Prover<N>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let mut allowance: u64 = 512;
        while inquiries.iter().any(|inquiry| inquiry.answer().is_none()) {
            meter.check()?;
            for inquiry in &mut *inquiries {
                inquiry.take_turn(true, allowance, prover, meter);
                inquiry.take_turn(false, allowance, prover, meter);
            }
            allowance = allowance.saturating_mul(2);
        }
        Ok(())
    }

    fn is_open(&self, attacking: bool) -> bool {
        self.answer().is_none()
            && if attacking { self.most == Value::Win } else { self.least == Value::Loss }
    }

    fn take_turn(
        &mut self,
        attacking: bool,
        nodes: u64,
        prover: &mut Prover<N>,
        meter: &mut Meter,
    ) {
        // With over 64 squares empty, a full search rarely ends, and threats are the better bet.
        let (for_threats, for_full) = if N == 1 { (nodes / 16, nodes) } else { (nodes, nodes / 4) };
        self.position.attacking = attacking;
        meter.at_most(for_threats, |meter| {
            let depth = usize::from(attacking);
            while self.is_open(attacking) && self.depths[depth] < DEEPEST {
                let reach = Reach::Threats(self.depths[depth]);
                let Ok(proof) = prover.prove(&self.position, reach, meter) else { break };
                if proof.succeeds == attacking {
                    self.record(proof);
                }
                self.depths[depth] += 1;
            }
        });
        if self.is_open(attacking)
            && let Ok(proof) =
                meter.at_most(for_full, |meter| prover.prove(&self.position, Reach::Full, meter))
        {
            self.record(proof);
        }
    }

    fn record(&mut self, proof: Proof<N>) {
        let attacking = self.position.attacking;
        if proof.succeeds {
            self.least = if attacking { Value::Win } else { Value::Draw };
            self.square = proof.square.map(usize::from);
        } else {
            self.most = if attacking { Value::Draw } else { Value::Loss };
        }
    }
}
