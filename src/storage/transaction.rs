//! Atomic writes to the backend. Refused writes can be held in memory, so that the visit goes on as
//! if they had been saved.

use std::cell::RefCell;
use std::collections::HashMap;

use super::backend::PREFIX;
use super::{Backend, CRC_32, StorageFull};
use crate::rules::sort::sort_by;

/// The text that each key is to have. `None` removes it.
type Writes = HashMap<String, Option<String>>;

/// The writes that a transaction made, kept so that it can be undone.
#[derive(Clone, Debug, Default)]
pub struct Receipt(pub(super) Vec<Written>);

#[derive(Clone, Debug)]
pub(super) struct Written {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// A transaction that the backend refused.
pub(super) struct Held {
    pub writes: Writes,
    /// The backend's text under each written key, at the time of the refusal.
    pub replaces: Writes,
    /// The backend's whole contents at the time of the refusal, on which the writes were based.
    pub seen: HashMap<String, String>,
}

pub(super) struct TransactionalStorage {
    backend: Box<dyn Backend>,
    /// The transaction under way.
    staged: RefCell<Option<Writes>>,
    /// The refused transactions. No two of them share a key.
    held: RefCell<Vec<Held>>,
    /// Held transactions with a key that another tab has written since. Storing them unchanged
    /// would overwrite newer data, so they wait here to be merged.
    outdated: RefCell<Vec<Held>>,
    /// A checksum of the last text that this tab stored under each key.
    own_writes: RefCell<HashMap<String, u32>>,
}

impl TransactionalStorage {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            staged: RefCell::default(),
            held: RefCell::default(),
            outdated: RefCell::default(),
            own_writes: RefCell::default(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let staged = self.staged.borrow();
        let held = self.held.borrow();
        let mut pending = staged.iter().chain(held.iter().map(|held| &held.writes));
        pending.find_map(|writes| writes.get(key)).cloned().unwrap_or_else(|| self.stored(key))
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.backend.get(&format!("{PREFIX}{key}"))
    }

    fn all_stored(&self) -> HashMap<String, String> {
        let keys = self.backend.keys();
        let ours = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        ours.filter_map(|key| Some((key.to_owned(), self.stored(key)?))).collect()
    }

    /// All the keys, including pending writes, in alphabetical order.
    pub fn keys(&self) -> Vec<String> {
        let stored = self.backend.keys();
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut keys: Vec<String> = ours.map(str::to_owned).collect();
        let held = self.held.borrow();
        for writes in held.iter().map(|held| &held.writes).chain(&*self.staged.borrow()) {
            keys.retain(|key| !writes.contains_key(key));
            let set = writes.iter().filter(|(_, text)| text.is_some());
            keys.extend(set.map(|(key, _)| key.clone()));
        }
        sort_by(&mut keys, Ord::cmp);
        keys
    }

    /// Adds a write to the transaction under way.
    pub fn write(&self, key: &str, text: Option<String>) {
        self.staged.borrow_mut().get_or_insert_default().insert(key.to_owned(), text);
    }

    pub fn has_begun(&self) -> bool {
        self.staged.borrow().is_some()
    }

    pub fn begin(&self) {
        self.staged.borrow_mut().get_or_insert_default();
    }

    pub fn commit_or_hold(&self) {
        if let Err(writes) = self.try_commit() {
            let replaces = writes.keys().map(|key| (key.clone(), self.stored(key))).collect();
            let mut held = self.held.borrow_mut();
            let earlier = held.extract_if(.., |earlier| overlap(&earlier.writes, &writes)).last();
            let seen = earlier.map_or_else(|| self.all_stored(), |earlier| earlier.seen);
            held.push(Held { writes, replaces, seen });
        }
    }

    /// After an error nothing has changed, not even in memory.
    pub fn commit(&self) -> Result<Receipt, StorageFull> {
        self.try_commit().map_err(|_| StorageFull)
    }

