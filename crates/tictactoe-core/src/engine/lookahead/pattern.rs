//! What a mark on an empty square would make: along one lane, and along all four together.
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
    pub const COUNT: usize = Pattern::Five as usize + 1;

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

/// What a mark would make along its two best lanes together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// Two open twos.
    TwoTwos,
    /// A closed three, with an open two or another closed three.
    ThreeAndMore,
    OpenThree,
    /// An open three, with an open two or a closed three.
    OpenThreeAndMore,
    /// Two open threes, which only fours can answer.
    TwoThrees,
    Four,
    /// A four with an open two.
    FourAndTwo,
    /// A four with a closed three, so that another four can follow.
    FourAndMore,
    /// A four with an open three.
    FourAndThree,
    /// An open four or two fours, which nothing can block.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;

    #[inline]
    pub fn of([a, b, c, d]: [Pattern; 4]) -> Threat {
        let best = a.max(b).max(c.max(d));
        let second = a.max(b).min(c.max(d)).max(a.min(b).max(c.min(d)));
        BY_BEST_TWO[best as usize][second as usize]
    }
}

/// A table spares the processor a guess at each branch below.
static BY_BEST_TWO: [[Threat; Pattern::COUNT]; Pattern::COUNT] = {
    const fn is(pattern: usize, at_least: Pattern) -> bool {
        pattern >= at_least as usize
    }
    let mut table = [[Threat::None; Pattern::COUNT]; Pattern::COUNT];
    let mut i = 0;
    while i < Pattern::COUNT * Pattern::COUNT {
        use Pattern::{Five, Four, OpenFour, OpenThree, OpenTwo, Three};
        let (best, second) = (i / Pattern::COUNT, i % Pattern::COUNT);
        table[best][second] = match () {
            _ if is(best, Five) => Threat::Five,
            _ if is(best, OpenFour) || is(second, Four) => Threat::OpenFour,
            _ if is(best, Four) && is(second, OpenThree) => Threat::FourAndThree,
            _ if is(best, Four) && is(second, Three) => Threat::FourAndMore,
            _ if is(best, Four) && is(second, OpenTwo) => Threat::FourAndTwo,
            _ if is(best, Four) => Threat::Four,
            _ if is(second, OpenThree) => Threat::TwoThrees,
            _ if is(best, OpenThree) && is(second, OpenTwo) => Threat::OpenThreeAndMore,
            _ if is(best, OpenThree) => Threat::OpenThree,
            _ if is(best, Three) && is(second, OpenTwo) => Threat::ThreeAndMore,
            _ if is(second, OpenTwo) => Threat::TwoTwos,
            _ => Threat::None,
        };
        i += 1;
    }
    table
};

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
