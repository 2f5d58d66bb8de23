//! Reactive access to the saved records.
//!
//! A screen reads records through [`Records`], and each reader runs again when they change. A
//! screen writes only through [`Saves::change`], which runs a command on the [`Store`].

mod erasure;
mod health;
mod other_tabs;
mod subscriptions;

pub use self::erasure::{ERASURE_MARK, on_erasure};
pub use self::health::DAMAGE_SEEN;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;

use self::health::Health;
use self::other_tabs::Recover;
use self::subscriptions::{Subscribers, Subscriptions};
use crate::browser::storage::BrowserStorage;
use crate::browser::{clock, entropy};
use crate::storage::{
    Id, OpenTables, Receipt, Record, Records, Setting, StorageFull, Store, Table, storage_key,
};

/// One component's handle on the saves.
#[derive(Clone, Copy)]
pub struct Saves {
    tab: StoredValue<Rc<TabState>, LocalStorage>,
    subscriptions: Subscriptions,
}

/// The state shared by all the handles of a tab.
struct TabState {
    store: Store,
    tables: RefCell<OpenTables>,
    subscribers: Subscribers,
    health: Health,
    recoveries: RefCell<Vec<Recover>>,
    erasures: RwSignal<u32>,
    ids_given: Cell<u32>,
}

pub fn use_saves() -> Saves {
    Saves { subscriptions: Subscriptions::default(), ..expect_context() }
}

pub(super) fn provide_saves() {
    let backend = BrowserStorage::open();
    let tab = TabState {
        health: Health::new(backend.is_blocked()),
        store: Store::new(Box::new(backend)),
        tables: RefCell::default(),
        subscribers: Subscribers::default(),
        recoveries: RefCell::default(),
        erasures: RwSignal::new(0),
        ids_given: Cell::new(0),
    };
    let saves = Saves {
        tab: StoredValue::new_local(Rc::new(tab)),
        subscriptions: Subscriptions::default(),
    };
    provide_context(saves);
    saves.follow_other_tabs();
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

    fn has_any(&self, kinds: &[&str]) -> bool {
        for kind in kinds {
            self.track((*kind).to_owned());
        }
        self.tab().store.has_any(kinds)
    }

    fn has<R: Record>(&self, key: R::Key) -> bool {
        self.track(storage_key(R::KIND, &key));
        self.open::<R>().find(key).is_some()
    }
}

impl Saves {
    /// Runs a command, as one transaction. Call it from an event, never while rendering.
    pub fn change<T>(self, command: impl FnOnce(&Store) -> T) -> T {
        let answer = self.tab().store.transaction(command);
        self.publish_changes();
        answer
    }

    /// Like [`Saves::change`], but writes that storage refuses are dropped, and not held in memory.
    pub fn try_change<T>(
        self,
        command: impl FnOnce(&Store) -> T,
    ) -> Result<(T, Receipt), StorageFull> {
        let answer = self.tab().store.try_transaction(command);
        self.publish_changes();
        answer
    }

    pub fn set<T>(self, setting: Setting<T>, value: T) {
        self.change(|store| store.set(setting, value));
    }

    /// Runs a query on the store's current contents, without tracking.
    pub fn read<T>(self, query: impl FnOnce(&Store) -> T) -> T {
        query(&self.tab().store)
    }

    /// A random id that no record has. Photo ids are in no storage key, so a counter also keeps
    /// this tab's ids distinct, even if the random numbers repeat.
    pub fn new_id(self) -> Id {
        let tab = self.tab();
        tab.ids_given.set(tab.ids_given.get() + 1);
        let drawn = Id::random(&mut entropy::rng(), clock::now());
        tab.store.free_id(drawn.derived(tab.ids_given.get() << 16))
    }

    fn tab(self) -> Rc<TabState> {
        self.tab.get_value()
    }

    /// The table of a kind, which is read on first use and then kept up to date.
    fn open<R: Record>(self) -> Rc<Table<R>> {
        let tab = self.tab();
        tab.tables.borrow_mut().open(&tab.store)
    }

    fn track(self, key: String) {
        self.subscriptions.track(key, &self.tab().subscribers);
    }

    /// Rereads the records that a command has written, and notifies their readers.
    fn publish_changes(self) {
        for key in self.tab().store.take_changes() {
            self.publish(&key);
        }
        self.publish_health();
    }

    fn publish(self, key: &str) {
        let tab = self.tab();
        tab.tables.borrow_mut().read_one(&tab.store, key);
        tab.subscribers.notify(key);
    }
}
