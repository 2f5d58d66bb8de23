//! One of the people who play the guessing game on this phone.

use serde_json::Value;

use serde::{Deserialize, Serialize};

use super::GameOwner;
use super::merge_games::prepare_games;
use crate::rules::name::Name;
use crate::storage::{Id, Import, Record, RecordError, StorageFull, Store, deserialize, parse};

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
pub struct PersonJson {
    name: String,
    named: u32,
    first: bool,
    aliases: Vec<String>,
}

impl Record for Person {
    const KIND: &'static str = "person";
    type Key = Id;
    type Json = PersonJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        2
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: PersonJson = deserialize(json)?;
        let aliases: Result<_, _> = fields.aliases.iter().map(|id| parse(id, "aliases")).collect();
        let name = parse(&fields.name, "name")?;
        Ok(Self { id, is_first: fields.first, name, named: fields.named, aliases: aliases? })
    }

    fn write(&self) -> Self::Json {
        PersonJson {
            name: self.name.to_string(),
            named: self.named,
            first: self.is_first,
            aliases: self.aliases.iter().map(Id::to_string).collect(),
        }
    }

    /// People are merged all together, since one's name can settle who another is.
    fn prepare_import(store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        prepare_games(store, import)
    }

    fn import(&self, _: &Store, _: &mut Import) -> Result<(), StorageFull> {
        Ok(())
    }
}
