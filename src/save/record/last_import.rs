//! What the last import of a roster did, so that it can be undone after a reload.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{bad, parse};
use super::{Record, RecordError, RecordJson, SavedPlayer};
use crate::save::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastImport {
    pub id: Id,
    /// In seconds.
    pub done: u32,
    /// Each player that it added or updated, with the [`SavedPlayer::version`] that it left.
    pub written: Vec<(Id, u32)>,
    /// Those that it updated, as they were.
    pub replaced: Vec<SavedPlayer>,
}

impl LastImport {
    pub fn added(&self) -> usize {
        self.written.len().saturating_sub(self.replaced.len())
    }
}

/// `R` is a whole record, with its own version.
#[derive(Deserialize, Serialize)]
pub(super) struct LastImportJson<R> {
    done: u32,
    written: Vec<(String, u32)>,
    replaced: Vec<R>,
}

impl LastImportJson<Value> {
    pub(super) fn check(self, id: Id) -> Result<LastImport, RecordError> {
        let written =
            self.written.iter().map(|(id, version)| Ok((parse(id, "written")?, *version)));
        let player = |json| Record::try_from(json)?.try_as_player().ok_or_else(|| bad("replaced"));
        Ok(LastImport {
            id,
            done: self.done,
            written: written.collect::<Result<_, _>>()?,
            replaced: self.replaced.iter().map(player).collect::<Result<_, _>>()?,
        })
    }
}

impl From<&LastImport> for LastImportJson<RecordJson> {
    fn from(LastImport { done, written, replaced, .. }: &LastImport) -> Self {
        Self {
            done: *done,
            written: written.iter().map(|(id, version)| (id.to_string(), *version)).collect(),
            replaced: replaced
                .iter()
                .map(|saved| (&Record::Player(saved.clone())).into())
                .collect(),
        }
    }
}
