//! A set of squares in as few words as the position needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// A bit for each of up to 64 × `N` squares.
///
/// The solver numbers only the empty squares, so one word serves up to 64 of them on any board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Bits([0; N]);
    pub const ALL: Self = Bits([u64::MAX; N]);

    /// The set of one square.
    pub fn of(square: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[Self::word_of(square)] = 1 << (square % 64);
        bits
    }

    pub fn has(self, square: usize) -> bool {
        self.0[Self::word_of(square)] & (1 << (square % 64)) != 0
    }

    /// The `% N` changes nothing, but spares a check that the word exists.
    fn word_of(square: usize) -> usize {
        square / 64 % N
    }

    pub fn is_empty(self) -> bool {
        let mut any_bits = 0;
        for i in 0..N {
            any_bits |= self.0[i];
        }
        any_bits == 0
    }

    /// Whether the two share a square.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        let mut len = 0;
        for i in 0..N {
            len += self.0[i].count_ones() as usize;
        }
        len
    }

    /// The lowest square.
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The squares from the lowest up.
    pub fn iter(self) -> Iter<N> {
        Iter(self)
    }
}

/// Holds the squares that are left.
pub struct Iter<const N: usize>(Bits<N>);

impl<const N: usize> Iterator for Iter<N> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let Bits(words) = &mut self.0;
        for (i, word) in words.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1; // Drops the lowest bit.
                return Some(i * 64 + bit);
            }
        }
        None
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        let mut bits = Self::NONE;
        for square in squares {
            bits |= Self::of(square);
        }
        bits
    }
}

impl<const N: usize> BitAndAssign for Bits<N> {
    fn bitand_assign(&mut self, other: Self) {
        for i in 0..N {
            self.0[i] &= other.0[i];
        }
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    fn bitor_assign(&mut self, other: Self) {
        for i in 0..N {
            self.0[i] |= other.0[i];
        }
    }
}

impl<const N: usize> SubAssign for Bits<N> {
    fn sub_assign(&mut self, other: Self) {
        for i in 0..N {
            self.0[i] &= !other.0[i];
        }
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        self &= other;
        self
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self -= other;
        self
    }
}

/// Something for each square, without the heap.
pub struct PerSquare<T, const N: usize>([[T; 64]; N]);

impl<T: Copy, const N: usize> PerSquare<T, N> {
    pub fn all(value: T) -> Self {
        PerSquare([[value; 64]; N])
    }

    pub fn as_slice(&self) -> &[T] {
        self.0.as_flattened()
    }
}

impl<T, const N: usize> Index<usize> for PerSquare<T, N> {
    type Output = T;

    fn index(&self, square: usize) -> &T {
        &self.0.as_flattened()[square]
    }
}

impl<T, const N: usize> IndexMut<usize> for PerSquare<T, N> {
    fn index_mut(&mut self, square: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[square]
    }
}
