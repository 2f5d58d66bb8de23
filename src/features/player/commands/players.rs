//! Saved players.

use super::put_draft;
use crate::features::player::records::{
    DeletedPlayer, Look, PlayerQueries, PreviousPhoto, SavedDraft, SavedHistory, SavedPlayer,
};
use crate::rules::player::Player;
use crate::storage::{Id, Now, Store};

/// Changes the look of a player, and of any draft of changes to them.
pub fn restyle(store: &Store, id: Id, now: Now, change: impl FnOnce(&mut Look)) {
    let Some(saved) = store.player(id) else { return };
    let (player, mut look) = (saved.player.clone(), saved.look.clone());
    change(&mut look);
    store.put(&saved.edited(player, look.clone(), now.seconds));
    if let Some(draft) = store.draft(id) {
        put_draft(store, &SavedDraft { look, ..draft });
    }
}

/// Replaces a player from outside the creator. Their photo and unsaved changes stay.
pub fn update_player(store: &Store, id: Id, player: Player, look: Look, now: Now) {
    let Some(saved) = store.player(id) else { return };
    let (before, look) = (saved.player.clone(), Look { photo: saved.look.photo, ..look });
    store.put(&saved.edited(player.clone(), look.clone(), now.seconds));
    if player != before {
        store.remove::<SavedHistory>(id);
    }
    if let Some(mut open) = store.draft(id) {
        open.draft.rebase(&before, &player);
        put_draft(store, &SavedDraft { look, ..open });
    }
}

/// Gives a player another photo, or none. The one they had stays as their previous photo.
pub fn replace_photo(store: &Store, id: Id, photo: Option<Id>, now: Now) {
    let Some(saved) = store.player(id).filter(|saved| saved.look.photo != photo) else { return };
    if let Some(had) = saved.look.photo {
        store.put(&PreviousPhoto { player: id, photo: had, removed: now.seconds });
    } else if store.previous_photo(id) == photo {
        store.remove::<PreviousPhoto>(id);
    }
    restyle(store, id, now, |look| look.photo = photo);
}

/// Takes back a photo that was just picked: the player gets the photo and the `previous` one
/// that they `had`.
pub fn cancel_photo(store: &Store, id: Id, had: Option<Id>, previous: Option<Id>, now: Now) {
    restyle(store, id, now, |look| look.photo = had);
    match previous {
        Some(photo) => store.put(&PreviousPhoto { player: id, photo, removed: now.seconds }),
        None => store.remove::<PreviousPhoto>(id),
    }
}

/// `wanted`, or the next id after it that no player, draft or deleted player has.
pub fn free_player_id(store: &Store, wanted: Id) -> Id {
    wanted.first_free(&|id| {
        store.is_taken::<SavedPlayer>(id)
            || store.is_taken::<SavedDraft>(id)
            || store.is_taken::<DeletedPlayer>(id)
    })
}
