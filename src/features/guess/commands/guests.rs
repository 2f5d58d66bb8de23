//! The games of a host's guests, who play in turn on the host's phone.

use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GuessQueries, SavedGame};
use crate::features::people::records::{GameOwner, Owned};
use crate::rules::name::Name;
use crate::storage::{CRC_32, Id, Now, Store};

/// Derives a guest's id from their typed name, so that the same name cannot play a secret twice.
pub fn guest_id(game: Id, name: &Name) -> Id {
    game.derived(CRC_32.checksum(name.as_str().to_lowercase().as_bytes()))
}

/// Deletes a guest's finished game, since its screen would show the secret to the next guest.
pub fn dismiss_guest(store: &Store, id: Id) {
    if store.game_of(GameOwner::Guest, id).is_some_and(|saved| saved.game.is_over()) {
        drop_guest(store, id);
    }
}

/// Deletes a guest's game without adding it to the ranking.
pub fn drop_guest(store: &Store, id: Id) {
    store.remove::<SavedGame>(Owned { owner: GameOwner::Guest, key: id });
}

pub fn rank_guest(store: &Store, saved: &SavedGame, now: Now) {
    if saved.game.is_over()
        && let Some(mut ranking) = store.ranking(saved.id)
    {
        let sender = saved.guest.unwrap_or_else(|| guest_id(saved.id, &saved.name));
        ranking.receive(&Challenge::of(saved, Some(sender)), now.seconds);
        store.put(&ranking);
    }
}
