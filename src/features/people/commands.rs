//! Commands that add, rename and remove people, and pass the turn.
//!
//! A lone player has a person record too, since their links carry its id. Typing another name does
//! not change that record: the screen first asks who is playing.

use super::records::{GameOwner, LAST_NAME_USED, PeopleQueries, Person, TURN};
use crate::rules::name::Name;
use crate::storage::{Id, Now, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("someone on this phone has that name")]
pub struct NameTaken;

/// What a command has done to a person.
pub enum PersonChange<'a> {
    Renamed(&'a Person),
    Removed(GameOwner),
    TookTheTurn(GameOwner),
}

/// Updates a person's games after a change. The caller supplies it: this feature knows no games.
pub type OnChange = fn(&Store, PersonChange);

/// Creates the person record of a lone player, before a link or a second person needs it.
pub fn introduce(store: &Store, id: Id, now: Now) {
    if store.people().is_empty()
        && let Some(name) = store.known_name()
    {
        store.put(&Person::new(id, name, true, now.seconds));
    }
}

/// Adds a person and gives them the turn.
pub fn add_person(
    store: &Store,
    name: Name,
    id: Id,
    now: Now,
    on_change: OnChange,
) -> Result<(), NameTaken> {
    if store.owner_name().is_some() {
        introduce(store, id.derived(0), now);
    }
    let people = store.people();
    if people.iter().any(|person| person.is_called(&name)) {
        return Err(NameTaken);
    }
    store.put(&Person::new(id, name, people.is_empty(), now.seconds));
    switch_to(store, id, on_change);
    Ok(())
}

pub fn rename_person(
    store: &Store,
    id: Id,
    name: Name,
    now: Now,
    on_change: OnChange,
) -> Result<(), NameTaken> {
    if store.people().iter().any(|other| other.id != id && other.is_called(&name)) {
        return Err(NameTaken);
    }
    if let Some(mut person) = store.person(id) {
        person.rename(name, now.seconds.max(person.named.saturating_add(1)));
        put_person(store, &person, on_change);
    }
    Ok(())
}

pub fn put_person(store: &Store, person: &Person, on_change: OnChange) {
    if store.person(person.id).is_some_and(|stored| stored.name != person.name) {
        on_change(store, PersonChange::Renamed(person));
        if person.owner() == store.owner() {
            store.set(LAST_NAME_USED, person.name.to_string());
        }
    }
    store.put(person);
}

/// Removes a person and their games. The last person on a phone cannot be removed.
pub fn remove_person(store: &Store, id: Id, on_change: OnChange) {
    let Some(person) = store.person(id) else { return };
    let Some(other) = store.people().iter().find(|other| other.id != id).cloned() else { return };
    if person.owner() == store.owner() {
        switch_to(store, other.id, on_change);
    }
    on_change(store, PersonChange::Removed(person.owner()));
    store.remove::<Person>(id);
}

pub fn switch_to(store: &Store, id: Id, on_change: OnChange) {
    let Some(person) = store.person(id) else { return };
    store.set(LAST_NAME_USED, person.name.to_string());
    if person.owner() != store.owner() {
        store.set(TURN, person.owner());
        on_change(store, PersonChange::TookTheTurn(person.owner()));
    }
}
