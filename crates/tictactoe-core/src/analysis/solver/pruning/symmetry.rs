//! A rotation or reflection that maps a position onto itself maps each move to one of the same value.
//!
//! One that maps it onto another position only renames the squares. So a proof of that image, with
//! its zone mapped back, is a proof of the position.

use crate::analysis::solver::bits::Bits;
use crate::analysis::solver::line::Line;
use crate::analysis::solver::numbering::Numbering;
use crate::analysis::solver::position::Position;
use crate::game::Board;

/// The symmetries of the root position, but for the one that moves nothing.
pub struct Symmetries(Vec<Mirror>);

/// One symmetry.
pub struct Mirror {
    /// Its place among the symmetries of the rules.
    pub number: u8,
    /// The image of every empty square.
    images: Vec<usize>,
}

impl Symmetries {
    pub fn of(board: &Board, numbering: &Numbering) -> Symmetries {
        let mut mirrors = Vec::new();
        for symmetry in board.symmetries() {
            let images = numbering.squares.iter().map(|&square| symmetry.apply(square));
            let images = images.filter_map(|image| numbering.number(image)).collect();
            mirrors.push(Mirror { number: symmetry.number() as u8, images });
        }
        Symmetries(mirrors)
    }

    pub fn mirrors(&self) -> &[Mirror] {
        &self.0
    }

    /// `moves` without those that mirror a lower one in `position`.
    pub fn distinct<const N: usize>(&self, position: &Position<N>, moves: Bits<N>) -> Bits<N> {
        let mut distinct = moves;
        for mirror in &self.0 {
            if !mirror.keeps(position.my_moves) || !mirror.keeps(position.their_moves) {
                continue;
            }
            for square in moves.iter() {
                let image = mirror.images[square];
                if image < square && moves.has(image) {
                    distinct -= Bits::of(square);
                }
            }
        }
        distinct
    }
}

impl Mirror {
    pub fn image<const N: usize>(&self, position: &Position<N>) -> Position<N> {
        Position {
            mine: self.lines(&position.mine),
            theirs: self.lines(&position.theirs),
            turn: position.turn,
            my_moves: self.squares(position.my_moves),
            their_moves: self.squares(position.their_moves),
        }
    }

    /// The squares whose images are in `zone`.
    pub fn back<const N: usize>(&self, zone: Bits<N>) -> Bits<N> {
        (0..self.images.len()).filter(|&square| zone.has(self.images[square])).collect()
    }

    /// Whether these squares are their own image.
    fn keeps<const N: usize>(&self, squares: Bits<N>) -> bool {
        squares.iter().all(|square| squares.has(self.images[square]))
    }

    fn lines<const N: usize>(&self, lines: &[Line<N>]) -> Vec<Line<N>> {
        let mut images = lines.to_vec();
        for line in &mut images {
            line.needs = self.squares(line.needs);
        }
        images
    }

    fn squares<const N: usize>(&self, squares: Bits<N>) -> Bits<N> {
        squares.iter().map(|square| self.images[square]).collect()
    }
}
