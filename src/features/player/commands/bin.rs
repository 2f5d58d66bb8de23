//! Deleting a player, and bringing them back. A photo stays as long as a record names it, so it
//! goes when its player leaves the bin.

use super::{free_player_id, put_draft};
use crate::features::player::records::{
    DeletedPlayer, PlayerQueries, PreviousPhotos, SavedDraft, SavedHistory, SavedPlayer,
};
use crate::storage::{Id, Now, Records, Store};

/// Moves a player, and any changes to them, to the bin.
pub fn delete_player(store: &Store, id: Id, now: Now) {
    let Some(player) = store.player(id) else { return };
    let draft = store.get::<SavedDraft>(id);
    let deleted = DeletedPlayer { player, draft, removed: now.seconds };
    let holds_more = |earlier: &DeletedPlayer| {
        earlier.player != deleted.player
            || (earlier.draft.is_some() && earlier.draft != deleted.draft)
    };
    // An import may have brought back another version of a player who is still in the bin.
    if let Some(earlier) = store.deleted_player(id).filter(holds_more) {
        store.put(&earlier.with_id(free_player_id(store, id)));
    }
    store.put(&deleted);
    store.remove::<SavedPlayer>(id);
    store.remove::<SavedDraft>(id);
    store.remove::<SavedHistory>(id);
}

/// If their id has been taken since, the player comes back beside whoever has it.
pub fn restore_player(store: &Store, id: Id) {
    let Some(mut deleted) = store.deleted_player(id) else { return };
    if store.open_draft(id).is_some() {
        deleted = deleted.with_id(free_player_id(store, id));
    }
    store.put(&deleted.player);
    store.remove::<DeletedPlayer>(id);
    if let Some(draft) = deleted.draft {
        put_draft(store, &draft);
    }
}

pub fn delete_for_good(store: &Store, id: Id) {
    store.remove::<DeletedPlayer>(id);
    if store.player(id).is_none() {
        store.remove::<PreviousPhotos>(id);
    }
}

impl DeletedPlayer {
    fn with_id(self, id: Id) -> Self {
        let draft = self.draft.map(|draft| SavedDraft { id, ..draft });
        Self { player: self.player.as_twin(id), draft, ..self }
    }
}
