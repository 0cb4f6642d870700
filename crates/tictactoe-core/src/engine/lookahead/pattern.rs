//! What a mark on an empty square would make along one lane.
//!
//! The names are those of five in a row, and count back from a whole line. Whatever the line's
//! length, a four is one square short of it, a three is two short, and so on.

/// What a mark would make along one row, column or diagonal.
///
/// A shape is open if it can grow into an open one, and an open four has two squares that complete
/// it. The more ways there are to do that, the harder it is to stop: it is open, wide or free.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    /// There is no room for a line.
    #[default]
    Dead,
    One,
    OpenOne,
    FreeOne,
    Two,
    OpenTwo,
    WideTwo,
    FreeTwo,
    Three,
    OpenThree,
    FreeThree,
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Pattern; 14] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, FreeOne, Two, OpenTwo, WideTwo, FreeTwo, Three, OpenThree,
            FreeThree, Four, OpenFour, Five,
        ]
    };

    /// For the middle of a stretch that reaches `line - 1` squares each way, a bit for each.
    pub fn of(own: u64, blocked: u64, line: usize) -> Pattern {
        let own = own | 1 << (line - 1);
        // The fewest squares that any line needs, and how often the next line along needs as few
        // and differs in just one of them.
        let (mut fewest, mut ways, mut previous) = (u32::MAX, 0, 0);
        let lines = (0..line).map(|start| ((1 << line) - 1) << start);
        for needs in lines.filter(|line| line & blocked == 0).map(|line| line & !own) {
            if needs.count_ones() < fewest {
                (fewest, ways, previous) = (needs.count_ones(), 0, needs);
            } else if needs.count_ones() == fewest {
                ways += u32::from((needs ^ previous).count_ones() == 2);
                previous = needs;
            }
        }
        match (fewest, ways) {
            (0, _) => Pattern::Five,
            (1, 0) => Pattern::Four,
            (1, _) => Pattern::OpenFour,
            (2, 0) => Pattern::Three,
            (2, 1) => Pattern::OpenThree,
            (2, _) => Pattern::FreeThree,
            (3, 0) => Pattern::Two,
            (3, 1) => Pattern::OpenTwo,
            (3, 2) => Pattern::WideTwo,
            (3, _) => Pattern::FreeTwo,
            (u32::MAX, _) => Pattern::Dead,
            (4, 3..) => Pattern::FreeOne,
            (4, 1..) | (_, 3..) => Pattern::OpenOne,
            _ => Pattern::One,
        }
    }
}

/// The patterns of both marks for each stretch, worked out when it first comes up.
pub(super) struct Patterns {
    line: usize,
    /// Empty if the line is too long for a table.
    known: Vec<Option<[Pattern; 2]>>,
}

impl Patterns {
    /// The longest line that has a table, which then takes 8 MiB.
    pub const LONGEST_KEPT: usize = 6;

    pub fn new(line: usize) -> Patterns {
        let len = if line <= Patterns::LONGEST_KEPT { 1 << (2 * (2 * line - 1)) } else { 0 };
        Patterns { line, known: vec![None; len] }
    }

    /// `x` and `o` are a stretch as in [`Pattern::of`]. Beyond the board's edge both have a bit.
    #[inline]
    pub fn get(&mut self, x: u64, o: u64) -> [Pattern; 2] {
        let line = self.line;
        match self.known.get_mut((x << (2 * line - 1) | o) as usize) {
            Some(Some(patterns)) => *patterns,
            Some(unknown) => *unknown.insert(work_out(x, o, line)),
            None => work_out(x, o, line),
        }
    }
}

#[inline(never)]
fn work_out(x: u64, o: u64, line: usize) -> [Pattern; 2] {
    [Pattern::of(x, o, line), Pattern::of(o, x, line)]
}
