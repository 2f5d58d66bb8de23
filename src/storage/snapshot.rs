//! A copy of some records, such as those of a backup.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::backend::PREFIX;
use super::{Backend, NewIds, Store};

/// The text of each record, by its storage key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot(pub BTreeMap<String, String>);

impl Snapshot {
    /// A store in memory that holds these records, so that they are read like the phone's own.
    pub fn open(&self) -> Store {
        let memory = Memory::default();
        for (key, text) in &self.0 {
            memory.set(&format!("{PREFIX}{key}"), text);
        }
        Store::new(Box::new(memory))
    }

    /// The same records, with every id in `new_ids` replaced, in keys and in texts.
    pub fn with_ids(&self, new_ids: &NewIds) -> Self {
        let replace_between = |text: &str, separator: &str| {
            let replace = |part: &str| match part.parse().ok().and_then(|id| new_ids.get(&id)) {
                Some(id) => id.to_string(),
                None => part.to_owned(),
            };
            text.split(separator).map(replace).collect::<Vec<_>>().join(separator)
        };
        let mut renamed = Self::default();
        for (key, text) in &self.0 {
            // In a record's text, an id always stands between quotes.
            renamed.0.insert(replace_between(key, ":"), replace_between(text, "\""));
        }
        renamed
    }
}

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
