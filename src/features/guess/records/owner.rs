//! Whose game or results a record holds.

use std::fmt;
use std::str::FromStr;

use crate::storage::{Id, RecordError, parse};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum GameOwner {
    /// Their records name nobody, as in version 1.
    #[default]
    First,
    Other(Id),
    /// Whoever a host has passed the phone to. They leave nothing but a line in its ranking.
    Guest,
}

/// As it ends a record's id.
impl fmt::Display for GameOwner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::First => Ok(()),
            Self::Guest => formatter.write_str("@guest"),
            Self::Other(person) => write!(formatter, "@{person}"),
        }
    }
}

impl GameOwner {
    /// The lowest version that can hold their records.
    pub(super) fn version(self) -> u32 {
        if self == Self::First { 1 } else { 2 }
    }
}

/// The key of something that each person has their own of, written `2026-12@bfd4920dcd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owned<K> {
    pub owner: GameOwner,
    pub key: K,
}

impl<K: fmt::Display> fmt::Display for Owned<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.key, self.owner)
    }
}

impl<K: FromStr> FromStr for Owned<K> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let (key, owner) = match text.split_once('@') {
            Some((key, "guest")) => (key, GameOwner::Guest),
            Some((key, person)) => (key, GameOwner::Other(parse(person, "id")?)),
            None => (text, GameOwner::First),
        };
        Ok(Self { owner, key: parse(key, "id")? })
    }
}
