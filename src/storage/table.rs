//! The records of one kind, in memory.

use std::any::Any;
use std::ops::Deref;
use std::rc::Rc;

use super::{Now, Record, Records, Store, json_of, read_record};

/// In the order of their keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<R>(Vec<R>);

impl<R: Record> Table<R> {
    pub(super) fn read(store: &Store) -> Self {
        let mut table = Self(Vec::new());
        for key in store.keys::<R>() {
            table.read_again(store, key);
        }
        table
    }

    pub fn find(&self, key: R::Key) -> Option<&R> {
        self.0.get(self.place_of(&key).ok()?)
    }

    fn place_of(&self, key: &R::Key) -> Result<usize, usize> {
        self.0.binary_search_by(|record| record.key().cmp(key))
    }

    fn read_again(&mut self, store: &Store, key: R::Key) {
        match (self.place_of(&key), store.get(key)) {
            (Ok(place), Some(record)) => self.0[place] = record,
            (Ok(place), None) => _ = self.0.remove(place),
            (Err(place), Some(record)) => self.0.insert(place, record),
            (Err(_), None) => {}
        }
    }
}

impl<R> Deref for Table<R> {
    type Target = [R];

    fn deref(&self) -> &[R] {
        &self.0
    }
}

/// The tables that this tab has read so far. A kind costs nothing until a screen asks for it.
#[derive(Default)]
pub struct OpenTables(Vec<(&'static str, Box<dyn OpenTable>)>);

/// A table, whatever its kind.
trait OpenTable: Any {
    fn read_all(&mut self, store: &Store);
    fn read_one(&mut self, store: &Store, id: &str);
    fn recover(&self, store: &Store, lost: &str, now: Now);
}

impl<R: Record> OpenTable for Rc<Table<R>> {
    fn read_all(&mut self, store: &Store) {
        *self = store.table();
    }

    fn read_one(&mut self, store: &Store, id: &str) {
        if let Ok(key) = id.parse() {
            Rc::make_mut(self).read_again(store, key);
        }
    }

    fn recover(&self, store: &Store, lost: &str, now: Now) {
        if let Ok(lost) = read_record::<R>(&json_of(lost))
            && let Some(stored) = self.find(lost.key())
        {
            stored.clone().recover(lost, store, now);
        }
    }
}

impl OpenTables {
    pub fn open<R: Record>(&mut self, store: &Store) -> Rc<Table<R>> {
        let known = self.of_kind(R::KIND).and_then(|table| (table as &dyn Any).downcast_ref());
        known.cloned().unwrap_or_else(|| {
            let table = store.table();
            self.0.push((R::KIND, Box::new(Rc::clone(&table))));
            table
        })
    }

    fn of_kind(&mut self, kind: &str) -> Option<&mut dyn OpenTable> {
        self.0.iter_mut().find(|(open, _)| *open == kind).map(|(_, table)| table.as_mut())
    }

    /// Reads again the one record that a storage key names.
    pub fn follow(&mut self, store: &Store, key: &str) {
        if let Some((kind, id)) = key.split_once(':')
            && let Some(table) = self.of_kind(kind)
        {
            table.read_one(store, id);
        }
    }

    /// As [`OpenTables::follow`], for a write by another tab. The text that it `replaced` may be a
    /// write of this tab that it never saw.
    pub fn follow_other_tab(&mut self, store: &Store, key: &str, replaced: Option<&str>, now: Now) {
        self.follow(store, key);
        let table = key.split_once(':').and_then(|(kind, _)| self.of_kind(kind));
        if let Some((table, lost)) = table.zip(replaced) {
            table.recover(store, lost, now);
        }
    }

    pub fn read_all(&mut self, store: &Store) {
        for (_, table) in &mut self.0 {
            table.read_all(store);
        }
    }
}
