//! What a mark on an empty square would make along one lane.

use crate::game::Mark;

/// What a mark would make along one row, column or diagonal.
///
/// An open four has two squares that complete it, and a lesser shape is open if it can grow into
/// one. The more ways there are to do that, the harder it is to stop: it is open, wide or free.
/// In the examples five win, and X plays on the star.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// `O..*O` has no room for a line.
    #[default]
    Dead,
    /// `O*....`
    One,
    /// `O.*....`
    OpenOne,
    /// `....*....`
    FreeOne,
    /// `O*X....`
    Two,
    /// `...*..X...`
    OpenTwo,
    /// `...*.X...`
    WideTwo,
    /// `....*X....`
    FreeTwo,
    /// `OXX*....`
    Three,
    /// `..X*.X..`
    OpenThree,
    /// `..X*X..`
    FreeThree,
    /// `OXXX*..`
    Four,
    /// `.XX*X.`
    OpenFour,
    /// `XX*XX`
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

    /// The pattern for the middle square of a stretch. `own` and `blocked` have a bit for each of
    /// its squares.
    pub fn of(own: u64, blocked: u64, line: usize) -> Pattern {
        let Some(Shape { short, openings }) = Shape::of(own, blocked, line) else {
            return Pattern::Dead;
        };
        match (short, openings) {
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
            (4, 3..) => Pattern::FreeOne,
            // Only a line of six or more can be further short, and that counts for a step less.
            (4, 1..) | (_, 3..) => Pattern::OpenOne,
            _ => Pattern::One,
        }
    }
}

/// The patterns of both marks along one lane, as two hexadecimal digits: X's, and then O's.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Pair(pub u8);

impl Pair {
    pub fn new(of_x: Pattern, of_o: Pattern) -> Pair {
        Pair(16 * of_x as u8 + of_o as u8)
    }

    pub fn of(self, mark: Mark) -> Pattern {
        let digit = if mark == Mark::X { self.0 / 16 } else { self.0 % 16 };
        Pattern::ALL[usize::from(digit)]
    }
}

/// All that the marks would make on one square: a byte with the [`Pair`] for each direction. They
/// start out dead.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Patterns(pub u32);

impl Patterns {
    #[inline]
    pub fn with(self, direction: usize, pair: Pair) -> Patterns {
        let shift = 8 * direction;
        Patterns((self.0 & !(0xff << shift)) | (u32::from(pair.0) << shift))
    }

    #[inline]
    pub fn get(self, direction: usize) -> Pair {
        Pair((self.0 >> (8 * direction)) as u8)
    }
}

/// The length of a stretch: a square, and those on either side that can share a line with it.
pub const fn stretch_len(line: usize) -> usize {
    2 * line - 1
}

/// The best of the lines through the middle of a stretch, once that square is played.
///
/// Here the two best need two squares each. They share one and differ in the other, so a mark on
/// the shared one makes an open four:
///
/// ```text
/// . . . X * . X . .
///     # X X # X          each needs the squares marked #
///       X X # X #
/// ```
struct Shape {
    /// The fewest squares that a line still needs.
    short: u32,
    /// How many of those lines differ from the one before in a single square. Each is a way to an
    /// open four.
    openings: u32,
}

impl Shape {
    /// `None` if every line is blocked.
    fn of(own: u64, blocked: u64, line: usize) -> Option<Shape> {
        let middle = 1 << (line - 1);
        let first_line: u64 = (1 << line) - 1;
        let mut best: Option<Shape> = None;
        let mut needs_before = 0;
        for start in 0..line {
            let squares = first_line << start;
            if squares & blocked != 0 {
                continue;
            }
            let needs = squares & !(own | middle);
            match &mut best {
                Some(shape) if needs.count_ones() > shape.short => continue,
                Some(shape) if needs.count_ones() == shape.short => {
                    let differs_in_one_square = (needs & !needs_before).count_ones() == 1;
                    shape.openings += u32::from(differs_in_one_square);
                }
                _ => best = Some(Shape { short: needs.count_ones(), openings: 0 }),
            }
            needs_before = needs;
        }
        best
    }
}

/// The patterns of both marks for each stretch, worked out when it first comes up.
pub struct PatternCache {
    line: usize,
    /// Empty if the line is too long for a table.
    known: Vec<Pair>,
}

/// No two patterns make this pair.
const UNKNOWN: Pair = Pair(u8::MAX);

impl PatternCache {
    /// The longest line that has a table, which then takes 4 MiB.
    pub const LONGEST_LINE: usize = 6;

    pub fn new(line: usize) -> PatternCache {
        let has_table = line <= PatternCache::LONGEST_LINE;
        let len = if has_table { 1 << (2 * stretch_len(line)) } else { 0 };
        PatternCache { line, known: vec![UNKNOWN; len] }
    }

    /// The patterns of X and of O. `x` and `o` have a bit for each square of a stretch that the
    /// mark holds, and both have one for a square beyond the board's edge.
    #[inline]
    pub fn get(&mut self, x: u64, o: u64) -> Pair {
        let index = (x << stretch_len(self.line)) | o;
        match self.known.get_mut(index as usize) {
            Some(pair) => {
                if *pair == UNKNOWN {
                    *pair = work_out(x, o, self.line);
                }
                *pair
            }
            None => work_out(x, o, self.line),
        }
    }
}

#[inline(never)]
fn work_out(x: u64, o: u64, line: usize) -> Pair {
    Pair::new(Pattern::of(x, o, line), Pattern::of(o, x, line))
}

#[cfg(test)]
mod tests {
    use super::Pattern;

    #[test]
    fn shapes_have_their_usual_names() {
        for (text, expected) in [
            ("O..*O", Pattern::Dead),
            ("O*....", Pattern::One),
            ("O.*....", Pattern::OpenOne),
            ("....*....", Pattern::FreeOne),
            ("O*X....", Pattern::Two),
            ("...*..X...", Pattern::OpenTwo),
            ("...*.X...", Pattern::WideTwo),
            ("....*X....", Pattern::FreeTwo),
            ("OXX*....", Pattern::Three),
            ("..X.*.X..", Pattern::Three),
            ("O.X*X..O", Pattern::OpenThree),
            ("..X*.X..", Pattern::OpenThree),
            ("..X*X..", Pattern::FreeThree),
            ("OXXX*..", Pattern::Four),
            (".XX.*X.", Pattern::Four),
            (".XX*X.", Pattern::OpenFour),
            ("X.X*X.X", Pattern::OpenFour),
            ("XX*XX", Pattern::Five),
            ("XXX*XX", Pattern::Five),
        ] {
            let padded = format!("OOOO{text}OOOO");
            let stretch = &padded.as_bytes()[text.find('*').unwrap()..][..9];
            let bits = |sign| stretch.iter().fold(0, |bits, &s| (bits << 1) | u64::from(s == sign));
            assert_eq!(Pattern::of(bits(b'X'), bits(b'O'), 5), expected, "{text}");
        }
    }
}
