//! One half of a proof: that one side, the hero, reaches its aim whatever its rival does.
//!
//! It walks the solved position again, and asks the prover for each of the hero's moves. The file
//! holds no zones, so they are worked out here just as the checker will, to know which of the
//! rival's replies can be left out.

use std::collections::HashMap;
use std::io::Write;

use super::ProofError;
use crate::analysis::Meter;
use crate::analysis::solver::bits::Bits;
use crate::analysis::solver::inquiry::Inquiry;
use crate::analysis::solver::key::Key;
use crate::analysis::solver::line;
use crate::analysis::solver::moves::sort_heaviest_first;
use crate::analysis::solver::position::{Position, Role};
use crate::analysis::solver::proof::Proof;
use crate::analysis::solver::pruning::dominance::Dominance;
use crate::analysis::solver::pruning::symmetry::Mirror;
use crate::analysis::solver::pruning::{pairing, potential, vcf};
use crate::analysis::solver::root::Root;

const REPLIES: u8 = 128;
const RUN: u8 = 129;
const DOMINATED: u8 = 130;
const PAIRING: u8 = 131;
const SEEN: u8 = 132;
const MIRROR: u8 = 133;
const END: u8 = 255;

/// The zone of what was written.
type Written<const N: usize> = Result<Bits<N>, ProofError>;

pub struct Half<'a, 'm, const N: usize> {
    root: &'a Root<'a, N>,
    out: &'a mut dyn Write,
    meter: &'a mut Meter<'m>,
    /// The number and the zone of each list of replies so far.
    lists: HashMap<Key, (u32, Bits<N>)>,
}

impl<'a, 'm, const N: usize> Half<'a, 'm, N> {
    pub fn new(root: &'a Root<N>, out: &'a mut dyn Write, meter: &'a mut Meter<'m>) -> Self {
        Half { root, out, meter, lists: HashMap::new() }
    }

    /// Writes the proof that the side to move succeeds in its role.
    pub fn that_it_succeeds(mut self, position: &Position<N>) -> Result<(), ProofError> {
        self.heros_turn(position, Bits::NONE).map(drop)
    }

    /// Writes the proof that the side to move fails in its role.
    pub fn that_it_fails(mut self, position: &Position<N>) -> Result<(), ProofError> {
        self.rivals_turn(position).map(drop)
    }

    /// A pairing avoids the rival's `untried` moves where it can, as in the prover.
    fn heros_turn(&mut self, position: &Position<N>, untried: Bits<N>) -> Written<N> {
        let Position { mine, theirs, turn, .. } = position;
        self.meter.charge(position.cost())?;
        if *turn == Role::Defender && theirs.is_empty() {
            return Ok(Bits::NONE);
        }
        if !line::wins(mine).is_empty() {
            return Ok(Bits::ALL);
        }
        if let Some(block) = line::wins(theirs).first() {
            return self.after_heros_move(position, block);
        }

        if *turn == Role::Defender
            && let Some(zone) = self.pairing(position, untried)?
        {
            return Ok(zone);
        }
        let square = if let Some(run) = vcf::find(mine, theirs) {
            run.start
        } else if let Some((mirror, image)) = self.known_image(position) {
            self.out.write_all(&[MIRROR, mirror.number])?;
            return Ok(mirror.back(self.heros_turn(&image, Bits::NONE)?));
        } else {
            self.ask(position)?
        };
        self.write_squares(&[square])?;
        self.after_heros_move(position, square)
    }

    fn after_heros_move(&mut self, position: &Position<N>, square: usize) -> Written<N> {
        Ok(self.rivals_turn(&position.after(square))? | Bits::of(square))
    }

