//! The people who share this phone. Each has their own games and results.
//!
//! Someone who plays alone has a record too, since their links carry its id. It follows the name
//! that they type, and no screen shows it.

use crate::features::guess::records::{
    CURRENT_GAME, GameId, GuessQueries, LIAR_TAUGHT, Person, Results, SavedGame, TURN, TYPED_GUESS,
    TYPED_NAME,
};
use crate::rules::name::Name;
use crate::storage::{Id, Now, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("someone on this phone has that name")]
pub struct NameTaken;

/// Makes sure that someone who plays alone has a record, under `name`.
pub fn name_lone_player(store: &Store, name: Name, new_id: impl FnOnce() -> Id, now: Now) {
    match &store.people()[..] {
        [] => store.put(&newcomer(name, new_id(), true, now)),
        [alone] if alone.name != name => {
            store.put(&Person { name, named: now.seconds, ..alone.clone() });
        }
        _ => {}
    }
}

/// It is then their turn. On a phone with nobody yet, they are the first person.
pub fn add_person(store: &Store, name: Name, id: Id, now: Now) -> Result<(), NameTaken> {
    let people = store.people();
    if people.iter().any(|person| person.is_called(&name)) {
        return Err(NameTaken);
    }
    store.put(&newcomer(name, id, people.is_empty(), now));
    switch_to(store, id);
    Ok(())
}

pub fn rename_person(store: &Store, id: Id, name: Name, now: Now) -> Result<(), NameTaken> {
    if store.people().iter().any(|other| other.id != id && other.is_called(&name)) {
        return Err(NameTaken);
    }
    if let Some(person) = store.person(id) {
        let owner = person.owner();
        for mut saved in store.games_of(owner) {
            saved.name = name.clone();
            store.put(&saved);
        }
        if owner == store.owner() {
            store.set(TYPED_NAME, name.to_string());
        }
        let named = now.seconds.max(person.named.saturating_add(1));
        store.put(&Person { name, named, ..person });
    }
    Ok(())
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
    store.set(TYPED_NAME, person.name.to_string());
    if owner != store.owner() {
        store.set(TURN, owner);
        store
            .set(CURRENT_GAME, current.filter(|saved| !saved.game.is_over()).map(|saved| saved.id));
        store.set(TYPED_GUESS, None);
        store.set(LIAR_TAUGHT, games.iter().any(|saved| saved.game.has_met_the_liar()));
    }
}

fn newcomer(name: Name, id: Id, is_first: bool, now: Now) -> Person {
    Person { id, is_first, name, named: now.seconds, aliases: Vec::new() }
}
