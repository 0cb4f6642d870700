use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::game::{MAX_SIDE, Square};

// To use a set, skip to `SquareSet`. It has a bit for each square of the largest board, in `u64`s,
// which are called words. Each holds three rows, so the 3×3 board lies within the first:
//
//     bit   0  1  2     21 22 23     42 43 44
//           a1 b1 c1 …  a2 b2 c2 …   a3 b3 c3 …
const ROWS_PER_WORD: usize = 3;
const ROW_BITS: usize = 64 / ROWS_PER_WORD;
const WORDS: usize = MAX_SIDE.div_ceil(ROWS_PER_WORD);

pub(super) type Words = [u64; WORDS];

/// The word that holds `square`, and the number of its bit there.
#[inline]
const fn place(square: Square) -> (usize, usize) {
    let row_in_word = square.row() % ROWS_PER_WORD;
    (square.row() / ROWS_PER_WORD, row_in_word * ROW_BITS + square.column())
}

/// The inverse of [`place`], by word and bit.
static SQUARES: [[Square; 64]; WORDS] = {
    let mut table = [[Square::at(0, 0); 64]; WORDS];
    let mut index = 0;
    while index < MAX_SIDE * MAX_SIDE {
        let square = Square::at(index % MAX_SIDE, index / MAX_SIDE);
        let (word, bit) = place(square);
        table[word][bit] = square;
        index += 1;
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
pub struct SquareSet(Words);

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
        self.0[word] & (1 << bit) != 0
    }

    /// Adds `square`, and tells whether it was new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        let (word, bit) = place(square);
        self.0[word] |= 1 << bit;
        new
    }

    /// Takes `square` out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, square: Square) -> bool {
        let present = self.contains(square);
        let (word, bit) = place(square);
        self.0[word] &= !(1 << bit);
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
        let later_bits = self.0[1..].iter().fold(0, |bits, word| bits | word);
        let last = if later_bits == 0 { 0 } else { WORDS - 1 };
        let mut squares = Squares { words: self.0, word: self.0[0], index: 0, last };
        squares.skip_empty_words();
        squares
    }

    /// The set as numbers, which unlike sets can be sorted.
    pub(super) fn words(self) -> Words {
        self.0
    }

    /// The set with so many rows, each given as a bit for every column.
    #[inline]
    pub(super) fn from_rows(height: usize, row: impl Fn(usize) -> u32) -> SquareSet {
        let row = |index| if index < height { u64::from(row(index)) } else { 0 };
        let mut set = SquareSet::new();
        for word in 0..WORDS {
            let top = word * ROWS_PER_WORD;
            set.0[word] = row(top) | (row(top + 1) << ROW_BITS) | (row(top + 2) << (2 * ROW_BITS));
        }
        set
    }
}

/// An operator such as `&`, with its `&=`, from what it does to two words.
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
    words: Words,
    /// What is left of the word at `index`. It is zero only at the end.
    word: u64,
    index: usize,
    /// The last word to look at. On a small board that is the first.
    last: usize,
}

impl Squares {
    #[inline]
    fn skip_empty_words(&mut self) {
        // The `min` changes nothing, but lets the compiler drop its check of the index.
        while self.word == 0 && self.index < self.last.min(WORDS - 1) {
            self.index += 1;
            self.word = self.words[self.index];
        }
    }

    /// Subtracting one flips the lowest bit that is set, and only zeros below it.
    #[inline]
    fn drop_lowest_bit(&mut self) {
        self.word &= self.word - 1;
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.word == 0 {
            return None;
        }
        let square = SQUARES[self.index][self.word.trailing_zeros() as usize];
        self.drop_lowest_bit();
        self.skip_empty_words();
        Some(square)
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<Square> {
        while n >= self.word.count_ones() as usize {
            if self.word == 0 {
                return None;
            }
            n -= self.word.count_ones() as usize;
            self.word = 0;
            self.skip_empty_words();
        }
        for _ in 0..n {
            self.drop_lowest_bit();
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let mut len = self.word.count_ones() as usize;
        for word in &self.words[self.index + 1..] {
            len += word.count_ones() as usize;
        }
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
