//! Merges a backup's records into the store, each in its kind's own way. Only what storage has
//! accepted is reported.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{AnyRecord, Kind, Now, Record, Setting, SettingText, StorageFull, Store};

/// Something that an import counts, such as the players that it added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counter(pub &'static str);

type CountInWords = fn(usize) -> String;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    counts: BTreeMap<Counter, usize>,
    /// Records that were not reached, because storage was full.
    pub left_out: usize,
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

    /// The words for each count that is not 0.
    pub fn in_words(&self, words: &[(Counter, CountInWords)]) -> Vec<String> {
        let counted = words.iter().filter(|(counter, _)| self.count(*counter) > 0);
        counted.map(|(counter, words)| words(self.count(*counter))).collect()
    }
}

/// An import under way. It goes a few records at a time, so that the page can show its progress.
pub struct Import<'a> {
    pub now: Now,
    pub report: ImportReport,
    file: &'a [AnyRecord],
    /// Kind by kind: a game needs its result to be in, and a draft its player.
    queue: std::vec::IntoIter<&'a AnyRecord>,
    notes: Vec<Rc<dyn Any>>,
}

impl<'a> Import<'a> {
    pub fn new(store: &Store, kinds: &[Kind], file: &'a [AnyRecord], now: Now) -> Self {
        let of_rank = |rank| file.iter().filter(move |record| record.rank == rank);
        let queue = (0..kinds.len()).flat_map(of_rank).collect::<Vec<_>>().into_iter();
        let mut import =
            Self { now, report: ImportReport::default(), file, queue, notes: Vec::new() };
        if kinds.iter().try_for_each(|kind| (kind.prepare_import)(store, &mut import)).is_err() {
            import.report.left_out = import.queue.by_ref().count();
        }
        import
    }

    /// A whole import, at once.
    pub fn run(store: &Store, kinds: &[Kind], file: &'a [AnyRecord], now: Now) -> ImportReport {
        let mut import = Self::new(store, kinds, file, now);
        import.advance(store, file.len());
        import.report
    }

    pub fn records_left(&self) -> usize {
        self.queue.len()
    }

    /// Merges up to `count` more records. The first one that storage refuses ends the import.
    pub fn advance(&mut self, store: &Store, count: usize) {
        for _ in 0..count {
            let Some(record) = self.queue.next() else { return };
            if record.import(store, self).is_err() {
                self.report.left_out = 1 + self.queue.by_ref().count();
            }
        }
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
    pub fn put_if_changed<R: Record>(
        &mut self,
        store: &Store,
        stored: Option<&R>,
        merged: &R,
    ) -> Result<(), StorageFull> {
        if stored != Some(merged) {
            store.try_put(merged)?;
            self.report.add(Counter(R::KIND), 1);
        }
        Ok(())
    }
}
