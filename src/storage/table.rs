//! The records of one kind, in memory.

use std::any::Any;
use std::ops::Deref;
use std::rc::Rc;

use super::{Record, Records, Store};

/// The records of one kind, sorted by key.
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

/// A table of any record type.
trait OpenTable: Any {
    fn read_all(&mut self, store: &Store);
    fn read_one(&mut self, store: &Store, id: &str);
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
}

impl OpenTables {
    pub fn open<R: Record>(&mut self, store: &Store) -> Rc<Table<R>> {
        for (_, table) in &self.0 {
            if let Some(table) = (table.as_ref() as &dyn Any).downcast_ref::<Rc<Table<R>>>() {
                return Rc::clone(table);
            }
        }
        let table = store.table();
        self.0.push((R::KIND, Box::new(Rc::clone(&table))));
        table
    }

    /// Reads again the one record that a storage key names.
    pub fn read_one(&mut self, store: &Store, key: &str) {
        let Some((kind, id)) = key.split_once(':') else { return };
        for (_, table) in self.0.iter_mut().filter(|(open, _)| *open == kind) {
            table.read_one(store, id);
        }
    }

    pub fn read_all(&mut self, store: &Store) {
        for (_, table) in &mut self.0 {
            table.read_all(store);
        }
    }
}
