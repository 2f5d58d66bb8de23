//! What the last import of a roster did, so that it can be undone after a reload.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::features::player::records::{PlayerJson, SavedPlayer, days_left};
use crate::storage::{
    Envelope, Id, Now, Record, RecordError, Setting, Store, deserialize, envelope, parse,
    read_record,
};

/// The total that the last import gave to all its new players, if it gave one.
pub const ONE_TOTAL: Setting<Option<u16>> = Setting::optional("roster-total").since(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastImport {
    pub id: Id,
    /// In seconds.
    pub done: u32,
    /// Each player that it added or updated, with the [`SavedPlayer::fingerprint`] that it left.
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
pub struct LastImportJson<R> {
    done: u32,
    written: Vec<(String, u32)>,
    replaced: Vec<R>,
}

impl Record for LastImport {
    const KIND: &'static str = "last-import";
    type Key = Id;
    type Json = LastImportJson<Envelope<PlayerJson>>;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        self.replaced.iter().map(Record::version).fold(2, u32::max)
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: LastImportJson<Value> = deserialize(json)?;
        let written =
            fields.written.iter().map(|(id, version)| Ok((parse(id, "written")?, *version)));

        Ok(Self {
            id,
            done: fields.done,
            written: written.collect::<Result<_, _>>()?,
            replaced: fields.replaced.iter().map(read_record).collect::<Result<_, _>>()?,
        })
    }

    fn write(&self) -> Self::Json {
        let Self { done, written, replaced, .. } = self;
        LastImportJson {
            done: *done,
            written: written.iter().map(|(id, version)| (id.to_string(), *version)).collect(),
            replaced: replaced.iter().map(envelope).collect(),
        }
    }

    fn is_exported(&self) -> bool {
        false
    }

    fn expire(&self, store: &Store, now: Now) {
        if days_left(self.done, now) == 0 {
            store.remove::<Self>(self.id);
        }
    }
}
