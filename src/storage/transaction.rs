//! Writes that reach the backend all together or not at all. Those that it refuses can be held in
//! memory, so that the visit goes on as if they had been saved.

use std::cell::RefCell;
use std::collections::HashMap;

use super::backend::PREFIX;
use super::{Backend, StorageFull};

/// The text that each key is to have. `None` removes it.
type Writes = HashMap<String, Option<String>>;

/// What a transaction did, for taking it back.
#[derive(Clone, Debug, Default)]
pub struct Receipt(pub(super) Vec<Written>);

#[derive(Clone, Debug)]
pub(super) struct Written {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

pub(super) struct TransactionalStorage {
    backend: Box<dyn Backend>,
    /// The transaction under way.
    staged: RefCell<Option<Writes>>,
    /// Transactions that were refused. No two of them share a key.
    held: RefCell<Vec<Writes>>,
}

impl TransactionalStorage {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, staged: RefCell::default(), held: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let (staged, held) = (self.staged.borrow(), self.held.borrow());
        let pending = staged.iter().chain(&*held).find_map(|writes| writes.get(key));
        pending.cloned().unwrap_or_else(|| self.backend.get(&format!("{PREFIX}{key}")))
    }

    /// In alphabetical order.
    pub fn keys(&self) -> Vec<String> {
        let stored = self.backend.keys();
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut keys: Vec<String> = ours.map(str::to_owned).collect();
        for writes in self.held.borrow().iter().chain(&*self.staged.borrow()) {
            keys.retain(|key| !writes.contains_key(key));
            let set = writes.iter().filter(|(_, text)| text.is_some());
            keys.extend(set.map(|(key, _)| key.clone()));
        }
        keys.sort_unstable();
        keys
    }

    /// Outside a transaction, a write is one by itself.
    pub fn write(&self, key: &str, text: Option<String>) {
        let is_alone = self.begin();
        self.staged.borrow_mut().get_or_insert_default().insert(key.to_owned(), text);
        if is_alone {
            self.commit_or_hold();
        }
    }

    /// False if a transaction is under way already, which the writes then join.
    pub fn begin(&self) -> bool {
        let mut staged = self.staged.borrow_mut();
        let is_first = staged.is_none();
        staged.get_or_insert_default();
        is_first
    }

    pub fn commit_or_hold(&self) {
        if let Err(refused) = self.try_commit() {
            let mut held = self.held.borrow_mut();
            held.retain(|earlier| !overlap(earlier, &refused));
            held.push(refused);
        }
    }

    /// After an error nothing has changed, not even in memory.
    pub fn commit(&self) -> Result<Receipt, StorageFull> {
        self.try_commit().map_err(|_| StorageFull)
    }

    /// Gives the writes back if they are refused.
    fn try_commit(&self) -> Result<Receipt, Writes> {
        let mut writes = self.staged.take().unwrap_or_default();
        if writes.is_empty() {
            return Ok(Receipt::default());
        }
        // What builds on a held transaction is stored with it, or held with it.
        let mut held = self.held.borrow_mut();
        for earlier in &*held {
            if overlap(earlier, &writes) {
                for (key, text) in earlier {
                    if !writes.contains_key(key) {
                        writes.insert(key.clone(), text.clone());
                    }
                }
            }
        }
        let Ok(receipt) = self.apply(&writes) else { return Err(writes) };
        // Room may have been made. The first refusal ends the round, so that writes stay quick.
        let mut has_room = true;
        held.retain(|earlier| {
            if overlap(earlier, &writes) {
                return false;
            }
            has_room = has_room && self.apply(earlier).is_ok();
            !has_room
        });
        Ok(receipt)
    }

    /// New keys go first, since taking one back needs no room. Removals cannot fail, and go last.
    fn apply(&self, writes: &Writes) -> Result<Receipt, StorageFull> {
        let mut stages: [Vec<Written>; 3] = Default::default();
        for (key, after) in writes {
            let before = self.backend.get(&format!("{PREFIX}{key}"));
            if before != *after {
                let stage = if after.is_none() { 2 } else { usize::from(before.is_some()) };
                stages[stage].push(Written { key: key.clone(), before, after: after.clone() });
            }
        }
        let mut done: Vec<Written> = Vec::new();
        for write in stages.into_iter().flatten() {
            if !self.write_through(&write.key, write.after.as_deref()) {
                for Written { key, before, .. } in done.iter().rev() {
                    self.write_through(key, before.as_deref());
                }
                return Err(StorageFull);
            }
            done.push(write);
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

    pub fn is_held(&self, key: &str) -> bool {
        self.held.borrow().iter().any(|writes| writes.contains_key(key))
    }

    pub fn holds_any(&self) -> bool {
        !self.held.borrow().is_empty()
    }

    /// Gives the keys that they would have changed.
    pub fn drop_held(&self) -> Vec<String> {
        self.held.take().iter().flat_map(Writes::keys).cloned().collect()
    }
}

fn overlap(one: &Writes, other: &Writes) -> bool {
    one.keys().any(|key| other.contains_key(key))
}
