//! The records in storage, of any kind.
//!
//! Nothing is cached: each command reads the record, applies a rule and writes it back. So a tab
//! that slept never saves over what another tab did.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use super::backend::PREFIX;
use super::transaction::{TransactionalStorage, Written};
use super::{
    Backend, Id, Receipt, Record, Setting, SettingText, StorageFull, Table, json_of, read_record,
    record_text, storage_key,
};

/// A record that cannot be read is left where it is. Its successor goes in the next slot: the same
/// key with this character added.
pub(super) const NEXT_SLOT: char = '+';

/// A key that is written and removed at the end of an erasure, to notify other tabs.
pub const ERASED: &str = "erased";

pub struct Store {
    pub(super) storage: TransactionalStorage,
    changes: RefCell<Vec<String>>,
}

/// Extracts the record's key from a `localStorage` key. `None` for another site's key.
pub fn record_key(browser_key: &str) -> Option<&str> {
    Some(browser_key.strip_prefix(PREFIX)?.trim_end_matches(NEXT_SLOT))
}

/// Where records are looked up, so that one query serves both a command and a screen.
///
/// A command asks the [`Store`], which reads storage as it is now. A screen asks its `Saves`, and
/// runs again when the answer changes.
pub trait Records {
    fn get<R: Record>(&self, key: R::Key) -> Option<R>;

    /// Every readable record of a kind.
    fn table<R: Record>(&self) -> Rc<Table<R>>;

    /// Whether any record of these kinds is stored. Reads only keys, so needs no record code.
    fn has_any(&self, kinds: &[&str]) -> bool;

    fn has<R: Record>(&self, key: R::Key) -> bool {
        self.get::<R>(key).is_some()
    }

    fn setting<T>(&self, setting: Setting<T>) -> T {
        setting.value(self.get::<SettingText>(setting.name().to_owned()))
    }
}

impl Records for Store {
    fn has_any(&self, kinds: &[&str]) -> bool {
        let is_of_those_kinds =
            |key: &String| key.split_once(':').is_some_and(|(kind, _)| kinds.contains(&kind));
        self.storage.keys().iter().any(is_of_those_kinds)
    }

    fn get<R: Record>(&self, key: R::Key) -> Option<R> {
        self.slot(&key).1
    }

