//! The store as a whole: every record, and what cannot be read.

use std::collections::HashSet;

use super::store::NEXT_SLOT;
use super::{AnyRecord, ERASED, Id, Import, Kind, Now, RecordError, Store, bad, json_of};

#[derive(Debug, Default)]
pub struct Contents {
    pub records: Vec<AnyRecord>,
    pub unreadable: Vec<Unreadable>,
    /// What an older app wrote beside a record that it could not read, with the key it used.
    beside: Vec<(String, AnyRecord)>,
}

#[derive(Debug)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: RecordError,
}

/// A count of the records that could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub records: usize,
    /// At least one was written by a newer version of the app.
    pub newer: bool,
}

impl Contents {
    /// Reads everything, once.
    pub fn read(store: &Store, kinds: &[Kind]) -> Self {
        let mut contents = Self::default();
        for key in store.storage.keys() {
            let Some(text) = store.storage.get(&key).filter(|_| key != ERASED) else { continue };
            // A later slot is in use only while the one before it cannot be read.
            let is_in_use = key.strip_suffix(NEXT_SLOT).is_none_or(|earlier| {
                contents.unreadable.last().is_some_and(|unreadable| unreadable.key == earlier)
            });
            let is_in_place = |record: &AnyRecord| record.key() == key.trim_end_matches(NEXT_SLOT);
            let read = AnyRecord::read(kinds, &json_of(&text));
            match read.and_then(|record| Some(record).filter(is_in_place).ok_or_else(|| bad("id")))
            {
                Ok(record) if is_in_use => contents.records.push(record),
                Ok(record) => contents.beside.push((key, record)),
                Err(error) => contents.unreadable.push(Unreadable { key, text, error }),
            }
        }
        contents
    }

    pub fn damage(&self) -> Damage {
        let newer = self.unreadable.iter().any(|each| each.error == RecordError::Newer);
        Damage { records: self.unreadable.len(), newer }
    }

    /// Merges what an older app wrote beside newer records, as an import would, and removes the
    /// records whose time is up.
    pub fn tidy(self, store: &Store, kinds: &[Kind], now: Now) {
        for record in self.records {
            record.expire(store, now);
        }
        for (key, record) in self.beside {
            Import::new(&[record], now).run(store, kinds);
            store.write(&key, None);
        }
    }
}

/// Those of `ids` that no record names, not even one that cannot be read.
pub fn unused_ids(store: &Store, mut ids: Vec<Id>) -> Vec<Id> {
    if !ids.is_empty() {
        let mut named = HashSet::new();
        for text in store.storage.keys().iter().filter_map(|key| store.storage.get(key)) {
            named.extend(Id::all_in(&text));
        }
        ids.retain(|id| !named.contains(id));
    }
    ids
}
