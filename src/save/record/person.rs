//! One of the people who play the guessing game on this phone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::error::parse;
use crate::rules::name::Name;
use crate::save::Id;

/// Whose game or results a record holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Their links carry it, which tells them from a namesake.
    pub id: Id,
    pub is_first: bool,
    pub name: Name,
    /// When they took that name, in seconds.
    pub named: u32,
    /// The ids that they have on other phones, as backups have shown.
    pub aliases: Vec<Id>,
}

impl Person {
    pub fn owner(&self) -> GameOwner {
        if self.is_first { GameOwner::First } else { GameOwner::Other(self.id) }
    }

    pub fn answers_to(&self, id: Id) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_str().to_lowercase() == name.as_str().to_lowercase()
    }

    /// Takes in the same person from another phone. The later name stands.
    pub fn merge(&mut self, other: &Self) {
        if other.named > self.named && !self.is_called(&other.name) {
            (self.name, self.named) = (other.name.clone(), other.named);
        }
        for id in other.aliases.iter().chain([&other.id]) {
            if !self.answers_to(*id) {
                self.aliases.push(*id);
            }
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct PersonJson {
    name: String,
    named: u32,
    first: bool,
    aliases: Vec<String>,
}

impl PersonJson {
    pub(super) fn check(self, id: Id) -> Result<Person, RecordError> {
        let aliases: Result<_, _> = self.aliases.iter().map(|id| parse(id, "aliases")).collect();
        let name = parse(&self.name, "name")?;
        Ok(Person { id, is_first: self.first, name, named: self.named, aliases: aliases? })
    }
}

impl From<&Person> for PersonJson {
    fn from(person: &Person) -> Self {
        Self {
            name: person.name.to_string(),
            named: person.named,
            first: person.is_first,
            aliases: person.aliases.iter().map(Id::to_string).collect(),
        }
    }
}
