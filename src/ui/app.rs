//! The state that every screen shares: the store, the address and the language.

use std::ops::Deref;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use web_sys::{Event, StorageEvent};

use super::player::Edit;
use super::widgets::{Feedback, Question, Refusal, Selection, Typed};
use crate::browser::storage::LocalStorage;
use crate::browser::{clock, entropy, events, locale, page, photos, task};
use crate::route::Route;
use crate::rules::Keyed;
use crate::save::{Id, Language, Setting, Store};
use crate::text::Text;

/// A handle on the shared state. It is a reference, so closures capture it for free.
pub type App = &'static AppState;

pub struct AppState {
    /// The truth is in storage, not in signals: `changed` tells the views to read it again.
    store: Store,
    changed: Trigger,
    ids_given: AtomicU32,
    route: RwSignal<Route>,
    language: Memo<String>,
    /// Storage is blocked, or a photo could not be kept.
    pub storage_failed: RwSignal<bool>,
    pub question: RwSignal<Option<Question>>,
    pub backup_feedback: Feedback,
    pub edits: RwSignal<Vec<Edit>>,
    /// Why the form on show was last refused.
    pub refusal: RwSignal<Option<Refusal>>,
}

/// A page has one app, for life. Context would find the same one, more slowly and for 1 kB more.
pub fn use_app() -> App {
    static APP: OnceLock<AppState> = OnceLock::new();
    APP.get_or_init(AppState::new)
}

/// The words of the current language, for a component that needs nothing else of the app.
pub fn use_text() -> &'static Text {
    use_app().text()
}

impl AppState {
    fn new() -> Self {
        let storage = LocalStorage::open();
        Self {
            storage_failed: RwSignal::new(storage.is_blocked()),
            store: Store::new(Box::new(storage)),
            changed: Trigger::new(),
            ids_given: AtomicU32::new(0),
            route: RwSignal::new(current_route()),
            language: Memo::new(|_| {
                let chosen = use_app().store().choice(Setting::Language);
                chosen.unwrap_or_else(locale::preferred_language).key().to_owned()
            }),
            question: RwSignal::new(None),
            backup_feedback: Feedback::new(),
            refusal: RwSignal::new(None),
            edits: RwSignal::new(Vec::new()),
        }
    }

    /// Follows the address, and what other tabs save.
    pub fn listen(&'static self) {
        events::on_window("hashchange", move |_: Event| self.follow_address());
        events::on_window("storage", move |event: StorageEvent| {
            let replaced = event.new_value().and(event.old_value()).unwrap_or_default();
            self.save().recover(&replaced, clock::now());
        });
        // A sleeping tab gets no storage events.
        events::on(&document(), "visibilitychange", move |_: Event| self.changed.notify());
    }

    /// The store, to read. Whatever reads it runs again when this tab or another changes it.
    pub fn store(&self) -> &Store {
        self.changed.track();
        &self.store
    }

    /// The store, to change.
    pub fn save(&self) -> Saving<'_> {
        Saving(self)
    }

    /// Whether something would be gone after a reload.
    pub fn is_losing_data(&self) -> bool {
        self.store().has_unsaved() || self.storage_failed.get()
    }

    pub fn new_id(&self) -> Id {
        // Counted as well as drawn, for a photo or a result that has no key of its own.
        let serial = self.ids_given.fetch_add(1, Ordering::Relaxed);
        self.store.free_id(Id::random(&mut entropy::rng(), clock::now()).derived(serial << 16))
    }

    /// Deletes the photos that nothing stored refers to.
    pub fn sweep_photos(&'static self) {
        task::spawn(async move { photos::remove(&self.store.unused(photos::ids().await)).await });
    }

    /// Binds a text field to a setting.
    pub fn typed_setting(&'static self, setting: Setting, default: String) -> Typed {
        Typed::new(
            move || self.store().setting(setting).unwrap_or_else(|| default.clone()),
            move |typed| self.save().set_setting(setting, &typed),
        )
    }

    /// Binds a group of radios to a setting.
    pub fn chosen_setting<K: Keyed>(&'static self, setting: Setting, default: K) -> Selection {
        Selection::of_keys(K::KEYS, self.typed_setting(setting, default.key().to_owned()))
    }

    /// Only the root follows the language, and builds everything under it again.
    pub fn track_language(&self) {
        self.language.track();
    }

    pub fn text(&self) -> &'static Text {
        Text::of(Language::from_key(&self.language.get_untracked()).unwrap_or(Language::English))
    }

    pub fn route(&self) -> Route {
        self.route.get()
    }

    pub fn go(&self, route: Route) {
        page::push_hash(&route.href());
        self.follow_address();
    }

    /// Builds the screen at `route` anew, in place of the current address.
    pub fn restart_at(&self, route: Route) {
        page::replace_hash(&route.href());
        self.route.set(route);
    }

    /// Gives the screen on show a more exact address, without building it again.
    pub fn settle_on(&self, route: Route) {
        page::replace_hash(&route.href());
        *self.route.write_untracked() = route;
    }

    fn follow_address(&self) {
        let route = current_route();
        if self.route.get_untracked() != route {
            self.question.set(None);
            self.backup_feedback.give(Ok(String::new()));
            self.route.set(route);
        }
    }
}

/// Tells the store's readers when it is dropped, as a signal's write guard does.
pub struct Saving<'a>(&'a AppState);

impl Deref for Saving<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.0.store
    }
}

impl Drop for Saving<'_> {
    fn drop(&mut self) {
        self.0.changed.notify();
    }
}

fn current_route() -> Route {
    Route::parse(&page::hash()).unwrap_or_else(|| {
        page::replace_hash(&Route::Home.href());
        Route::Home
    })
}
