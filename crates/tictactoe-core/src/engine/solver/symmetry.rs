//! A turn or reflection that maps a position onto itself maps each move to one of the same value.

use super::bits::Bits;
use crate::game::{Board, Square, SquareSet};

/// The turns and reflections that leave `board` as it is.
fn maps(board: &Board) -> impl Iterator<Item = impl Fn(Square) -> Square> {
    let rules = board.rules();
    let (right, bottom) = (rules.width() - 1, rules.height() - 1);
    let kinds = if right == bottom { 1..8 } else { 1..4 };
    let all = kinds.map(move |kind| {
        move |square: Square| {
            let column = if kind & 1 == 0 { square.column() } else { right - square.column() };
            let row = if kind & 2 == 0 { square.row() } else { bottom - square.row() };
            if kind & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }
        }
    });
    all.filter(move |map| rules.squares().iter().all(|s| board.get(s) == board.get(map(s))))
}

/// For each of `moves`, the group of those that are the same but for symmetry.
pub(crate) fn mirror_images(
    board: &Board,
    moves: impl IntoIterator<Item = Square>,
) -> impl Iterator<Item = SquareSet> {
    let maps = Vec::from_iter(maps(board));
    moves
        .into_iter()
        .map(move |square| maps.iter().map(|map| map(square)).chain([square]).collect())
}

/// The symmetries of the root position, each as the image of every empty square.
pub(super) struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    /// `empty` lists the board's empty squares in reading order.
    pub fn of(board: &Board, empty: &[Square]) -> Symmetries {
        let number = |square| empty.partition_point(|&other| other < square);
        Symmetries(maps(board).map(|map| empty.iter().map(|&s| number(map(s))).collect()).collect())
    }

    /// `moves` without those that mirror an earlier one, once each side has `played` these squares.
    pub fn distinct<const N: usize>(&self, played: [Bits<N>; 2], moves: Bits<N>) -> Bits<N> {
        let holds =
            |map: &&Vec<usize>| played.iter().all(|set| set.iter().all(|s| set.has(map[s])));
        let mirrored = self.0.iter().filter(holds).flat_map(|map| {
            moves.iter().filter(move |&square| map[square] < square && moves.has(map[square]))
        });
        moves - mirrored.collect()
    }
}
