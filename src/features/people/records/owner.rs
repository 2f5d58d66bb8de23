//! The owner of a game or of results, and the record keys that name an owner.

use std::fmt;
use std::str::FromStr;

use serde_with::DeserializeFromStr;

use crate::storage::{Id, IdError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum GameOwner {
    /// The first person on the phone. The keys of their records have no owner suffix.
    #[default]
    First,
    Other(Id),
    /// A guest playing on a host's phone. Only the guest's row in the ranking is kept.
    Guest,
}

/// Prints the suffix that an owner adds to a record's id.
impl fmt::Display for GameOwner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::First => Ok(()),
            Self::Guest => formatter.write_str("@guest"),
            Self::Other(person) => write!(formatter, "@{person}"),
        }
    }
}

/// The key of a record that belongs to one person, written like `2026-12@bfd4920dcd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, DeserializeFromStr)]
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
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let (key, owner) = match text.split_once('@') {
            Some((key, "guest")) => (key, GameOwner::Guest),
            Some((key, person)) => (key, GameOwner::Other(person.parse()?)),
            None => (text, GameOwner::First),
        };
        Ok(Self { owner, key: key.parse().map_err(|_| IdError)? })
    }
}
