//! What the user removed, and can bring back for thirty days.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{bad, parse};
use super::{Record, RecordError, RecordJson, SavedDraft, SavedPlayer};
use crate::save::{Id, Now};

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

/// The photo that a player had before the last one was picked or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreviousPhoto {
    pub player: Id,
    pub photo: Id,
    /// In seconds.
    pub removed: u32,
}

/// `R` is a whole record, with its own version.
#[derive(Deserialize, Serialize)]
pub(super) struct DeletedJson<R> {
    removed: u32,
    player: R,
    draft: Option<R>,
}

impl DeletedJson<Value> {
    pub(super) fn check(self, id: Id) -> Result<DeletedPlayer, RecordError> {
        let player = match Record::try_from(&self.player)? {
            Record::Player(player) if player.id == id => player,
            _ => return Err(bad("player")),
        };
        let draft = match self.draft.as_ref().map(Record::try_from).transpose()? {
            None => None,
            Some(Record::Draft(draft)) if draft.id == id => Some(draft),
            Some(_) => return Err(bad("draft")),
        };
        Ok(DeletedPlayer { player, draft, removed: self.removed })
    }
}

impl From<&DeletedPlayer> for DeletedJson<Box<RecordJson>> {
    fn from(DeletedPlayer { player, draft, removed }: &DeletedPlayer) -> Self {
        let nested = |record: Record| Box::new(RecordJson::from(&record));
        Self {
            removed: *removed,
            player: nested(Record::Player(player.clone())),
            draft: draft.clone().map(Record::Draft).map(nested),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct PreviousPhotoJson {
    removed: u32,
    photo: String,
}

impl PreviousPhotoJson {
    pub(super) fn check(self, player: Id) -> Result<PreviousPhoto, RecordError> {
        Ok(PreviousPhoto { player, photo: parse(&self.photo, "photo")?, removed: self.removed })
    }
}

impl From<&PreviousPhoto> for PreviousPhotoJson {
    fn from(previous: &PreviousPhoto) -> Self {
        Self { removed: previous.removed, photo: previous.photo.to_string() }
    }
}
