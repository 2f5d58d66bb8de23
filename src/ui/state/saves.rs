//! What is saved, as signals.
//!
//! Screens read the signals. They change them only through [`Saves::change`], which runs a command
//! on the [`Store`] and then sets the signals of the records that it wrote.

use std::collections::HashMap;
use std::ops::Deref;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;

use crate::browser::{clock, entropy, page, photos, storage};
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::Daily;
use crate::rules::player::History;
use crate::save::{
    Damage, DeletedPlayer, GameOwner, Id, Key, Outcomes, Person, Place, Ranking, Record, Results,
    Rivalry, SavedClub, SavedDraft, SavedGame, SavedMatch, SavedPlayer, Settings, Store,
};

/// One handle for all the signals, since nearly every closure of the app captures it.
#[derive(Clone, Copy)]
pub struct Saves(StoredValue<Signals>);

#[derive(Clone, Copy)]
struct Signals {
    store: StoredValue<Store, LocalStorage>,
    settings: RwSignal<Settings>,
    people: RwSignal<HashMap<Id, Person>>,
    owner: Memo<GameOwner>,
    games: RwSignal<HashMap<(GameOwner, Id), SavedGame>>,
    results: RwSignal<HashMap<(GameOwner, Month), Results>>,
    rankings: RwSignal<HashMap<Id, Ranking>>,
    outcomes: Memo<Outcomes>,
    players: RwSignal<HashMap<Id, SavedPlayer>>,
    drafts: RwSignal<HashMap<Id, SavedDraft>>,
    histories: RwSignal<HashMap<Id, History>>,
    deleted: RwSignal<HashMap<Id, DeletedPlayer>>,
    previous_photos: RwSignal<HashMap<Id, Id>>,
    /// How many players it added, and how many it updated.
    last_import: RwSignal<Option<(usize, usize)>>,
    clubs: RwSignal<HashMap<Id, SavedClub>>,
    matches: RwSignal<HashMap<Id, SavedMatch>>,
    rivalries: RwSignal<HashMap<Id, Rivalry>>,
    damage: RwSignal<Damage>,
    has_unsaved: RwSignal<bool>,
    is_blocked: bool,
    has_unsaved_photos: RwSignal<bool>,
    ids_given: StoredValue<u32>,
}

pub fn use_saves() -> Saves {
    expect_context()
}

impl Saves {
    pub(super) fn new() -> Self {
        let backend = storage::BrowserStorage::open();
        let (settings, results) = (RwSignal::<Settings>::default(), RwSignal::new(HashMap::new()));
        let owner = Memo::new(move |_| settings.read().person);
        let is_theirs = move |results: &&Results| results.owner == owner.get();
        let saves = Self(StoredValue::new(Signals {
            is_blocked: backend.is_blocked(),
            has_unsaved_photos: RwSignal::new(false),
            store: StoredValue::new_local(Store::new(Box::new(backend))),
            settings,
            owner,
            people: RwSignal::default(),
            rankings: RwSignal::default(),
            games: RwSignal::default(),
            results,
            outcomes: Memo::new(move |_| Outcomes::new(results.read().values().filter(is_theirs))),
            players: RwSignal::default(),
            drafts: RwSignal::default(),
            histories: RwSignal::default(),
            deleted: RwSignal::default(),
            previous_photos: RwSignal::default(),
            last_import: RwSignal::default(),
            clubs: RwSignal::default(),
            matches: RwSignal::default(),
            rivalries: RwSignal::default(),
            damage: RwSignal::default(),
            has_unsaved: RwSignal::new(false),
            ids_given: StoredValue::new(0),
        }));
        saves.reload();
        _ = use_event_listener(window(), ev::storage, move |event| match event.key() {
            Some(key) if Store::is_erasure(&key) => {
                saves.change(Store::drop_unsaved);
                saves.reload();
            }
            Some(key) => saves.change(|store| {
                let replaced = event.new_value().and(event.old_value());
                store.follow_other_tab(&key, replaced.as_deref(), clock::now());
            }),
            // The whole storage was cleared.
            None => saves.reload(),
        });
        // A sleeping tab gets no storage events.
        _ = use_event_listener(document(), ev::visibilitychange, move |_| {
            if !document().hidden() {
                saves.reload();
                saves.tidy();
            }
        });
        page::after_paint(move || saves.tidy());
        saves
    }

    fn signals(self) -> Signals {
        self.0.get_value()
    }

    /// Runs a command. Call it from an event, never while rendering.
    pub fn change<T>(self, command: impl FnOnce(&Store) -> T) -> T {
        let answer = command(&self.signals().store.read_value());
        self.follow_changes();
        answer
    }

    /// Asks the store something that the signals do not hold.
    pub fn read<T>(self, query: impl FnOnce(&Store) -> T) -> T {
        query(&self.signals().store.read_value())
    }

