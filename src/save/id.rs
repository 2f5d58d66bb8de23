//! The id that a game, a player, a photo, a club or a match keeps for life, on every phone.

use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::Now;
use crate::rules::club::Footballer;
use crate::rules::guess::{Daily, Puzzle};

/// Forty bits, written as ten hexadecimal digits. The top bit is set, except for a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is ten hexadecimal digits, in lower case")]
pub struct IdError;

const TOP_BIT: u64 = 1 << 39;

impl Id {
    pub(super) const DIGITS: usize = 10;

    /// The time is mixed in for browsers whose random numbers are weak.
    pub fn random(rng: &mut impl Rng, now: Now) -> Self {
        Self((rng.next_u64() ^ u64::from(now.seconds)) % TOP_BIT + TOP_BIT)
    }

    /// Another id, the same wherever it is worked out.
    pub fn derived(self, salt: u32) -> Self {
        Self((self.0 + 1 + u64::from(salt)) % TOP_BIT + TOP_BIT)
    }

    pub fn of_daily(daily: Daily) -> Self {
        Self(daily.number().into())
    }

    /// The saved player that a footballer is a copy of.
    pub fn of_card(player: &Footballer) -> Option<Self> {
        player.card.map(Self::from_bits)
    }

    pub fn daily(self) -> Option<Daily> {
        Daily::numbered(self.0.try_into().ok()?)
    }

    /// A daily puzzle's id goes with that day's puzzle and no other.
    pub(super) fn matches(self, puzzle: Puzzle) -> bool {
        self.daily().is_none_or(|daily| daily.puzzle() == puzzle)
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }

    pub(super) fn from_bits(bits: u64) -> Self {
        Self(bits % (2 * TOP_BIT))
    }

    /// Whatever reads as an id, anywhere in `text`.
    pub(super) fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.as_bytes().windows(Self::DIGITS).filter_map(Self::from_digits)
    }

    fn from_digits(digits: &[u8]) -> Option<Self> {
        let digit =
            |byte: u8| (!byte.is_ascii_uppercase()).then(|| char::from(byte).to_digit(16))?;
        let digits: [u8; Self::DIGITS] = digits.try_into().ok()?;
        digits.into_iter().try_fold(0, |id, byte| Some(id << 4 | u64::from(digit(byte)?))).map(Self)
    }
}

impl FromStr for Id {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        Self::from_digits(text.as_bytes()).ok_or(IdError)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:010x}", self.0)
    }
}
