//! Saved players.

use std::collections::HashMap;

use super::put_draft;
use crate::features::player::records::{
    DeletedPlayer, Look, PlayerQueries, PreviousPhotos, RemovedPhoto, SavedDraft, SavedHistory,
    SavedPlayer,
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

/// Gives a player another photo, or none. The one they had joins their previous photos.
pub fn replace_photo(store: &Store, id: Id, photo: Option<Id>, now: Now) {
    let Some(saved) = store.player(id).filter(|saved| saved.look.photo != photo) else { return };
    PreviousPhotos::change(store, id, |previous| {
        let is_coming_back = previous.iter().any(|each| Some(each.photo) == photo);
        previous.retain(|each| Some(each.photo) != photo);
        // Bringing photos back one after another goes round them all.
        let place = if is_coming_back { 0 } else { previous.len() };
        if let Some(had) = saved.look.photo {
            previous.insert(place, RemovedPhoto { photo: had, removed: now.seconds });
        }
    });
    restyle(store, id, now, |look| look.photo = photo);
}

/// Takes back a photo that was just picked: the player gets the one that they `had`.
pub fn cancel_photo(store: &Store, id: Id, had: Option<Id>, now: Now) {
    restyle(store, id, now, |look| look.photo = had);
    PreviousPhotos::change(store, id, |previous| previous.retain(|each| Some(each.photo) != had));
}

/// Links the players whom version 2 kept twice: they were edited from the same first version.
pub fn mark_twins(store: &Store, squad: &[SavedPlayer]) {
    let mut originals = HashMap::new();
    for saved in squad.iter().filter(|saved| saved.twin_of.is_none()) {
        let Some(first_version) = saved.ancestors.first() else { continue };
        let original = *originals.entry(first_version).or_insert(saved.id);
        if original != saved.id
            && let Some(twin) = store.player(saved.id)
        {
            store.put(&SavedPlayer { twin_of: Some(original), ..twin });
        }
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
