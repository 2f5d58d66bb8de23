//! The store as a whole: what goes into a backup, and what cannot be read.

use std::collections::HashSet;

use super::store::NEXT_SLOT;
use super::{ERASED, Id, RecordError, RecordKind, Snapshot, Store, check_record, json_of};

#[derive(Debug, Default)]
pub struct Contents {
    pub exported: Snapshot,
    pub unreadable: Vec<Unreadable>,
    /// Records that an older app wrote in a later slot, because it could not read the first slot.
    pub strays: Vec<Stray>,
}

#[derive(Debug)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: RecordError,
}

#[derive(Debug)]
pub struct Stray {
    slot: String,
    /// The record, ready to be merged. It is empty if the record's kind is never exported.
    pub record: Snapshot,
}

impl Stray {
    pub fn remove(&self, store: &Store) {
        store.write(&self.slot, None);
    }
}

/// A count of the records that could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub records: usize,
    /// Whether a newer version of the app wrote at least one of the records.
    pub newer: bool,
}

impl Contents {
    /// Reads and checks every record.
    pub fn read(store: &Store, kinds: &[RecordKind]) -> Self {
        let mut contents = Self::default();
        for slot in store.storage.keys() {
            if slot != ERASED
                && let Some(text) = store.storage.get(&slot)
            {
                contents.add(kinds, slot, text);
            }
        }
        contents
    }

    fn add(&mut self, kinds: &[RecordKind], slot: String, text: String) {
        let checked = match check_record(kinds, json_of(&text)) {
            Ok(checked) if checked.key == slot.trim_end_matches(NEXT_SLOT) => checked,
            refused => {
                let error = refused.err().unwrap_or_else(|| RecordError::field("id"));
                return self.unreadable.push(Unreadable { key: slot, text, error });
            }
        };
        let mut record = Snapshot::default();
        if checked.is_exported {
            record.0.insert(checked.key, text);
        }
        // A later slot is in use only while the slot before it cannot be read.
        let is_in_use = slot.strip_suffix(NEXT_SLOT).is_none_or(|earlier| {
            self.unreadable.last().is_some_and(|unreadable| unreadable.key == earlier)
        });
        if is_in_use {
            self.exported.0.extend(record.0);
        } else {
            self.strays.push(Stray { slot, record });
        }
    }

    pub fn damage(&self) -> Damage {
        let newer = self.unreadable.iter().any(|each| each.error == RecordError::Newer);
        Damage { records: self.unreadable.len(), newer }
    }
}

/// Keeps the `ids` that no record names, not even a record that cannot be read.
pub fn unused_ids(store: &Store, mut ids: Vec<Id>) -> Vec<Id> {
    // A change that is waiting to be merged may refer to any of the ids.
    if ids.is_empty() || store.has_outdated() {
        return Vec::new();
    }
    let named = ids_named(store, &[]);
    ids.retain(|id| !named.contains(id));
    ids
}

/// Every id found in a stored text, readable or not, except in the kinds `left_out`.
pub fn ids_named(store: &Store, left_out: &[&str]) -> HashSet<Id> {
    let mut named = HashSet::new();
    for key in store.storage.keys() {
        let kind = key.split(':').next().unwrap_or_default();
        if !left_out.contains(&kind)
            && let Some(text) = store.storage.get(&key)
        {
            named.extend(Id::all_in(&text));
        }
    }
    named
}
