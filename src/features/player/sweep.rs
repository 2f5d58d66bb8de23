//! Cleans up photos. A photo is kept as long as a record refers to it.

use leptos::task::spawn_local;

use crate::browser::photos;
use crate::context::Saves;
use crate::storage::unused_ids;

/// Deletes the photos that no record refers to.
pub fn sweep_photos(saves: Saves) {
    // If storage is blocked, no record can be read and every photo would look unused.
    if saves.is_blocked() {
        return;
    }
    spawn_local(async move {
        if let Ok(stored) = photos::ids().await {
            _ = photos::remove(saves.read(|store| unused_ids(store, stored))).await;
        }
    });
}
