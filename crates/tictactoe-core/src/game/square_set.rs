use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::game::{MAX_SIDE, Square};

// A set has a bit for each square of the largest board. Each word holds three rows, this many bits
// apart, so the 3×3 board lies within the first word.
const ROW_BITS: usize = 21;
const WORDS: usize = MAX_SIDE.div_ceil(3);

/// The word that holds `square`, and its bit there.
#[inline]
fn place(square: Square) -> (usize, u64) {
    (square.row() / 3, 1 << (square.row() % 3 * ROW_BITS + square.column()))
}

/// The inverse of [`place`], by word and bit.
static SQUARES: [[Square; 64]; WORDS] = {
    let mut table = [[Square::at(0, 0); 64]; WORDS];
    let mut i = 0;
    while i < MAX_SIDE * MAX_SIDE {
        let (column, row) = (i % MAX_SIDE, i / MAX_SIDE);
        table[row / 3][row % 3 * ROW_BITS + column] = Square::at(column, row);
        i += 1;
    }
    table
};

/// A set of squares that is `Copy` and never allocates. It iterates and prints in reading order.
///
/// ```
/// use tictactoe_core::{Board, Mark};
///
/// let board: Board = "XX./OO./...".parse()?;
/// let urgent = board.winning_moves(Mark::X) | board.winning_moves(Mark::O);
/// assert_eq!(urgent.to_string(), "c1 c2");
/// assert_eq!((board.legal_moves() - urgent).len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; WORDS]);

impl SquareSet {
    /// The empty set.
    #[inline]
    pub const fn new() -> SquareSet {
        SquareSet([0; WORDS])
    }

    /// How many squares it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds no square.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Whether it holds `square`.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let (word, bit) = place(square);
        self.0[word] & bit != 0
    }

    /// Adds `square`, and tells whether it was new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        let (word, bit) = place(square);
        self.0[word] |= bit;
        new
    }

    /// Takes `square` out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, square: Square) -> bool {
        let present = self.contains(square);
        let (word, bit) = place(square);
        self.0[word] &= !bit;
        present
    }

    /// This set, or if it is empty the one that `fallback` gives. It chains a strategy's rules.
    #[inline]
    #[must_use]
    pub fn or_else(self, fallback: impl FnOnce() -> SquareSet) -> SquareSet {
        if self.is_empty() { fallback() } else { self }
    }

    /// The squares in reading order.
    #[inline]
    pub fn iter(&self) -> Squares {
        let has_more = self.0[1..].iter().fold(0, |any, word| any | word) != 0;
        Squares { word: self.0[0], index: 0, words: has_more.then_some(self.0) }
    }

    /// The set as numbers, to sort sets by.
    pub(super) fn words(self) -> [u64; WORDS] {
        self.0
    }

    /// The set with so many rows, each given as a bit for every column.
    #[inline]
    pub(super) fn from_rows(height: usize, row: impl Fn(usize) -> u32) -> SquareSet {
        let row = |index| if index < height { u64::from(row(index)) } else { 0 };
        let mut set = SquareSet::new();
        for (word, top) in set.0.iter_mut().zip((0..).step_by(3)) {
            *word = row(top) | row(top + 1) << ROW_BITS | row(top + 2) << (2 * ROW_BITS);
        }
        set
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $words:expr) => {
        impl $trait for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $method(self, other: SquareSet) -> SquareSet {
                SquareSet(core::array::from_fn(|i| $words(self.0[i], other.0[i])))
            }
        }

        impl $assign_trait for SquareSet {
            #[inline]
            fn $assign(&mut self, other: SquareSet) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b: u64| a & !b);

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet::from_iter([square])
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.insert(square);
        }
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        let mut set = SquareSet::new();
        set.extend(squares);
        set
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl IntoIterator for &SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spaced(self.iter()))
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The squares' names with a space between them.
pub(crate) fn spaced(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// The iterator over a [`SquareSet`].
#[derive(Debug, Clone)]
pub struct Squares {
    /// What is left of the word at `index`.
    word: u64,
    index: usize,
    /// `None` if the set ends with its first word, as on a small board, which then copies no more.
    words: Option<[u64; WORDS]>,
}

impl Squares {
    #[inline]
    fn next_word(&mut self) -> Option<()> {
        self.word = *self.words.as_ref()?.get(self.index + 1)?;
        self.index += 1;
        Some(())
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        while self.word == 0 {
            self.next_word()?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(SQUARES[self.index][bit])
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<Square> {
        while n >= self.word.count_ones() as usize {
            n -= core::mem::take(&mut self.word).count_ones() as usize;
            self.next_word()?;
        }
        for _ in 0..n {
            self.word &= self.word - 1;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let words =
            self.words.iter().flat_map(|words| &words[self.index + 1..]).chain([&self.word]);
        let len = words.map(|word| word.count_ones() as usize).sum();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
