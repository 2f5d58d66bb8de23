//! The records in storage, of any kind.
//!
//! Nothing is cached: each command reads the record, applies a rule and writes it back. So a tab
//! that slept never saves over what another tab did.

use std::cell::RefCell;
use std::rc::Rc;

use super::backend::PREFIX;
use super::transaction::{TransactionalStorage, Written};
use super::{
    Backend, Id, Receipt, Record, Records, Setting, StorageFull, Table, json_of, read_record,
    record_text, storage_key,
};

/// What cannot be read is left where it is, and its successor goes under the same key plus this.
pub(super) const NEXT_SLOT: char = '+';

/// A key that exists for an instant, at the end of an erasure.
pub const ERASED: &str = "erased";

pub struct Store {
    pub(super) storage: TransactionalStorage,
    changes: RefCell<Vec<String>>,
}

/// The record's key in a key of the browser's storage. `None` for another site's.
pub fn record_key(browser_key: &str) -> Option<&str> {
    Some(browser_key.strip_prefix(PREFIX)?.trim_end_matches(NEXT_SLOT))
}

impl Records for Store {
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

    /// Runs a command whose writes are stored all together. If storage refuses one, none is, and they
    /// are all held in memory.
    pub fn transaction<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        let is_outermost = self.storage.begin();
        let answer = command(self);
        if is_outermost {
            self.storage.commit_or_hold();
        }
        answer
    }

    /// As [`Store::transaction`], but what storage refuses is dropped. It cannot be part of another.
    pub fn try_transaction<T>(
        &self,
        command: impl FnOnce(&Self) -> T,
    ) -> Result<(T, Receipt), StorageFull> {
        self.storage.begin();
        let answer = command(self);
        Ok((answer, self.storage.commit()?))
    }

    /// Undoes a transaction. A record that has changed again since stays as it is.
    pub fn take_back(&self, receipt: &Receipt) {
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
            match read_record::<R>(&json_of(&text)) {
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

    /// Whether anything of these kinds is stored. It needs none of their code.
    pub fn has_any(&self, kinds: &[&str]) -> bool {
        let is_of_them = |key: &String| key.split(':').next().is_some_and(|it| kinds.contains(&it));
        self.storage.keys().iter().any(is_of_them)
    }

    /// Whether something was written beside a record that could not be read.
    pub fn has_later_slots(&self) -> bool {
        self.storage.keys().iter().any(|key| key.ends_with(NEXT_SLOT))
    }

    /// Whether anything is under a record's key, readable or not.
    pub fn is_taken<R: Record>(&self, key: R::Key) -> bool {
        self.storage.get(&storage_key(R::KIND, &key)).is_some()
    }

    /// `wanted`, or the next id after it that is in no key.
    pub fn free_id(&self, wanted: Id) -> Id {
        let keys = self.storage.keys().concat();
        wanted.first_free(&|id| keys.contains(&id.to_string()))
    }

    /// Writes only a change: an idle write would wake every other tab.
    pub fn put<R: Record>(&self, record: &R) {
        let (slot, stored) = self.slot::<R>(&record.key());
        if stored.as_ref() != Some(record) {
            self.write(&slot, Some(record_text(record)));
        }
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

    pub(super) fn write(&self, slot: &str, text: Option<String>) {
        self.storage.write(slot, text);
        self.note_change(slot);
    }

    fn note_change(&self, slot: &str) {
        self.changes.borrow_mut().push(slot.trim_end_matches(NEXT_SLOT).to_owned());
    }

    /// Erases every record, readable or not. Not for a transaction, which would hide it from other tabs.
    pub fn erase(&self) {
        self.drop_unsaved();
        for slot in self.storage.keys() {
            self.write(&slot, None);
        }
        // Other tabs hear of this key, and drop what they hold in memory.
        self.storage.write(ERASED, Some(String::new()));
        self.storage.write(ERASED, None);
    }

    /// Forgets what storage had refused, so that it does not outlive an erasure.
    pub fn drop_unsaved(&self) {
        for slot in self.storage.drop_held() {
            self.note_change(&slot);
        }
    }
}
