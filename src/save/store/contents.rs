//! The store as a whole: every record, what cannot be read, and erasing it all.

use std::collections::HashSet;

use super::{NEXT_SLOT, Store, decode};
use crate::save::{Id, Key, Kind, Now, Record, RecordError};

/// A key that exists for an instant, at the end of an erasure.
pub(super) const ERASED: &str = "erased";

#[derive(Debug, Default)]
pub struct Contents {
    pub records: Vec<Record>,
    pub unreadable: Vec<Unreadable>,
    /// What an older app wrote beside a record that it could not read, with the key it used.
    pub beside: Vec<(String, Record)>,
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
    pub fn damage(&self) -> Damage {
        let newer = self.unreadable.iter().any(|each| each.error == RecordError::Newer);
        Damage { records: self.unreadable.len(), newer }
    }
}

impl Store {
    /// Reads everything, once.
    pub fn contents(&self) -> Contents {
        let mut contents = Contents::default();
        for key in self.storage.keys() {
            let Some(text) = self.storage.get(&key).filter(|_| key != ERASED) else { continue };
            // A later slot is in use only while the one before it cannot be read.
            let is_in_use = key.strip_suffix(NEXT_SLOT).is_none_or(|earlier| {
                contents.unreadable.last().is_some_and(|unreadable| unreadable.key == earlier)
            });
            match decode(&key, &text) {
                Ok(record) if is_in_use => contents.records.push(record),
                Ok(record) => contents.beside.push((key, record)),
                Err(error) => contents.unreadable.push(Unreadable { key, text, error }),
            }
        }
        contents
    }

    /// Merges what an older app wrote beside newer records, as an import would.
    pub fn merge_older_writes(&self, beside: Vec<(String, Record)>, now: Now) {
        for (key, record) in beside {
            if self.import(&[record], now).left_out == 0 {
                self.storage.remove(&key);
            }
        }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.storage.keys().into_iter().filter_map(|key| key.parse().ok())
    }

    /// The readable records of one kind.
    pub(super) fn all(&self, kind: Kind) -> impl Iterator<Item = Record> {
        self.keys().filter(move |key| key.kind() == kind).filter_map(|key| self.get(key))
    }

    /// Those of `photos` that no record names, not even one that cannot be read.
    pub fn unused_photos(&self, mut photos: Vec<Id>) -> Vec<Id> {
        if !photos.is_empty() {
            let mut named = HashSet::new();
            for text in self.storage.keys().iter().filter_map(|key| self.storage.get(key)) {
                named.extend(Id::all_in(&text));
            }
            photos.retain(|photo| !named.contains(photo));
        }
        photos
    }

    pub fn erase(&self) {
        self.drop_unsaved();
        for key in self.storage.keys() {
            self.storage.remove(&key);
            self.changes.borrow_mut().extend(key.parse().ok().map(|key| (key, None)));
        }
        // Other tabs hear of this key, and drop what they hold in memory.
        _ = self.storage.try_set(ERASED, "");
        self.storage.remove(ERASED);
    }

    /// Forgets what storage had refused, so that it does not outlive an erasure.
    pub fn drop_unsaved(&self) {
        let dropped = self.storage.drop_unsaved().into_iter().filter_map(|key| key.parse().ok());
        self.changes.borrow_mut().extend(dropped.map(|key| (key, None)));
    }
}
