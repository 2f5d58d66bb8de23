//! Deleting and restoring a player. A photo is kept as long as a record refers to it, so it is
//! deleted only when its player is deleted for good.

use super::photos::change_previous_photos;
use super::{free_player_id, put_draft, update_player};
use crate::features::player::records::{
    DeletedPlayer, Look, PlayerQueries, PreviousPhotos, SavedDraft, SavedHistory, SavedPlayer,
    days_left,
};
use crate::rules::player::Player;
use crate::storage::{Id, Now, Records, Store};

/// Moves a player and their unsaved changes to the bin.
pub fn delete_player(store: &Store, id: Id, now: Now) {
    let Some(player) = store.player(id) else { return };
    let draft = store.get::<SavedDraft>(id);
    let deleted = DeletedPlayer { player, draft, removed: now.seconds };
    let holds_more = |earlier: &DeletedPlayer| {
        earlier.player != deleted.player
            || (earlier.draft.is_some() && earlier.draft != deleted.draft)
    };
    // An import may have added a player who is also in the bin. Keep both versions.
    if let Some(earlier) = store.deleted_player(id).filter(holds_more) {
        store.put(&earlier.with_id(free_player_id(store, id)));
    }
    store.put(&deleted);
    store.remove::<SavedPlayer>(id);
    store.remove::<SavedDraft>(id);
    store.remove::<SavedHistory>(id);
}

/// Keeps in the bin a version of a player that is about to be replaced.
pub fn bin_version(store: &Store, saved: &SavedPlayer, now: Now) {
    let player = saved.as_twin(free_player_id(store, saved.id));
    store.put(&DeletedPlayer { player, draft: None, removed: now.seconds });
}

/// Replaces a card with the version in a link, which may be older. The card goes to the bin.
pub fn replace_from_link(store: &Store, id: Id, player: Player, look: Look, now: Now) {
    let Some(saved) = store.player(id) else { return };
    bin_version(store, &saved, now);
    update_player(store, id, player, look, now);
}

/// Restores a player. If their id has been taken since, they come back as a twin with a new id.
pub fn restore_player(store: &Store, id: Id) {
    let Some(mut deleted) = store.deleted_player(id) else { return };
    if store.open_draft(id).is_some() {
        deleted = deleted.with_id(free_player_id(store, id));
    }
    store.put(&deleted.player);
    store.remove::<DeletedPlayer>(id);
    if let Some(draft) = deleted.draft {
        put_draft(store, &SavedDraft { id: deleted.player.id, ..draft });
    }
}

pub fn delete_for_good(store: &Store, id: Id) {
    store.remove::<DeletedPlayer>(id);
    if store.player(id).is_none() {
        store.remove::<PreviousPhotos>(id);
    }
}

/// Removes the deleted players and the previous photos whose thirty days are over.
pub fn remove_expired(store: &Store, now: Now) {
    for deleted in store.table::<DeletedPlayer>().iter() {
        if days_left(deleted.removed, now) == 0 {
            delete_for_good(store, deleted.player.id);
        }
    }
    for player in store.keys::<PreviousPhotos>() {
        change_previous_photos(store, player, |photos| {
            photos.retain(|(removed, _)| days_left(*removed, now) > 0);
        });
    }
}

impl DeletedPlayer {
    fn with_id(self, id: Id) -> Self {
        let draft = self.draft.map(|draft| SavedDraft { id, ..draft });
        Self { player: self.player.as_twin(id), draft, ..self }
    }
}
