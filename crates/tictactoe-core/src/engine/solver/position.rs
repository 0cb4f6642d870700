//! A position reduced to what still matters: the lines that each side can yet complete.
//!
//! Marks and squares on no open line are forgotten, so boards that differ only in those are one
//! position. Leaving such a dead square aside is safe because an extra mark never hurts its owner:
//! playing there is no better than any live move.

use super::bits::Bits;

/// What the table knows a position by.
pub type Key = [u32; 3];

/// The squares that a side still needs for one line.
#[derive(Clone, Copy, PartialEq)]
pub struct Line<const N: usize> {
    pub needs: Bits<N>,
    /// How many they are.
    pub len: u8,
}

/// The solver only asks whether one side can force a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Succeeds only by completing a line.
    Attacker,
    /// Succeeds with a draw or a win.
    Defender,
}

impl Role {
    pub fn opponent(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

#[derive(Clone)]
pub struct Position<const N: usize> {
    /// The open lines of the side to move.
    pub mine: Vec<Line<N>>,
    pub theirs: Vec<Line<N>>,
    /// The role of the side to move.
    pub turn: Role,
    /// The squares played since the root by the side to move, and by the other.
    pub played: [Bits<N>; 2],
}

impl<const N: usize> Position<N> {
    /// The position after a move that does not complete a line.
    pub fn after(&self, square: usize) -> Self {
        let mut mine = Vec::with_capacity(self.theirs.len());
        mine.extend(self.theirs.iter().filter(|line| !line.needs.has(square)));

        let mut theirs = Vec::with_capacity(self.mine.len());
        let advanced = self.mine.iter().filter(|line| line.needs.has(square));
        theirs.extend(advanced.map(|l| Line { needs: l.needs - Bits::of(square), len: l.len - 1 }));
        let advanced = theirs.len();
        for line in self.mine.iter().filter(|line| !line.needs.has(square)) {
            // A line that needs all that another does can never be completed sooner.
            if !theirs[..advanced].iter().any(|other| other.needs.is_within(line.needs)) {
                theirs.push(*line);
            }
        }

        let played = [self.played[1], self.played[0] | Bits::of(square)];
        Position { mine, theirs, turn: self.turn.opponent(), played }
    }

    /// The attacker's lines.
    pub fn attackers(&self) -> &[Line<N>] {
        match self.turn {
            Role::Attacker => &self.mine,
            Role::Defender => &self.theirs,
        }
    }

    /// What a look at it costs. Every step scans the lines, so that goes by their number.
    pub fn nodes(&self) -> u64 {
        1 + ((self.mine.len() + self.theirs.len()) * (N + 4) / 160) as u64
    }

    /// A hash that ignores the order of the lines.
    pub fn key(&self) -> Key {
        const ODD: [u64; 4] = [
            0x9e37_79b9_7f4a_7c15,
            0xbf58_476d_1ce4_e5b9,
            0x94d0_49bb_1331_11eb,
            0xd6e8_feb8_6659_fd93,
        ];
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let half = |[mine, theirs, first, second]: [u64; 4]| {
            let sum = |lines: &[Line<N>], seed| {
                let mix = |hash, word| fold(fold(hash ^ word, first), second);
                let hashes = lines.iter().map(|line| line.needs.0.into_iter().fold(seed, mix));
                hashes.fold(self.turn as u64, u64::wrapping_add)
            };
            fold(sum(&self.mine, mine) ^ theirs, first).wrapping_add(sum(&self.theirs, theirs))
        };
        let (first, second) = (half(ODD), half([ODD[2], ODD[3], ODD[1], ODD[0]]));
        [first as u32, (first >> 32) as u32, second as u32]
    }
}

/// Every square that these lines need.
pub fn squares<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    lines.iter().fold(Bits::NONE, |all, line| all | line.needs)
}

/// The squares that would complete one of these lines.
pub fn wins<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    lines.iter().filter(|line| line.len == 1).fold(Bits::NONE, |all, line| all | line.needs)
}
