//! Finds the name of a player who has no person record. Version 1 stored names only in games, and a
//! new player still has no record until their first game ends.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::records::{GameOwner, Owned, Person};
use crate::rules::name::Name;
use crate::storage::{CRC_32, Id, Record, Records};

/// The few fields of a game that say who played it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct NamedGame {
    #[serde(skip_serializing)]
    id: Owned<Id>,
    name: Name,
    began: u32,
}

impl Record for NamedGame {
    const KIND: &'static str = "game";
    type Key = Owned<Id>;

    fn key(&self) -> Owned<Id> {
        self.id
    }
}

/// The name under which `owner` began their latest game.
pub fn last_played_as(records: &impl Records, owner: GameOwner) -> Option<Name> {
    let games = records.table::<NamedGame>();
    let theirs = games.iter().filter(|game| game.id.owner == owner);
    let latest = theirs.min_by_key(|game| Reverse(game.began))?;
    Some(latest.name.clone())
}

/// Creates a person from a name alone. The same name and salt always give the same id.
pub fn person_named(name: Name, salt: u32) -> Person {
    let id = Id::from_bits(salt.into()).derived(CRC_32.checksum(name.as_str().as_bytes()));
    Person::new(id, name, true, 0)
}
