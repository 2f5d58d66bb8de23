//! Merges a backup's records into the store, each in its kind's own way. The caller
//! runs it as one transaction.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{AnyRecord, Kind, Now, Record, Setting, SettingText, Store};

/// Something that an import counts, such as the players that it added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counter(pub &'static str);

type CountInWords = fn(usize) -> String;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    counts: BTreeMap<Counter, usize>,
    /// What is worth telling by name, such as a club that was added.
    names: Vec<(Counter, String)>,
}

impl ImportReport {
    pub fn add(&mut self, counter: Counter, count: usize) {
        if count > 0 {
            *self.counts.entry(counter).or_default() += count;
        }
    }

    pub fn count(&self, counter: Counter) -> usize {
        self.counts.get(&counter).copied().unwrap_or(0)
    }

    pub fn add_name(&mut self, counter: Counter, name: String) {
        self.names.push((counter, name));
    }

    pub fn names(&self, counter: Counter) -> impl Iterator<Item = &str> {
        self.names.iter().filter(move |(of, _)| *of == counter).map(|(_, name)| name.as_str())
    }

    /// The words for each count that is not 0.
    pub fn in_words(&self, words: &[(Counter, CountInWords)]) -> Vec<String> {
        let counted = words.iter().filter(|(counter, _)| self.count(*counter) > 0);
        counted.map(|(counter, words)| words(self.count(*counter))).collect()
    }
}

/// An import under way.
pub struct Import<'a> {
    pub now: Now,
    pub report: ImportReport,
    /// Whether something may be matched with this phone's when no id says that they are the same.
    pub may_guess: bool,
    file: &'a [AnyRecord],
    notes: Vec<Rc<dyn Any>>,
}

impl<'a> Import<'a> {
    pub fn new(file: &'a [AnyRecord], now: Now) -> Self {
        Self { now, report: ImportReport::default(), may_guess: true, file, notes: Vec::new() }
    }

    /// Kind by kind: a game needs its result to be in, and a draft its player.
    pub fn run(mut self, store: &Store, kinds: &[Kind]) -> ImportReport {
        for kind in kinds {
            (kind.prepare_import)(store, &mut self);
        }
        for rank in 0..kinds.len() {
            for record in self.file.iter().filter(|record| record.rank == rank) {
                record.import(store, &mut self);
            }
        }
        self.report
    }

    /// The file's records of one kind.
    pub fn theirs<R: Record>(&self) -> impl Iterator<Item = &'a R> + use<'a, R> {
        self.file.iter().filter_map(AnyRecord::downcast)
    }

    /// `None` if the file does not have it.
    pub fn their_setting<T>(&self, setting: Setting<T>) -> Option<&'a SettingText> {
        self.theirs::<SettingText>().find(|stored| stored.key() == setting.name())
    }

    /// Keeps what a kind works out in [`Record::prepare_import`], for each of its records to use.
    pub fn keep_notes(&mut self, notes: impl Any) {
        self.notes.push(Rc::new(notes));
    }

    pub fn notes<T: Any + Default>(&self) -> Rc<T> {
        self.notes.iter().find_map(|notes| Rc::clone(notes).downcast().ok()).unwrap_or_default()
    }

    /// Stores `merged` and counts it, unless it is what was `stored` already.
    pub fn put_if_changed<R: Record>(&mut self, store: &Store, stored: Option<&R>, merged: &R) {
        if stored != Some(merged) {
            store.put(merged);
            self.report.add(Counter(R::KIND), 1);
        }
    }
}
