//! The id that a stored thing keeps for life, on every phone.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use rand::Rng;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Now;

/// Forty bits, written as ten hexadecimal digits. A random id has its top bit set, which leaves the
/// small ids for things that are numbered.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, DeserializeFromStr, SerializeDisplay,
)]
pub struct Id(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is ten hexadecimal digits, in lower case")]
pub struct IdError;

/// Ids that are to be replaced, each with the id that takes its place.
pub type NewIds = HashMap<Id, Id>;

const TOP_BIT: u64 = 1 << 39;

impl Id {
    pub const DIGITS: usize = 10;

    /// The time is mixed in for browsers whose random numbers are weak.
    pub fn random(rng: &mut impl Rng, now: Now) -> Self {
        Self((rng.next_u64() ^ u64::from(now.seconds)) % TOP_BIT + TOP_BIT)
    }

    /// A new id computed from this id and `salt`. Every phone computes the same result.
    pub fn derived(self, salt: u32) -> Self {
        Self((self.0 + 1 + u64::from(salt)) % TOP_BIT + TOP_BIT)
    }

    /// This id, or the next one after it that is not taken.
    pub fn first_free(mut self, is_taken: &dyn Fn(Self) -> bool) -> Self {
        while is_taken(self) {
            self = self.derived(0);
        }
        self
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits % (2 * TOP_BIT))
    }

    /// Every substring of `text` that parses as an id.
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
