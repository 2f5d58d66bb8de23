//! What is saved, for screens to read and follow.
//!
//! A screen reads records through [`Records`], and whatever read them runs again when they change.
//! It changes them only through [`Saves::change`], which runs a command on the [`Store`].

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::storage::BrowserStorage;
use crate::browser::{clock, entropy};
use crate::storage::{
    Damage, ERASED, Id, OpenTables, Receipt, Record, Records, Setting, StorageFull, Store, Table,
    record_key, storage_key,
};

/// How many unreadable records the player has been told of.
pub const DAMAGE_SEEN: Setting<usize> = Setting::new("damage-seen");

/// Followed as a record's key is, by those who ask whether everything is stored.
const UNSAVED: &str = "unsaved";

/// One component's handle on the saves.
///
/// A signal remembers its readers until it next changes, even those that are gone. So the signals
/// here belong to the component and go with it, and only the records outlast it.
#[derive(Clone, Copy)]
pub struct Saves {
    tab: StoredValue<Rc<TabState>, LocalStorage>,
    triggers: StoredValue<Triggers>,
}

/// One for each record (`player:bfd4920dcd`) and each whole kind (`player`) that was read.
type Triggers = HashMap<String, ArcTrigger>;

struct TabState {
    store: Store,
    tables: RefCell<OpenTables>,
    readers: RefCell<Vec<StoredValue<Triggers>>>,
    is_blocked: bool,
    had_unsaved: StoredValue<bool>,
    has_unsaved_photos: RwSignal<bool>,
    damage: RwSignal<Damage>,
    ids_given: StoredValue<u32>,
}

pub fn use_saves() -> Saves {
    Saves { triggers: StoredValue::default(), ..expect_context() }
}

pub(super) fn provide_saves() {
    let backend = BrowserStorage::open();
    let tab = TabState {
        is_blocked: backend.is_blocked(),
        store: Store::new(Box::new(backend)),
        tables: RefCell::default(),
        readers: RefCell::default(),
        had_unsaved: StoredValue::new(false),
        has_unsaved_photos: RwSignal::new(false),
        damage: RwSignal::default(),
        ids_given: StoredValue::new(0),
    };
    let saves =
        Saves { tab: StoredValue::new_local(Rc::new(tab)), triggers: StoredValue::default() };
    provide_context(saves);
    _ = use_event_listener(window(), ev::storage, move |event| {
        if let Some(key) = event.key() {
            saves.follow_other_tab(&key, event.new_value().and(event.old_value()));
        } else {
            // The whole storage was cleared.
            saves.report_damage(Damage::default());
            saves.read_all();
        }
    });
    // A sleeping tab gets no storage events.
    _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        if !document().hidden() {
            saves.read_all();
        }
    });
}

impl Records for Saves {
    fn get<R: Record>(&self, key: R::Key) -> Option<R> {
        self.track(storage_key(R::KIND, &key));
        self.open::<R>().find(key).cloned()
    }

    fn table<R: Record>(&self) -> Rc<Table<R>> {
        self.track(R::KIND.to_owned());
        self.open()
    }

    fn has<R: Record>(&self, key: R::Key) -> bool {
        self.track(storage_key(R::KIND, &key));
        self.open::<R>().find(key).is_some()
    }
}

impl Saves {
    fn tab(self) -> Rc<TabState> {
        self.tab.get_value()
    }

    /// Reads a kind the first time that it is asked for. This tab follows it from then on.
    pub fn open<R: Record>(self) -> Rc<Table<R>> {
        let tab = self.tab();
        tab.tables.borrow_mut().open(&tab.store)
    }

    /// Runs a command, as one transaction. Call it from an event, never while rendering.
    pub fn change<T>(self, command: impl FnOnce(&Store) -> T) -> T {
        let answer = self.tab().store.transaction(command);
        self.follow_changes();
        answer
    }

    /// As [`Saves::change`], but what storage refuses is not even held for this visit.
    pub fn try_change<T>(
        self,
        command: impl FnOnce(&Store) -> T,
    ) -> Result<(T, Receipt), StorageFull> {
        let answer = self.tab().store.try_transaction(command);
        self.follow_changes();
        answer
    }

