//! What the user removed, and can bring back for thirty days.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::{SavedDraft, SavedPlayer};
use crate::storage::{AsRecord, Id, Now, Record};

const DAY_SECONDS: u32 = 86_400;
pub const BIN_DAYS: u32 = 30;

/// Days left, rounded up, before something removed at `removed` (in seconds) is gone for good.
pub fn days_left(removed: u32, now: Now) -> u32 {
    let age = now.seconds.saturating_sub(removed);
    (BIN_DAYS * DAY_SECONDS).saturating_sub(age).div_ceil(DAY_SECONDS)
}

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct DeletedPlayer {
    /// When the player was deleted, in seconds.
    pub removed: u32,
    #[serde_as(as = "AsRecord")]
    pub player: SavedPlayer,
    /// The changes to the player that were not saved yet.
    #[serde_as(as = "Option<AsRecord>")]
    pub draft: Option<SavedDraft>,
}

impl Record for DeletedPlayer {
    const KIND: &'static str = "deleted";
    type Key = Id;

    fn key(&self) -> Id {
        self.player.id
    }
}

/// The photos that a player had before.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct PreviousPhotos {
    #[serde(rename = "id", skip_serializing)]
    pub player: Id,
    /// When `photo` was replaced, in seconds.
    pub removed: u32,
    /// The photo that is restored first.
    pub photo: Id,
    /// The other photos, each with the time it was replaced. The last in the list is restored next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<(u32, Id)>,
}

impl Record for PreviousPhotos {
    const KIND: &'static str = "previous-photo";
    type Key = Id;

    fn key(&self) -> Id {
        self.player
    }
}
