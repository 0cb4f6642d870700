//! Keeps the network's sums up to date along the moves that the tree is looking at.

use super::field::Field;
use super::network::{INPUTS, Network, Sums};
use super::score::Score;

pub struct Guesser<'a> {
    network: &'a Network,
    /// Those of the root, and of the position after each move from there.
    sums: Vec<Sums>,
}

impl<'a> Guesser<'a> {
    pub fn new(network: &'a Network, root: &Field) -> Guesser<'a> {
        let mut sums = [0; INPUTS];
        for square in root.empty() {
            network.replace(&mut sums, Default::default(), root.patterns(square));
        }
        Guesser { network, sums: vec![sums] }
    }

    /// Takes account of the field's last move. It has to have followed the moves before that one.
    pub fn follow(&mut self, field: &Field) {
        self.sums.truncate(field.ply());
        let mut sums = self.sums[field.ply() - 1];
        for change in field.changes() {
            self.network.replace(&mut sums, change.old, change.new);
        }
        self.sums.push(sums);
    }

    /// The sums of the position that it has followed to.
    pub fn sums(&self, field: &Field) -> &Sums {
        &self.sums[field.ply()]
    }

    /// That position's score.
    pub fn guess(&self, field: &Field) -> Score {
        self.network.guess(self.sums(field), field.turn())
    }
}