    fn rivals_turn(&mut self, position: &Position<N>) -> Written<N> {
        let Position { mine, theirs, turn, .. } = position;
        self.meter.charge(position.cost())?;
        if position.attackers_lines().is_empty() && *turn == Role::Attacker {
            return Ok(Bits::NONE);
        }
        if position.attackers_lines().is_empty() || !line::wins(mine).is_empty() {
            return Err(ProofError::Contradiction);
        }
        let threats = line::wins(theirs);
        if threats.len() > 1 {
            return Ok(Bits::ALL);
        }
        if let Some(block) = threats.first() {
            let zone = self.heros_turn(&position.after(block), Bits::NONE)?;
            return Ok(Proof::forced_failure(zone | threats, position).zone);
        }

        if let Some(&(number, zone)) = self.lists.get(&Key::of(position)) {
            self.out.write_all(&[SEEN])?;
            self.out.write_all(&number.to_le_bytes())?;
            return Ok(zone);
        }
        if *turn == Role::Attacker
            && let Some(zone) = self.pairing(position, Bits::NONE)?
        {
            return Ok(zone);
        }
        if let Some((mirror, image)) = self.known_image(position) {
            self.out.write_all(&[MIRROR, mirror.number])?;
            return Ok(mirror.back(self.rivals_turn(&image)?));
        }

        let zone = self.replies(position)?;
        if let Ok(number) = u32::try_from(self.lists.len()) {
            self.lists.insert(Key::of(position), (number, zone));
        }
        Ok(zone)
    }

    /// Answers each of the rival's moves, in the order that the prover tried them.
    fn replies(&mut self, position: &Position<N>) -> Written<N> {
        self.out.write_all(&[REPLIES])?;
        let mut open = Bits::ALL;
        let mut zone = Bits::NONE;
        if let Some((run, defences)) = vcf::moves(&position.passed()) {
            self.write_list(RUN, &run)?;
            open = defences;
            zone = Bits::ALL;
        }

        let dominance = Dominance::of(position);
        let mut ranked = Vec::from_iter(dominance.moves.iter());
        sort_heaviest_first(&mut ranked, potential::by_square(position, &[]).as_slice());
        for &square in &ranked {
            if !open.has(square) {
                continue;
            }
            self.write_squares(&[square])?;
            let its_zone = self.heros_turn(&position.after(square), open)?;
            // The checker takes no zone of a win.
            if position.turn == Role::Attacker {
                open &= its_zone;
            }
            zone |= its_zone;
        }

        for better in ranked {
            for worse in (dominance.stands_for[better] & open).iter() {
                self.out.write_all(&[DOMINATED])?;
                self.write_squares(&[worse, better])?;
                zone |= Bits::of(better);
            }
        }
        self.out.write_all(&[END])?;
        Ok(zone)
    }

    /// Writes a pairing, if one is found.
    fn pairing(
        &mut self,
        position: &Position<N>,
        untried: Bits<N>,
    ) -> Result<Option<Bits<N>>, ProofError> {
        let blocks = vcf::find(&position.theirs, &position.mine).map_or(Bits::ALL, |r| r.defences);
        let survey = pairing::survey(position, blocks, untried);
        self.meter.record(survey.nodes);
        let Some(proof) = survey.proof else { return Ok(None) };
        let mut squares = Vec::from_iter(proof.square.map(usize::from));
        squares.extend(survey.pairs.as_flattened());
        self.write_list(PAIRING, &squares)?;
        Ok(Some(proof.zone))
    }

    /// The prover may have solved only a mirror image, and to solve this position too would take
    /// as long again.
    fn known_image(&self, position: &Position<N>) -> Option<(&'a Mirror, Position<N>)> {
        let prover = &self.root.prover;
        if prover.known(position).is_some() {
            return None;
        }
        let mut images = prover.mirrors().iter().map(|mirror| (mirror, mirror.image(position)));
        images.find(|(_, image)| prover.known(image).is_some())
    }

    /// A move that succeeds. It takes a search only where the table has none.
    fn ask(&mut self, position: &Position<N>) -> Result<usize, ProofError> {
        let square = match self.root.prover.known(position) {
            Some(proof) => proof.square.map(usize::from),
            None => Inquiry::move_that_succeeds(position, &self.root.prover, self.meter)?,
        };
        square.ok_or(ProofError::Contradiction)
    }

    fn write_list(&mut self, step: u8, squares: &[usize]) -> Result<(), ProofError> {
        self.out.write_all(&[step])?;
        self.write_squares(squares)?;
        Ok(self.out.write_all(&[END])?)
    }

    /// The file counts squares along the rows, and not as the solver does.
    fn write_squares(&mut self, numbers: &[usize]) -> Result<(), ProofError> {
        let Root { board, numbering, .. } = self.root;
        for &number in numbers {
            self.out.write_all(&[board.rules().index(numbering.squares[number]) as u8])?;
        }
        Ok(())
    }
}