    /// Erases every record, readable or not. The photos are the caller's to erase.
    pub(super) fn erase(self) {
        self.change(Store::erase);
        self.signals().damage.set(Damage::default());
        self.signals().has_unsaved_photos.set(false);
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.change(|store| store.change_settings(change));
    }

    fn follow_changes(self) {
        let signals = self.signals();
        let store = signals.store.read_value();
        for (key, record) in store.take_changes() {
            match record {
                Some(record) => self.insert(record),
                None => self.remove(key),
            }
        }
        if signals.has_unsaved.get_untracked() != store.has_unsaved() {
            signals.has_unsaved.set(store.has_unsaved());
        }
    }

    fn reload(self) {
        let signals = self.signals();
        let contents = signals.store.read_value().contents();
        signals.damage.set(contents.damage());
        signals.settings.set(Settings::default());
        signals.people.write().clear();
        signals.rankings.write().clear();
        signals.games.write().clear();
        signals.results.write().clear();
        signals.players.write().clear();
        signals.drafts.write().clear();
        signals.histories.write().clear();
        signals.deleted.write().clear();
        signals.previous_photos.write().clear();
        signals.last_import.set(None);
        signals.clubs.write().clear();
        signals.matches.write().clear();
        signals.rivalries.write().clear();
        for record in contents.records {
            self.insert(record);
        }
        self.change(|store| store.merge_older_writes(contents.beside, clock::now()));
    }

    fn insert(self, record: Record) {
        let signals = self.signals();
        match record {
            Record::Setting(setting, text) => signals.settings.write().load(setting, Some(&text)),
            Record::Results(results) => {
                _ = signals.results.write().insert((results.owner, results.month), results);
            }
            Record::Game(game) => _ = signals.games.write().insert((game.owner, game.id), game),
            Record::Person(person) => _ = signals.people.write().insert(person.id, person),
            Record::Ranking(ranking) => _ = signals.rankings.write().insert(ranking.id, ranking),
            Record::Player(player) => _ = signals.players.write().insert(player.id, player),
            Record::Draft(draft) => _ = signals.drafts.write().insert(draft.id, draft),
            Record::Undo(id, history) => _ = signals.histories.write().insert(id, history),
            Record::Deleted(deleted) => {
                _ = signals.deleted.write().insert(deleted.player.id, *deleted);
            }
            Record::LastImport(import) => {
                signals.last_import.set(Some((import.added(), import.replaced.len())));
            }
            Record::Club(club) => _ = signals.clubs.write().insert(club.id, club),
            Record::Match(saved) => _ = signals.matches.write().insert(saved.id(), *saved),
            Record::Rivalry(rivalry) => {
                _ = signals.rivalries.write().insert(rivalry.friend.club, *rivalry);
            }
            Record::PreviousPhoto(previous) => {
                _ = signals.previous_photos.write().insert(previous.player, previous.photo);
            }
        }
    }

    fn remove(self, key: Key) {
        let signals = self.signals();
        match key {
            Key::Setting(setting) => signals.settings.write().load(setting, None),
            Key::Results(owner, month) => _ = signals.results.write().remove(&(owner, month)),
            Key::Game(owner, id) => _ = signals.games.write().remove(&(owner, id)),
            Key::Person(id) => _ = signals.people.write().remove(&id),
            Key::Ranking(id) => _ = signals.rankings.write().remove(&id),
            Key::Player(id) => _ = signals.players.write().remove(&id),
            Key::Draft(id) => _ = signals.drafts.write().remove(&id),
            Key::Undo(id) => _ = signals.histories.write().remove(&id),
            Key::Deleted(id) => _ = signals.deleted.write().remove(&id),
            Key::PreviousPhoto(id) => _ = signals.previous_photos.write().remove(&id),
            Key::LastImport(_) => signals.last_import.set(None),
            Key::Club(id) => _ = signals.clubs.write().remove(&id),
            Key::Match(id) => _ = signals.matches.write().remove(&id),
            Key::Rivalry(id) => _ = signals.rivalries.write().remove(&id),
        }
    }

    pub fn settings(self) -> impl Deref<Target = Settings> {
        self.signals().settings.read()
    }

    /// Whose turn it is. The games and outcomes below are theirs.
    pub fn owner(self) -> GameOwner {
        self.signals().owner.get()
    }

    pub fn person(self) -> Option<Person> {
        self.signals().people.read().values().find(|person| person.owner() == self.owner()).cloned()
    }

    /// By name.
    pub fn people(self) -> Vec<Person> {
        let mut people: Vec<_> = self.signals().people.read().values().cloned().collect();
        people.sort_unstable_by_key(|person| (person.name.as_str().to_lowercase(), person.id));
        people
    }

