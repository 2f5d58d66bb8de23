//! What the last import of a roster did, so that it can be undone after a reload.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use crate::features::player::records::SavedPlayer;
use crate::storage::{AsRecord, Id, Record, Setting};

/// The total that the last import gave to all its new players, if it gave one.
pub const ONE_TOTAL: Setting<Option<u16>> = Setting::optional("roster-total");

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct LastImport {
    #[serde(skip_serializing)]
    pub id: Id,
    /// In seconds.
    pub done: u32,
    /// Each player that it added or updated, with the [`SavedPlayer::fingerprint`] that it left.
    pub written: Vec<(Id, u32)>,
    /// The players that it updated, as they were before.
    #[serde_as(as = "Vec<AsRecord>")]
    pub replaced: Vec<SavedPlayer>,
    /// Those of them that it took out of the bin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restored: Vec<Id>,
}

impl LastImport {
    pub fn added(&self) -> usize {
        self.written.len().saturating_sub(self.replaced.len())
    }
}

impl Record for LastImport {
    const KIND: &'static str = "last-import";
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}
