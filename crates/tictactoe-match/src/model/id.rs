//! What tells one match from another, and one version of a match from another.

use std::fmt;
use std::str::FromStr;

use tictactoe_core::{Dice, Mark, Rules, Square};

use super::parse_error::ParseError;

/// The name that a match has for life: up to 32 letters and digits.
///
/// It parses in any case and prints in lower case, since some file systems do not tell them apart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MatchId(String);

impl MatchId {
    const MAX_CHARS: usize = 32;

    /// It has dice of its own, so that one `--seed` does not give two matches one id.
    pub(super) fn random() -> MatchId {
        let mut dice = Dice::new();
        // Dice pick only squares. There are 9^32 ways to pick these, far more than there are ids.
        let throws = Vec::from_iter((0..32).filter_map(|_| dice.pick(Rules::CLASSIC.squares())));
        Checksum::EMPTY.with_game(Mark::X, &throws).into()
    }
}

impl From<Checksum> for MatchId {
    fn from(checksum: Checksum) -> MatchId {
        MatchId(checksum.to_string())
    }
}

impl FromStr for MatchId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<MatchId, ParseError> {
        let fits = (1..=MatchId::MAX_CHARS).contains(&text.len());
        if !fits || !text.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Err(ParseError::not_a("match's id", text, "use 1 to 32 letters and digits"));
        }
        Ok(MatchId(text.to_ascii_lowercase()))
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The 64-bit FNV-1a hash. Saved files hold these, so unlike `std`'s hash it must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Checksum(u64);

impl Checksum {
    pub const EMPTY: Checksum = Checksum(0xcbf2_9ce4_8422_2325);
    const PRIME: u64 = 0x0100_0000_01b3;

    /// The checksum of all that this one covers, and then `text`.
    pub fn with(self, text: &str) -> Checksum {
        let mut sum = self.0;
        for byte in text.bytes() {
            sum = (sum ^ u64::from(byte)).wrapping_mul(Checksum::PRIME);
        }
        Checksum(sum)
    }

    /// The same for a game, which counts as `Xb2a1`.
    pub fn with_game(self, first: Mark, moves: &[Square]) -> Checksum {
        let mut sum = self.with(&first.to_string());
        for square in moves {
            sum = sum.with(&square.to_string());
        }
        sum
    }
}

impl FromStr for Checksum {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Checksum, ParseError> {
        let refuse = |_| ParseError::not_a("checksum", text, "take it out of `replaced`");
        u64::from_str_radix(text, 16).map(Checksum).map_err(refuse)
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
