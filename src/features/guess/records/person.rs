//! One of the people who play the guessing game on this phone.

use serde_json::Value;

use serde::{Deserialize, Serialize};

use super::GameOwner;
use super::merge_games::prepare_games;
use crate::rules::name::Name;
use crate::storage::{Id, Import, Record, RecordError, Store, deserialize, parse};

const FORMER_NAMES_KEPT: usize = 10;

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
    /// The names that they gave up, oldest first. They tell an older backup from a later one.
    pub former: Vec<Name>,
}

impl Person {
    pub fn new(id: Id, name: Name, is_first: bool, named: u32) -> Self {
        Self { id, is_first, name, named, aliases: Vec::new(), former: Vec::new() }
    }

    pub fn owner(&self) -> GameOwner {
        if self.is_first { GameOwner::First } else { GameOwner::Other(self.id) }
    }

    pub fn answers_to(&self, id: Id) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.is_like(name)
    }

    pub fn was_called(&self, name: &Name) -> bool {
        self.former.iter().any(|former| former.is_like(name))
    }

    pub fn rename(&mut self, name: Name, named: u32) {
        self.former.push(std::mem::replace(&mut self.name, name));
        self.former.retain(|former| !former.is_like(&self.name));
        self.former.drain(..self.former.len().saturating_sub(FORMER_NAMES_KEPT));
        self.named = named;
    }

    /// Takes in the same person from another phone. A name that one side gave up does not come
    /// back; otherwise the later name stands.
    pub fn merge(&mut self, other: &Self) {
        let is_later = match (self.was_called(&other.name), other.was_called(&self.name)) {
            (true, false) => false,
            (false, true) => true,
            _ => other.named > self.named,
        };
        if is_later && !self.is_called(&other.name) {
            self.rename(other.name.clone(), other.named.max(self.named));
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<String>,
}

impl Record for Person {
    const KIND: &'static str = "person";
    type Key = Id;
    type Json = PersonJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        if self.former.is_empty() { 2 } else { 3 }
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: PersonJson = deserialize(json)?;
        let aliases: Result<_, _> = fields.aliases.iter().map(|id| parse(id, "aliases")).collect();
        let former: Result<_, _> = fields.former.iter().map(|name| parse(name, "former")).collect();
        let person = Self::new(id, parse(&fields.name, "name")?, fields.first, fields.named);
        Ok(Self { aliases: aliases?, former: former?, ..person })
    }

    fn write(&self) -> Self::Json {
        PersonJson {
            name: self.name.to_string(),
            named: self.named,
            first: self.is_first,
            aliases: self.aliases.iter().map(Id::to_string).collect(),
            former: self.former.iter().map(Name::to_string).collect(),
        }
    }

    /// People are merged all together, since one's name can settle who another is.
    fn prepare_import(store: &Store, import: &mut Import) {
        prepare_games(store, import);
    }

    fn import(&self, _: &Store, _: &mut Import) {}
}