    /// Several people play on this phone.
    pub fn is_shared(self) -> bool {
        self.signals().people.read().len() > 1
    }

    pub fn games(self) -> Vec<SavedGame> {
        let (games, owner) = (self.signals().games.read(), self.owner());
        games.values().filter(|saved| saved.owner == owner).cloned().collect()
    }

    pub fn game(self, id: Id) -> Option<SavedGame> {
        self.game_of(self.owner(), id)
    }

    pub fn game_of(self, owner: GameOwner, id: Id) -> Option<SavedGame> {
        self.signals().games.read().get(&(owner, id)).cloned()
    }

    pub fn rankings(self) -> impl Deref<Target = HashMap<Id, Ranking>> {
        self.signals().rankings.read()
    }

    pub fn places(self, id: Id) -> Vec<Place> {
        let Signals { people, owner, games, rankings, .. } = self.signals();
        _ = (people.track(), owner.get(), games.track(), rankings.track());
        self.read(|store| store.places(id))
    }

    pub fn daily_game(self, day: Day) -> Option<SavedGame> {
        self.game(Id::of_daily(Daily::on(day)?))
    }

    pub fn outcomes(self) -> impl Deref<Target = Outcomes> {
        self.signals().outcomes.read()
    }

    pub fn players(self) -> impl Deref<Target = HashMap<Id, SavedPlayer>> {
        self.signals().players.read()
    }

    pub fn player(self, id: Id) -> Option<SavedPlayer> {
        self.players().get(&id).cloned()
    }

    /// By shirt number, as a coach lists them.
    pub fn squad_by_number(self) -> Vec<SavedPlayer> {
        let mut squad: Vec<_> = self.players().values().cloned().collect();
        squad.sort_unstable_by_key(|saved| (saved.player.identity.number(), saved.id));
        squad
    }

    pub fn last_import(self) -> Option<(usize, usize)> {
        self.signals().last_import.get()
    }

    pub fn drafts(self) -> impl Deref<Target = HashMap<Id, SavedDraft>> {
        self.signals().drafts.read()
    }

    pub fn draft(self, id: Id) -> Option<SavedDraft> {
        self.drafts().get(&id).cloned()
    }

    pub fn histories(self) -> impl Deref<Target = HashMap<Id, History>> {
        self.signals().histories.read()
    }

    pub fn deleted(self) -> impl Deref<Target = HashMap<Id, DeletedPlayer>> {
        self.signals().deleted.read()
    }

    pub fn previous_photo(self, player: Id) -> Option<Id> {
        self.signals().previous_photos.read().get(&player).copied()
    }

    pub fn clubs(self) -> impl Deref<Target = HashMap<Id, SavedClub>> {
        self.signals().clubs.read()
    }

    /// The club at `#/club`.
    pub fn club(self) -> Option<SavedClub> {
        SavedClub::current(self.clubs().values(), self.settings().club).cloned()
    }

    pub fn matches(self) -> impl Deref<Target = HashMap<Id, SavedMatch>> {
        self.signals().matches.read()
    }

    pub fn saved_match(self, id: Id) -> Option<SavedMatch> {
        self.matches().get(&id).cloned()
    }

    pub fn rivalries(self) -> impl Deref<Target = HashMap<Id, Rivalry>> {
        self.signals().rivalries.read()
    }

    pub fn damage(self) -> Damage {
        self.signals().damage.get()
    }

    /// Whether some record would be gone after a reload.
    pub fn is_losing_data(self) -> bool {
        let signals = self.signals();
        signals.has_unsaved.get() || signals.is_blocked
    }

    pub fn has_unsaved_photos(self) -> bool {
        self.signals().has_unsaved_photos.get()
    }

    pub fn report_unsaved_photo(self) {
        self.signals().has_unsaved_photos.set(true);
    }

    /// A photo's id is in no key, so the store cannot tell that it is taken. A counter keeps this
    /// tab's ids apart even if the random numbers repeat.
    pub fn new_id(self) -> Id {
        let signals = self.signals();
        *signals.ids_given.write_value() += 1;
        let drawn = Id::random(&mut entropy::rng(), clock::now());
        signals.store.read_value().free_id(drawn.derived(signals.ids_given.get_value() << 16))
    }

    /// Empties the bin of what is thirty days old, photos included.
    fn tidy(self) {
        self.change(|store| store.expire_bin(clock::now()));
        self.sweep_photos();
    }

    /// Deletes the photos that no record names.
    pub fn sweep_photos(self) {
        // With the records out of reach, every photo would look unused.
        if self.signals().is_blocked {
            return;
        }
        spawn_local(async move {
            if let Ok(stored) = photos::ids().await {
                _ = photos::remove(self.read(|store| store.unused_photos(stored))).await;
            }
        });
    }
}
