//! The records, in storage, and the commands that change them.
//!
//! Nothing is cached: each command reads the record, applies a rule and writes it back. So a tab
//! that slept never saves over what another tab did.

mod bin;
mod clubs;
mod contents;
mod drafts;
mod games;
mod import;
mod import_clubs;
mod import_people;
mod invitation;
mod matches;
mod other_tabs;
mod people;
mod players;
mod rankings;
mod rosters;
mod settings;
mod storage;

use std::cell::RefCell;

pub use self::contents::{Contents, Damage};
pub use self::import::{Import, ImportReport};
pub use self::invitation::Invitation;
pub use self::people::NameTaken;
pub use self::rankings::Place;
pub use self::storage::Backend;
use self::storage::{BufferedStorage, StorageFull};
use super::{Id, Key, Record, RecordError};

/// What cannot be read is left where it is, and its successor goes under the same key plus this.
const NEXT_SLOT: char = '+';

pub struct Store {
    storage: BufferedStorage,
    changes: RefCell<Vec<(Key, Option<Record>)>>,
}

/// Reads the text of a slot, which must hold the record that its key names.
fn decode(slot: &str, text: &str) -> Result<Record, RecordError> {
    let record: Record = text.parse()?;
    if slot.trim_end_matches(NEXT_SLOT).parse() == Ok(record.key()) {
        Ok(record)
    } else {
        Err(RecordError::Field("id".to_owned()))
    }
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { storage: BufferedStorage::new(backend), changes: RefCell::default() }
    }

    /// The first slot of a record that is empty or readable, and what it holds.
    fn slot(&self, key: Key) -> (String, Option<Record>) {
        let mut slot = key.to_string();
        while let Some(text) = self.storage.get(&slot) {
            if let Ok(record) = decode(&slot, &text) {
                return (slot, Some(record));
            }
            slot.push(NEXT_SLOT);
        }
        (slot, None)
    }

    pub fn get(&self, key: Key) -> Option<Record> {
        self.slot(key).1
    }

    /// Writes only a change: an idle write would wake every other tab.
    pub fn put(&self, record: Record) {
        let (slot, current) = self.slot(record.key());
        if current.as_ref() != Some(&record) {
            self.storage.set(&slot, record.to_json());
            self.changes.borrow_mut().push((record.key(), Some(record)));
        }
    }

    /// As [`Store::put`], but what storage refuses is not kept in memory.
    fn try_put(&self, record: Record) -> Result<(), StorageFull> {
        self.storage.try_set(&self.slot(record.key()).0, &record.to_json())?;
        self.changes.borrow_mut().push((record.key(), Some(record)));
        Ok(())
    }

    /// Gives the record that was removed.
    pub fn remove(&self, key: Key) -> Option<Record> {
        let (slot, current) = self.slot(key);
        if current.is_some() {
            self.storage.remove(&slot);
            self.changes.borrow_mut().push((key, None));
        }
        current
    }

    /// Puts `record` in the place of the `old` ones. Full storage keeps those until it has room.
    fn replace(&self, old: &[Key], record: Record) {
        let successor = self.slot(record.key()).0;
        self.put(record);
        for &key in old {
            if let (slot, Some(_)) = self.slot(key) {
                self.storage.remove_for(&slot, &successor);
                self.changes.borrow_mut().push((key, None));
            }
        }
    }

    /// Whether this record exists only in this tab's memory.
    pub fn is_unsaved(&self, key: Key) -> bool {
        self.storage.is_unsaved(&self.slot(key).0)
    }

    /// The records that changed since the last call, for the screen to follow. `None` is a removal.
    pub fn take_changes(&self) -> Vec<(Key, Option<Record>)> {
        self.changes.take()
    }

    /// Whether some change exists only in this tab's memory.
    pub fn has_unsaved(&self) -> bool {
        self.storage.has_unsaved()
    }

    /// `wanted`, or the next id after it that no record has.
    pub fn free_id(&self, mut wanted: Id) -> Id {
        let owner = self.owner();
        let is_stored = |key: Key| self.storage.get(&key.to_string()).is_some();
        while [
            Key::Game(owner, wanted),
            Key::Ranking(wanted),
            Key::Person(wanted),
            Key::Player(wanted),
            Key::Draft(wanted),
            Key::Deleted(wanted),
            Key::Match(wanted),
        ]
        .into_iter()
        .any(is_stored)
        {
            wanted = wanted.derived(0);
        }
        wanted
    }
}
