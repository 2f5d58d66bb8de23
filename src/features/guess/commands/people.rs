//! The people who share this phone. Each has their own games and results.
//!
//! Someone who plays alone has a record too, since their links carry its id. Typing another name
//! changes nothing in it: the screen asks who that is.

use crate::features::guess::records::{
    CURRENT_GAME, GameId, GuessQueries, LAST_NAME_USED, LIAR_TAUGHT, Person, Results, SavedGame,
    TURN, TYPED_GUESS,
};
use crate::rules::name::Name;
use crate::storage::{Id, Now, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("someone on this phone has that name")]
pub struct NameTaken;

/// Gives someone who plays alone their record, before a link or another person needs it.
pub fn introduce(store: &Store, id: Id, now: Now) {
    if let Some(name) = store.known_name().filter(|_| store.people().is_empty()) {
        store.put(&Person::new(id, name, true, now.seconds));
    }
}

/// It is then their turn. On a phone with nobody yet, they are the first person.
pub fn add_person(store: &Store, name: Name, id: Id, now: Now) -> Result<(), NameTaken> {
    if store.owner_name().is_some() {
        introduce(store, id.derived(0), now);
    }
    let people = store.people();
    if people.iter().any(|person| person.is_called(&name)) {
        return Err(NameTaken);
    }
    store.put(&Person::new(id, name, people.is_empty(), now.seconds));
    switch_to(store, id);
    Ok(())
}

pub fn rename_person(store: &Store, id: Id, name: Name, now: Now) -> Result<(), NameTaken> {
    if store.people().iter().any(|other| other.id != id && other.is_called(&name)) {
        return Err(NameTaken);
    }
    if let Some(mut person) = store.person(id) {
        person.rename(name, now.seconds.max(person.named.saturating_add(1)));
        put_person(store, &person);
    }
    Ok(())
}

/// Their games follow a change of name.
pub fn put_person(store: &Store, person: &Person) {
    if store.person(person.id).is_some_and(|stored| stored.name != person.name) {
        for saved in store.games_of(person.owner()) {
            store.put(&SavedGame { name: person.name.clone(), ..saved });
        }
        if person.owner() == store.owner() {
            store.set(LAST_NAME_USED, person.name.to_string());
        }
    }
    store.put(person);
}

/// Removes their games and results with them. The last person stays.
pub fn remove_person(store: &Store, id: Id) {
    let heir = store.people().iter().find(|other| other.id != id).cloned();
    let (Some(person), Some(heir)) = (store.person(id), heir) else { return };
    if person.owner() == store.owner() {
        switch_to(store, heir.id);
    }
    for game in store.keys::<SavedGame>().into_iter().filter(|game| game.owner == person.owner()) {
        store.remove::<SavedGame>(game);
    }
    for month in store.keys::<Results>().into_iter().filter(|month| month.owner == person.owner()) {
        store.remove::<Results>(month);
    }
    store.remove::<Person>(id);
}

/// The settings that belong to one person are worked out from their games.
pub fn switch_to(store: &Store, id: Id) {
    let Some(person) = store.person(id) else { return };
    let (owner, games) = (person.owner(), store.games_of(person.owner()));
    let is_free_play = |id: Id| id.daily().is_none();
    let current = games.iter().find(|saved| is_free_play(saved.id) && saved.rival.is_none());
    store.set(LAST_NAME_USED, person.name.to_string());
    if owner != store.owner() {
        store.set(TURN, owner);
        store
            .set(CURRENT_GAME, current.filter(|saved| !saved.game.is_over()).map(|saved| saved.id));
        store.set(TYPED_GUESS, None);
        store.set(LIAR_TAUGHT, games.iter().any(|saved| saved.game.has_met_the_liar()));
    }
}