    /// Asks the store as it is now. The answer is not followed.
    pub fn read<T>(self, query: impl FnOnce(&Store) -> T) -> T {
        query(&self.tab().store)
    }

    pub fn set<T>(self, setting: Setting<T>, value: T) {
        self.change(|store| store.set(setting, value));
    }

    /// Erases every record, readable or not. The photos are the caller's to erase.
    pub fn erase(self) {
        self.tab().store.erase();
        self.follow_changes();
        self.report_damage(Damage::default());
        self.tab().has_unsaved_photos.set(false);
    }

    fn track(self, key: String) {
        // A dialog's answer or a late job may use the handle of a component that is gone.
        let Some(mut triggers) = self.triggers.try_write_value() else { return };
        if triggers.is_empty() {
            let tab = self.tab();
            let mut readers = tab.readers.borrow_mut();
            // Those that are gone make room before the list grows.
            if readers.len() == readers.capacity() {
                readers.retain(|reader| !reader.is_disposed());
            }
            readers.push(self.triggers);
        }
        triggers.entry(key).or_default().track();
    }

    /// Runs `visit` on the triggers of each component that is still there.
    fn each_reader(self, visit: &dyn Fn(&Triggers)) {
        self.tab().readers.borrow_mut().retain(|reader| reader.try_with_value(visit).is_some());
    }

    fn notify(self, key: &str) {
        let kind = key.split(':').next().unwrap_or(key);
        self.each_reader(&|triggers| {
            [key, kind].into_iter().filter_map(|key| triggers.get(key)).for_each(Notify::notify);
        });
    }

    fn follow_changes(self) {
        let tab = self.tab();
        for key in tab.store.take_changes() {
            tab.tables.borrow_mut().follow(&tab.store, &key);
            self.notify(&key);
        }
        if tab.had_unsaved.get_value() != tab.store.has_unsaved() {
            tab.had_unsaved.set_value(tab.store.has_unsaved());
            self.notify(UNSAVED);
        }
    }

    fn follow_other_tab(self, browser_key: &str, replaced: Option<String>) {
        let tab = self.tab();
        match record_key(browser_key) {
            None => return,
            Some(ERASED) => {
                tab.store.drop_unsaved();
                self.report_damage(Damage::default());
            }
            Some(key) => {
                let (replaced, now) = (replaced.as_deref(), clock::now());
                tab.store.transaction(|store| {
                    tab.tables.borrow_mut().follow_other_tab(store, key, replaced, now);
                });
                self.notify(key);
            }
        }
        self.follow_changes();
    }

    fn read_all(self) {
        let tab = self.tab();
        tab.tables.borrow_mut().read_all(&tab.store);
        self.each_reader(&|triggers| triggers.values().for_each(Notify::notify));
    }

    /// Whether the browser forbids storage.
    pub fn is_blocked(self) -> bool {
        self.tab().is_blocked
    }

    /// Whether some record would be gone after a reload.
    pub fn is_losing_data(self) -> bool {
        self.track(UNSAVED.to_owned());
        self.read(Store::has_unsaved) || self.is_blocked()
    }

    /// Nothing, photos included, is only in memory.
    pub fn would_survive_a_reload(self) -> bool {
        !self.is_losing_data() && !self.tab().has_unsaved_photos.get()
    }

    pub fn report_unsaved_photo(self) {
        self.tab().has_unsaved_photos.set(true);
    }

    pub fn damage(self) -> Damage {
        self.tab().damage.get()
    }

    pub fn report_damage(self, damage: Damage) {
        self.tab().damage.set(damage);
    }

    /// A photo's id is in no key, so the store cannot tell that it is taken. A counter keeps this
    /// tab's ids apart even if the random numbers repeat.
    pub fn new_id(self) -> Id {
        let tab = self.tab();
        *tab.ids_given.write_value() += 1;
        let drawn = Id::random(&mut entropy::rng(), clock::now());
        tab.store.free_id(drawn.derived(tab.ids_given.get_value() << 16))
    }
}
