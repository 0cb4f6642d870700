//! What a mark on an empty square would make along its lanes together.

use super::pattern::Pattern;

/// What a mark would make along its two best lanes together. Greater threats compare greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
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

    pub fn of(mut patterns: [Pattern; 4]) -> Threat {
        use Pattern::{Five, Four, OpenFour, OpenThree, OpenTwo, Three};
        patterns.sort_unstable();
        let [.., second, best] = patterns;
        match best {
            Five => Threat::Five,
            OpenFour => Threat::OpenFour,
            Four if second == Four => Threat::OpenFour,
            Four if second >= OpenThree => Threat::FourAndThree,
            Four if second >= Three => Threat::FourAndMore,
            Four if second >= OpenTwo => Threat::FourAndTwo,
            Four => Threat::Four,
            _ if second >= OpenThree => Threat::TwoThrees,
            _ if best >= OpenThree && second >= OpenTwo => Threat::OpenThreeAndMore,
            _ if best >= OpenThree => Threat::OpenThree,
            Three if second >= OpenTwo => Threat::ThreeAndMore,
            _ if second >= OpenTwo => Threat::TwoTwos,
            _ => Threat::None,
        }
    }
}
