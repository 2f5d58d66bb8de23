//! The commands of shoot-outs and duels.

mod duels;
mod shootouts;

pub use self::duels::{begin_duel, play_in_duel, receive_duel};
pub use self::shootouts::{accept_shootout, aim_in_shootout, deal_shootout, meet_keeper};
use super::records::{SavedDuel, SavedShootout};
use crate::features::people::records::{PeopleQueries, Person};
use crate::storage::{Record, Records, Store};

/// Removes the shoot-outs and the duels of the people who have been removed.
pub fn remove_expired(store: &Store) {
    // An unreadable person record must not be mistaken for a removed person.
    if store.keys::<Person>().len() != store.people().len() {
        return;
    }
    for saved in store.table::<SavedShootout>().iter().filter(|saved| store.has_left(saved.owner)) {
        store.remove::<SavedShootout>(saved.key());
    }
    for saved in store.table::<SavedDuel>().iter().filter(|saved| store.has_left(saved.owner)) {
        store.remove::<SavedDuel>(saved.key());
    }
}
