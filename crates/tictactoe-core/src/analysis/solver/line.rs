//! An open line: one that a side can still complete, because the other has no mark on it.

use super::bits::Bits;

/// The squares that a side still needs for one line.
#[derive(Clone, Copy, PartialEq)]
pub struct Line<const N: usize> {
    pub needs: Bits<N>,
    /// How many they are, which is too often wanted to count each time.
    pub short: u8,
}

impl<const N: usize> Line<N> {
    pub fn needing(needs: Bits<N>) -> Self {
        Line { needs, short: needs.len() as u8 }
    }
}

/// Every square that these lines need.
pub fn squares<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    let mut squares = Bits::NONE;
    for line in lines {
        squares |= line.needs;
    }
    squares
}

/// The moves that complete one of these lines.
pub fn wins<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    needed_by_those_short_of(1, lines)
}

/// The moves that make a four, which is a line that is one square short.
pub fn fours<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    needed_by_those_short_of(2, lines)
}

/// The moves that leave two lines two squares short, and so are likely to threaten a run of fours.
pub fn open_threes<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    let mut once = Bits::NONE;
    let mut twice = Bits::NONE;
    for line in lines {
        if line.short == 3 {
            twice |= once & line.needs;
            once |= line.needs;
        }
    }
    twice
}

fn needed_by_those_short_of<const N: usize>(short: u8, lines: &[Line<N>]) -> Bits<N> {
    let mut squares = Bits::NONE;
    for line in lines {
        if line.short == short {
            squares |= line.needs;
        }
    }
    squares
}
