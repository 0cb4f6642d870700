//! A set of squares in as few words as the position needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// The solver numbers only the empty squares, so one word serves up to 64 of them on any board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Bits([0; N]);
    pub const ALL: Self = Bits([u64::MAX; N]);

    pub fn of(square: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[square / 64 % N] = 1 << (square % 64);
        bits
    }

    pub fn has(self, square: usize) -> bool {
        self.0[square / 64 % N] >> (square % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(index * 64 + bit)
        })
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |bits, square| bits | Self::of(square))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl<const N: usize> BitAndAssign for Bits<N> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Something for each square, without the heap.
pub struct PerSquare<T, const N: usize>([[T; 64]; N]);

impl<T: Copy, const N: usize> PerSquare<T, N> {
    pub fn all(value: T) -> Self {
        PerSquare([[value; 64]; N])
    }
}

impl<T, const N: usize> std::ops::Index<usize> for PerSquare<T, N> {
    type Output = T;

    fn index(&self, square: usize) -> &T {
        &self.0.as_flattened()[square]
    }
}

impl<T, const N: usize> std::ops::IndexMut<usize> for PerSquare<T, N> {
    fn index_mut(&mut self, square: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[square]
    }
}