    /// Commits the staged writes. If the backend refuses them, they are returned as the error.
    fn try_commit(&self) -> Result<Receipt, Writes> {
        let mut writes = self.staged.take().unwrap_or_default();
        if writes.is_empty() {
            return Ok(Receipt::default());
        }
        // Writes that overlap a held transaction are stored or held together with it.
        for earlier in self.held.borrow().iter() {
            if overlap(&earlier.writes, &writes) {
                for (key, text) in &earlier.writes {
                    if !writes.contains_key(key) {
                        writes.insert(key.clone(), text.clone());
                    }
                }
            }
        }
        let Ok(receipt) = self.apply(&writes) else { return Err(writes) };
        self.held.borrow_mut().retain(|earlier| !overlap(&earlier.writes, &writes));
        self.store_held();
        Ok(receipt)
    }

    /// Retries the held transactions, stopping at the first refusal so that writes stay quick.
    pub fn store_held(&self) {
        let mut has_room = true;
        self.held.borrow_mut().retain(|held| {
            has_room = has_room && self.apply(&held.writes).is_ok();
            !has_room
        });
    }

    /// Writes new keys first, as undoing them needs no room. Removals cannot fail, and go last.
    fn apply(&self, writes: &Writes) -> Result<Receipt, StorageFull> {
        let mut added = Vec::new();
        let mut changed = Vec::new();
        let mut removed = Vec::new();
        for (key, after) in writes {
            let before = self.stored(key);
            if before != *after {
                let stage = match (&before, after) {
                    (_, None) => &mut removed,
                    (None, _) => &mut added,
                    _ => &mut changed,
                };
                stage.push(Written { key: key.clone(), before, after: after.clone() });
            }
        }
        let mut done: Vec<Written> = Vec::new();
        for write in [added, changed, removed].into_iter().flatten() {
            if !self.write_through(&write.key, write.after.as_deref()) {
                for Written { key, before, .. } in done.iter().rev() {
                    self.write_through(key, before.as_deref());
                }
                return Err(StorageFull);
            }
            done.push(write);
        }
        let mut own_writes = self.own_writes.borrow_mut();
        for Written { key, after, .. } in &done {
            own_writes.insert(key.clone(), checksum(after.as_deref().unwrap_or_default()));
        }
        Ok(Receipt(done))
    }

    fn write_through(&self, key: &str, text: Option<&str>) -> bool {
        let key = format!("{PREFIX}{key}");
        let Some(text) = text else {
            self.backend.remove(&key);
            return true;
        };
        self.backend.set(&key, text)
    }

    /// Whether `text` is the last text that this tab stored under `key`.
    pub fn is_own_write(&self, key: &str, text: &str) -> bool {
        self.own_writes.borrow().get(key) == Some(&checksum(text))
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.held.borrow().iter().any(|held| held.writes.contains_key(key))
    }

    pub fn holds_any(&self) -> bool {
        !self.held.borrow().is_empty() || self.has_outdated()
    }

    /// Moves the outdated transactions from `held` to `outdated`, and returns their keys.
    pub fn set_outdated_aside(&self) -> Vec<String> {
        let is_outdated =
            |held: &mut Held| held.replaces.iter().any(|(key, text)| self.stored(key) != *text);
        let outdated: Vec<Held> = self.held.borrow_mut().extract_if(.., is_outdated).collect();
        let keys = keys_of(&outdated);
        self.outdated.borrow_mut().extend(outdated);
        keys
    }

    pub fn has_outdated(&self) -> bool {
        !self.outdated.borrow().is_empty()
    }

    pub fn take_outdated(&self) -> Vec<Held> {
        self.outdated.take()
    }

    /// Drops the held and outdated transactions. Returns the keys of the held transactions.
    pub fn drop_held(&self) -> Vec<String> {
        self.outdated.take();
        keys_of(&self.held.take())
    }
}

fn keys_of(held: &[Held]) -> Vec<String> {
    held.iter().flat_map(|held| held.writes.keys()).cloned().collect()
}

fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}

fn overlap(one: &Writes, other: &Writes) -> bool {
    one.keys().any(|key| other.contains_key(key))
}
