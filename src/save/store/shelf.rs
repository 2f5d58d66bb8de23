//! Texts under keys. What the backend refuses is held in memory, so the visit goes on as if it had
//! been saved.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Other sites share the origin, so the app only ever touches keys that start with this.
const PREFIX: &str = "sur-cent:";

/// `localStorage`, or a stand-in for it.
pub trait Backend: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the storage is blocked or full.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct Shelf {
    backend: Box<dyn Backend>,
    /// A lock, though a page has one thread: what a Leptos memo reads must be `Sync`.
    unsaved: Mutex<Vec<(String, String)>>,
}

impl Shelf {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: Mutex::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved().iter().find(|(held, _)| held == key) {
            Some((_, text)) => Some(text.clone()),
            None => self.backend.get(&[PREFIX, key].concat()),
        }
    }

    pub fn set(&self, key: &str, text: String) {
        self.forget(key);
        self.unsaved().push((key.to_owned(), text));
        self.flush();
    }

    pub fn remove(&self, key: &str) {
        self.forget(key);
        self.backend.remove(&[PREFIX, key].concat());
        self.flush();
    }

    pub fn keys(&self) -> Vec<String> {
        let stored = self.backend.keys();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        for (key, _) in self.unsaved().iter() {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved().is_empty()
    }

    fn unsaved(&self) -> MutexGuard<'_, Vec<(String, String)>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn forget(&self, key: &str) {
        self.unsaved().retain(|(held, _)| held != key);
    }

    /// Room may have been made since the last try. The newest goes first, and a refusal ends the
    /// round, so that a large import into full storage is not retried whole at each write.
    fn flush(&self) {
        let mut unsaved = self.unsaved();
        while unsaved
            .last()
            .is_some_and(|(key, text)| self.backend.set(&[PREFIX, key].concat(), text))
        {
            unsaved.pop();
        }
    }
}
