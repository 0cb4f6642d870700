//! What a mark on an empty square would make along all four lanes together, and what that is worth.

use std::sync::LazyLock;

use super::pattern::Pattern;
use super::tuning::{self, Weights};

/// A square's four patterns, at four bits each. They start out dead.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cross(u16);

impl Cross {
    #[inline]
    pub fn with(self, lane: u8, pattern: Pattern) -> Cross {
        Cross(self.0 & !(15 << (4 * lane)) | (pattern as u16) << (4 * lane))
    }

    pub fn patterns(self) -> [Pattern; 4] {
        let pattern = |lane| Pattern::ALL.get(usize::from(self.0 >> (4 * lane) & 15)).copied();
        [0, 1, 2, 3].map(|lane: u8| pattern(lane).unwrap_or_default())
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

    fn of(mut patterns: [Pattern; 4]) -> Threat {
        use Pattern::{Five, Four, OpenFour, OpenThree, OpenTwo, Three};
        patterns.sort_unstable();
        let [.., second, best] = patterns;
        let has = |one, other| best >= one && second >= other;
        match () {
            _ if best == Five => Threat::Five,
            _ if best == OpenFour || has(Four, Four) => Threat::OpenFour,
            _ if has(Four, OpenThree) => Threat::FourAndThree,
            _ if has(Four, Three) => Threat::FourAndMore,
            _ if has(Four, OpenTwo) => Threat::FourAndTwo,
            _ if best == Four => Threat::Four,
            _ if has(OpenThree, OpenThree) => Threat::TwoThrees,
            _ if has(OpenThree, OpenTwo) => Threat::OpenThreeAndMore,
            _ if best >= OpenThree => Threat::OpenThree,
            _ if has(Three, OpenTwo) => Threat::ThreeAndMore,
            _ if has(OpenTwo, OpenTwo) => Threat::TwoTwos,
            _ => Threat::None,
        }
    }
}

/// What one mark's patterns on one square come to.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Prospect {
    pub threat: Threat,
    /// Its part in the score of a position.
    pub worth: ByTurn<i16>,
    /// Its part in the rank of a move there, which makes it or stops it.
    pub urgency: ByTurn<i16>,
}

/// One number for when the mark is to move, and one for when it is not.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct ByTurn<T> {
    pub to_move: T,
    pub waiting: T,
}

impl Prospect {
    pub fn of(patterns: [Pattern; 4]) -> Prospect {
        let threat = Threat::of(patterns);
        let weigh = |weights: &Weights| {
            let lanes = patterns.iter().map(|&pattern| weights.patterns[pattern as usize]);
            lanes.sum::<i16>() + weights.threats[threat as usize]
        };
        Prospect {
            threat,
            worth: ByTurn { to_move: weigh(&tuning::TO_MOVE), waiting: weigh(&tuning::WAITING) },
            urgency: ByTurn { to_move: weigh(&tuning::MAKING), waiting: weigh(&tuning::STOPPING) },
        }
    }
}

/// The prospect of every cross, worked out once.
pub(super) struct Prospects(Box<[Prospect]>);

pub(super) static PROSPECTS: LazyLock<Prospects> = LazyLock::new(Prospects::new);

impl Prospects {
    pub fn new() -> Prospects {
        Prospects((0..=u16::MAX).map(|bits| Prospect::of(Cross(bits).patterns())).collect())
    }

    #[inline]
    pub fn get(&self, cross: Cross) -> &Prospect {
        &self.0[usize::from(cross.0)]
    }
}
