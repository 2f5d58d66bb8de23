//! What the user removed, and can bring back for thirty days.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::merge_deleted;
use super::{DraftJson, PlayerJson, SavedDraft, SavedPlayer};
use crate::features::player::commands::delete_for_good;
use crate::storage::{
    Envelope, Id, Import, Now, Record, RecordError, Store, bad, deserialize, envelope, read_record,
};

const DAY_SECONDS: u32 = 86_400;
pub const BIN_DAYS: u32 = 30;

/// Whole or begun days until something removed at `removed` (in seconds) is gone for good.
pub fn days_left(removed: u32, now: Now) -> u32 {
    let age = now.seconds.saturating_sub(removed);
    (BIN_DAYS * DAY_SECONDS).saturating_sub(age).div_ceil(DAY_SECONDS)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedPlayer {
    pub player: SavedPlayer,
    /// The changes to them that were not saved yet.
    pub draft: Option<SavedDraft>,
    /// In seconds.
    pub removed: u32,
}

/// `P` and `D` are whole records, each with its own version.
#[derive(Deserialize, Serialize)]
pub struct DeletedJson<P, D> {
    removed: u32,
    player: P,
    draft: Option<D>,
}

impl Record for DeletedPlayer {
    const KIND: &'static str = "deleted";
    type Key = Id;
    type Json = DeletedJson<Envelope<PlayerJson>, Envelope<DraftJson>>;

    fn key(&self) -> Id {
        self.player.id
    }

    fn version(&self) -> u32 {
        self.player.version().max(2)
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: DeletedJson<Value, Value> = deserialize(json)?;
        let player: SavedPlayer = read_record(&fields.player)?;
        match fields.draft.as_ref().map(read_record::<SavedDraft>).transpose()? {
            _ if player.id != id => Err(bad("player")),
            Some(draft) if draft.id != id => Err(bad("draft")),
            draft => Ok(Self { player, draft, removed: fields.removed }),
        }
    }

    fn write(&self) -> Self::Json {
        let (player, draft) = (envelope(&self.player), self.draft.as_ref().map(envelope));
        DeletedJson { removed: self.removed, player, draft }
    }

    fn photo(&self) -> Option<Id> {
        self.player.look.photo
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_deleted(store, import, self);
    }

    fn expire(&self, store: &Store, now: Now) {
        if days_left(self.removed, now) == 0 {
            delete_for_good(store, self.key());
        }
    }
}