    fn table<R: Record>(&self) -> Rc<Table<R>> {
        Rc::new(Table::read(self))
    }
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { storage: TransactionalStorage::new(backend), changes: RefCell::default() }
    }

    /// Runs a command whose writes are atomic. If storage refuses any write, nothing is stored and
    /// all the writes are held in memory.
    pub fn transaction<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        let is_outermost = self.begin();
        let answer = command(self);
        if is_outermost {
            self.storage.commit_or_hold();
        }
        answer
    }

    /// Like [`Store::transaction`], but drops refused writes. Never call it inside a transaction.
    pub fn try_transaction<T>(
        &self,
        command: impl FnOnce(&Self) -> T,
    ) -> Result<(T, Receipt), StorageFull> {
        self.begin();
        let answer = command(self);
        Ok((answer, self.storage.commit()?))
    }

    /// Begins a transaction. Returns false if one is under way already; the writes then join it.
    fn begin(&self) -> bool {
        if self.storage.has_begun() {
            return false;
        }
        self.set_outdated_aside();
        self.storage.begin();
        true
    }

    fn set_outdated_aside(&self) {
        for slot in self.storage.set_outdated_aside() {
            self.note_change(&slot);
        }
    }

    /// Tries again to store what storage refused.
    pub fn store_unsaved(&self) {
        self.set_outdated_aside();
        self.storage.store_held();
    }

    /// Whether a refused change is waiting to be merged with another tab's later change.
    pub fn has_outdated(&self) -> bool {
        self.storage.has_outdated()
    }

    /// Undoes a transaction. A record that has changed again since stays as it is.
    pub fn undo(&self, receipt: &Receipt) {
        for Written { key, before, after } in &receipt.0 {
            if self.storage.get(key) == *after {
                self.write(key, before.clone());
            }
        }
    }

    /// The first slot of a record that is empty or readable, and what it holds.
    fn slot<R: Record>(&self, key: &R::Key) -> (String, Option<R>) {
        let mut slot = storage_key(R::KIND, key);
        while let Some(text) = self.storage.get(&slot) {
            match read_record::<R>(json_of(&text)) {
                Ok(record) if record.key() == *key => return (slot, Some(record)),
                _ => slot.push(NEXT_SLOT),
            }
        }
        (slot, None)
    }

    /// The keys of one kind, whether their records can be read or not.
    pub fn keys<R: Record>(&self) -> Vec<R::Key> {
        self.ids_of(R::KIND).iter().filter_map(|id| id.parse().ok()).collect()
    }

    fn ids_of(&self, kind: &str) -> Vec<String> {
        let id = |key: &String| Some(key.strip_prefix(kind)?.strip_prefix(':')?.to_owned());
        self.storage.keys().iter().filter(|key| !key.ends_with(NEXT_SLOT)).filter_map(id).collect()
    }

    /// Whether something was written beside a record that could not be read.
    pub fn has_later_slots(&self) -> bool {
        self.storage.keys().iter().any(|key| key.ends_with(NEXT_SLOT))
    }

    /// Whether anything is under a record's key, readable or not.
    pub fn is_taken<R: Record>(&self, key: R::Key) -> bool {
        self.storage.get(&storage_key(R::KIND, &key)).is_some()
    }

    /// `wanted`, or the next id after it that appears in no storage key.
    pub fn free_id(&self, wanted: Id) -> Id {
        let keys = self.storage.keys().concat();
        wanted.first_free(&|id| keys.contains(&id.to_string()))
    }

    /// Writes the record only if it has changed, since every write wakes the other tabs.
    pub fn put<R: Record>(&self, record: &R) {
        let (slot, stored) = self.slot::<R>(&record.key());
        if stored.as_ref() != Some(record) {
            self.write(&slot, Some(record_text(record)));
        }
    }

    /// The JSON of a record as it is stored, before any upgrade. A missing record gives `null`.
    pub fn stored_json<R: Record>(&self, key: &R::Key) -> Value {
        json_of(&self.storage.get(&self.slot::<R>(key).0).unwrap_or_default())
    }

    /// Writes a record in the newest version, even if it has not changed.
    pub fn rewrite<R: Record>(&self, record: &R) {
        self.write(&self.slot::<R>(&record.key()).0, Some(record_text(record)));
    }

    pub fn set<T>(&self, setting: Setting<T>, value: T) {
        let record = setting.record(&value);
        if setting.record(&self.setting(setting)) != record {
            self.put(&record);
        }
    }

    pub fn remove<R: Record>(&self, key: R::Key) {
        if let (slot, Some(_)) = self.slot::<R>(&key) {
            self.write(&slot, None);
        }
    }

    /// Whether this record exists only in this tab's memory.
    pub fn is_unsaved<R: Record>(&self, key: R::Key) -> bool {
        self.storage.is_held(&self.slot::<R>(&key).0)
    }

    /// Whether some change exists only in this tab's memory.
    pub fn has_unsaved(&self) -> bool {
        self.storage.holds_any()
    }

    /// The keys of the records that changed since the last call, for the screen to follow.
    pub fn take_changes(&self) -> Vec<String> {
        self.changes.take()
    }

    /// A write made outside a transaction is a transaction of its own.
    pub(super) fn write(&self, slot: &str, text: Option<String>) {
        self.transaction(|store| store.storage.write(slot, text));
        self.note_change(slot);
    }

    fn note_change(&self, slot: &str) {
        self.changes.borrow_mut().push(slot.trim_end_matches(NEXT_SLOT).to_owned());
    }

    /// Erases every record, readable or not. Inside a transaction, other tabs would not be told.
    pub fn erase(&self) {
        self.drop_unsaved();
        for slot in self.storage.keys() {
            self.write(&slot, None);
        }
        // Other tabs get a storage event for this key, and drop their unsaved changes.
        self.write(ERASED, Some(String::new()));
        self.write(ERASED, None);
    }

    /// Forgets what storage had refused, so that it does not outlive an erasure.
    pub fn drop_unsaved(&self) {
        for slot in self.storage.drop_held() {
            self.note_change(&slot);
        }
    }
}
