//! The commands that change saved players.

use super::drafts::forget_edits;
use super::put_draft;
use crate::features::player::records::{
    DeletedPlayer, Look, PlayerQueries, SavedDraft, SavedPlayer,
};
use crate::rules::player::Player;
use crate::storage::{Id, Now, Store};

/// Changes the look of a player, and of any draft of changes to them.
pub fn restyle(store: &Store, id: Id, now: Now, change: impl FnOnce(&mut Look)) {
    let Some(saved) = store.player(id) else { return };
    let player = saved.player.clone();
    let mut look = saved.look.clone();
    change(&mut look);
    store.put(&saved.edited(player, look.clone(), now.seconds));
    if let Some(draft) = store.draft(id) {
        put_draft(store, &SavedDraft { look, ..draft });
    }
}

/// Changes a player from outside the creator. Their photo stays.
pub fn update_player(store: &Store, id: Id, player: Player, look: Look, now: Now) {
    let Some(saved) = store.player(id) else { return };
    let look = Look { photo: saved.look.photo, ..look };
    replace_player(store, &saved.edited(player, look, now.seconds));
}

/// Stores a later version of a player. Their unsaved changes carry over to it.
pub fn replace_player(store: &Store, later: &SavedPlayer) {
    let Some(before) = store.player(later.id) else { return };
    store.put(later);
    if later.player != before.player {
        forget_edits(store, later.id);
    }
    if let Some(mut open) = store.draft(later.id) {
        open.draft.rebase(&before.player, &later.player);
        put_draft(store, &SavedDraft { look: later.look.clone(), ..open });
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
