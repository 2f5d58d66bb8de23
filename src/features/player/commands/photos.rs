//! A player's current photo and previous photos.

use super::restyle;
use crate::features::player::records::{PlayerQueries, PreviousPhotos};
use crate::storage::{Id, Now, Records, Store};

/// Gives a player another photo, or none. The old photo joins their previous photos.
pub fn replace_photo(store: &Store, id: Id, photo: Option<Id>, now: Now) {
    let Some(saved) = store.player(id).filter(|saved| saved.look.photo != photo) else { return };
    change_previous_photos(store, id, |previous| {
        let is_coming_back = previous.iter().any(|(_, each)| Some(*each) == photo);
        previous.retain(|(_, each)| Some(*each) != photo);
        // On a restore, the old photo goes last in the queue, so restores cycle through all.
        let index = if is_coming_back { 0 } else { previous.len() };
        if let Some(had) = saved.look.photo {
            previous.insert(index, (now.seconds, had));
        }
    });
    restyle(store, id, now, |look| look.photo = photo);
}

/// Cancels a photo that was just picked, and restores the photo that the player `had`.
pub fn cancel_photo(store: &Store, id: Id, had: Option<Id>, now: Now) {
    restyle(store, id, now, |look| look.photo = had);
    change_previous_photos(store, id, |previous| previous.retain(|(_, each)| Some(*each) != had));
}

/// Changes a player's list of previous photos. The last photo in the list is restored first.
pub(super) fn change_previous_photos(
    store: &Store,
    player: Id,
    change: impl FnOnce(&mut Vec<(u32, Id)>),
) {
    let mut photos = match store.get::<PreviousPhotos>(player) {
        Some(stored) => [stored.earlier, vec![(stored.removed, stored.photo)]].concat(),
        None => Vec::new(),
    };
    change(&mut photos);
    match photos.pop() {
        Some((removed, photo)) => {
            store.put(&PreviousPhotos { player, removed, photo, earlier: photos });
        }
        None => store.remove::<PreviousPhotos>(player),
    }
}
