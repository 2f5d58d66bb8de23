//! One of the people who play on this phone.

use serde::{Deserialize, Serialize};

use super::GameOwner;
use crate::rules::name::Name;
use crate::storage::{Id, Record};

const FORMER_NAMES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Person {
    /// The person's links carry this id, which tells apart two people with the same name.
    #[serde(skip_serializing)]
    pub id: Id,
    pub name: Name,
    /// When the person took the current name, in seconds.
    pub named: u32,
    /// Whether this is the phone's first person, whose record keys have no owner suffix.
    #[serde(rename = "first")]
    pub is_first: bool,
    /// The person's ids on other phones, learnt from imported backups.
    pub aliases: Vec<Id>,
    /// The person's former names, oldest first. A merge uses them to tell which name is newer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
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

    /// Merges the same person's record from another phone. A name that one side has given up is not
    /// restored. Otherwise the more recent name wins.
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

impl Record for Person {
    const KIND: &'static str = "person";
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}
