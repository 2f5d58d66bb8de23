//! Texts under keys. What the backend refuses is held in memory, so the visit goes on as if it had
//! been saved.

use std::cell::RefCell;
use std::collections::HashMap;

/// Other sites share the origin, so the app only ever touches keys that start with this.
pub(super) const PREFIX: &str = "sur-cent:";

/// `localStorage`, or a stand-in for it.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the storage is blocked or full.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("storage is full or blocked")]
pub struct StorageFull;

pub(super) struct BufferedStorage {
    backend: Box<dyn Backend>,
    unsaved: RefCell<HashMap<String, String>>,
    /// Keys that count as removed, each with the unsaved key that succeeds it. They stay in the
    /// backend until that one is written, so that a reload finds one of the two.
    superseded: RefCell<HashMap<String, String>>,
}

impl BufferedStorage {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: RefCell::default(), superseded: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        if self.superseded.borrow().contains_key(key) {
            return None;
        }
        let unsaved = self.unsaved.borrow().get(key).cloned();
        unsaved.or_else(|| self.backend.get(&format!("{PREFIX}{key}")))
    }

    pub fn set(&self, key: &str, text: String) {
        if self.try_set(key, &text).is_err() {
            self.superseded.borrow_mut().remove(key);
            self.unsaved.borrow_mut().insert(key.to_owned(), text);
        }
    }

    /// Holds nothing in memory: after an error, nothing has changed.
    pub fn try_set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        if !self.write(key, text) {
            return Err(StorageFull);
        }
        self.superseded.borrow_mut().remove(key);
        self.unsaved.borrow_mut().remove(key);
        self.retry_unsaved();
        Ok(())
    }

    /// Gives the keys that were only in memory.
    pub fn drop_unsaved(&self) -> Vec<String> {
        self.unsaved.take().into_keys().collect()
    }

    pub fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.backend.remove(&format!("{PREFIX}{key}"));
        self.retry_unsaved();
    }

    /// Removes `key` as soon as `successor` is safely written.
    pub fn remove_for(&self, key: &str, successor: &str) {
        if self.is_unsaved(successor) {
            self.unsaved.borrow_mut().remove(key);
            self.superseded.borrow_mut().insert(key.to_owned(), successor.to_owned());
        } else {
            self.remove(key);
        }
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.borrow().contains_key(key)
    }

    /// In alphabetical order.
    pub fn keys(&self) -> Vec<String> {
        let stored = self.backend.keys();
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut keys: Vec<String> = ours.map(str::to_owned).collect();
        keys.extend(self.unsaved.borrow().keys().cloned());
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.backend.set(&format!("{PREFIX}{key}"), text)
    }

    /// Room may have been made since the last try. The first refusal ends the round, so that full
    /// storage does not make every write slow.
    fn retry_unsaved(&self) {
        let mut unsaved = self.unsaved.borrow_mut();
        let written = unsaved.iter().take_while(|(key, text)| self.write(key, text));
        for key in written.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            unsaved.remove(&key);
        }
        for (key, _) in
            self.superseded.borrow_mut().extract_if(|_, next| !unsaved.contains_key(next))
        {
            self.backend.remove(&format!("{PREFIX}{key}"));
        }
    }
}
