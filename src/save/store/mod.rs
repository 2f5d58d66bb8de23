//! The records, in storage.
//!
//! Nothing is cached: each change reads the record, applies a rule and writes it back. So a tab
//! that slept never saves over what another tab did.

mod games;
mod import;
mod invitations;
mod players;
mod shelf;

pub use import::Report;
pub use shelf::Backend;

use self::shelf::Shelf;
use super::json::Json;
use super::{Fault, Id, Kind, Record, Setting};
use crate::rules::Keyed;
use crate::rules::order::sort_by;

/// What cannot be read is left where it is, and its successor goes under the same key plus this.
const NEXT_SLOT: char = '+';

pub struct Store {
    shelf: Shelf,
}

/// The records that could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub records: usize,
    /// At least one was written by a newer version of the app.
    pub newer: bool,
}

fn key_of(kind: Kind, id: &str) -> String {
    [kind.key(), ":", id].concat()
}

fn decode(key: &str, text: &str) -> Result<Record, Fault> {
    let record = Record::read(&Json::parse(text).unwrap_or(Json::Null))?;
    let (kind, id) = record.name();
    if key_of(kind, &id) == key.trim_end_matches(NEXT_SLOT) {
        Ok(record)
    } else {
        Err(Fault::Field("id"))
    }
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { shelf: Shelf::new(backend) }
    }

    /// The first slot of a record that is empty or readable, and what it holds.
    fn slot(&self, kind: Kind, id: &str) -> (String, Option<Record>) {
        let mut key = key_of(kind, id);
        while let Some(text) = self.shelf.get(&key) {
            if let Ok(record) = decode(&key, &text) {
                return (key, Some(record));
            }
            key.push(NEXT_SLOT);
        }
        (key, None)
    }

    fn get(&self, kind: Kind, id: &str) -> Option<Record> {
        self.slot(kind, id).1
    }

    /// Writes only a change: an idle write would wake every other tab.
    pub fn put(&self, record: &Record) {
        let (kind, id) = record.name();
        let (key, current) = self.slot(kind, &id);
        if current.as_ref() != Some(record) {
            self.shelf.set(&key, record.write().to_string());
        }
    }

    fn remove(&self, kind: Kind, id: Id) {
        self.shelf.remove(&self.slot(kind, &id.to_string()).0);
    }

    /// The ids of a kind's records, in order, without reading them.
    fn ids(&self, kind: Kind) -> Vec<String> {
        let prefix = key_of(kind, "");
        let keys = self.shelf.keys();
        let first_slots = keys.iter().filter(|key| !key.ends_with(NEXT_SLOT));
        let mut ids: Vec<String> =
            first_slots.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned())).collect();
        sort_by(&mut ids, |one, other| one < other);
        ids
    }

    fn all(&self, kind: Kind) -> Vec<Record> {
        self.ids(kind).iter().filter_map(|id| self.get(kind, id)).collect()
    }

    /// Every readable record.
    pub fn records(&self) -> Vec<Record> {
        Kind::ALL.into_iter().flat_map(|kind| self.all(kind)).collect()
    }

    /// Each key that holds no readable record, with its text and the reason.
    pub(super) fn unreadable(&self) -> Vec<(String, String, Fault)> {
        let check = |key: String| {
            let text = self.shelf.get(&key)?;
            let fault = decode(&key, &text).err()?;
            Some((key, text, fault))
        };
        self.shelf.keys().into_iter().filter_map(check).collect()
    }

    pub fn damage(&self) -> Damage {
        let unreadable = self.unreadable();
        let newer = unreadable.iter().any(|(.., fault)| *fault == Fault::Newer);
        Damage { records: unreadable.len(), newer }
    }

    /// Whether some change exists only in this tab's memory.
    pub fn has_unsaved(&self) -> bool {
        self.shelf.has_unsaved()
    }

    /// Those of `photos` that belong to no one, not even to a record that cannot be read.
    pub fn unused(&self, mut photos: Vec<Id>) -> Vec<Id> {
        let mut keys = self.shelf.keys();
        while !photos.is_empty()
            && let Some(key) = keys.pop()
        {
            for mentioned in Id::all_in(&self.shelf.get(&key).unwrap_or_default()) {
                photos.retain(|photo| *photo != mentioned);
            }
        }
        photos
    }

    pub fn erase(&self) {
        for key in self.shelf.keys() {
            self.shelf.remove(&key);
        }
    }

    /// `wanted`, or the next id after it that no record has.
    pub fn free_id(&self, mut wanted: Id) -> Id {
        let keys = self.shelf.keys();
        while keys.iter().any(|key| Id::all_in(key).any(|taken| taken == wanted)) {
            wanted = wanted.derived(0);
        }
        wanted
    }

    pub fn setting(&self, setting: Setting) -> Option<String> {
        match self.get(Kind::Setting, setting.key())? {
            Record::Setting(_, value) => Some(value),
            _ => None,
        }
    }

    pub fn set_setting(&self, setting: Setting, value: &str) {
        self.put(&Record::Setting(setting, value.to_owned()));
    }

    /// A setting that holds one of an enum's keys.
    pub fn choice<K: Keyed>(&self, setting: Setting) -> Option<K> {
        K::from_key(&self.setting(setting)?)
    }

    /// A setting that holds an id.
    pub fn pointer(&self, setting: Setting) -> Option<Id> {
        Id::parse(&self.setting(setting)?)
    }

    pub fn point(&self, setting: Setting, id: Option<Id>) {
        self.set_setting(setting, &id.map(|id| id.to_string()).unwrap_or_default());
    }
}
