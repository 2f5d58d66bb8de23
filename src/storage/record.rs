//! A record per thing, the same in storage and in a backup. One damaged record costs no other.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;

use super::{Counter, Id, Import, Now, RecordError, Records, Store, bad, json, parse};

/// The highest version that this app reads.
pub const VERSION: u32 = 3;

/// A kind of thing that is stored. The type is a checked value: whatever comes in goes through
/// [`Record::read`], and so through the rules.
pub trait Record: Clone + Debug + PartialEq + 'static {
    /// As in the key `player:bfd4920dcd`.
    const KIND: &'static str;

    /// What tells two records of the kind apart. It prints as the record's `id`.
    type Key: Clone + Ord + Display + FromStr;

    /// The fields that follow `v`, `kind` and `id`, in their released order.
    type Json: Serialize;

    fn key(&self) -> Self::Key;

    /// The lowest version that can hold the record, so that an older app reads all that it can.
    fn version(&self) -> u32;

    fn read(key: Self::Key, json: &Value) -> Result<Self, RecordError>;

    fn write(&self) -> Self::Json;

    /// Whether it goes into a backup.
    fn is_exported(&self) -> bool {
        true
    }

    /// The photo that goes into a backup with it.
    fn photo(&self) -> Option<Id> {
        None
    }

    /// Called once for the kind, before an import merges any record.
    fn prepare_import(_store: &Store, _import: &mut Import) {}

    /// Takes in this copy from a backup. Nothing that is stored may be lost, and a second time must
    /// change nothing. By default, a record that is never exported is never imported either.
    fn import(&self, store: &Store, import: &mut Import) {
        if self.is_exported() && !store.has::<Self>(self.key()) {
            store.put(self);
            import.report.add(Counter(Self::KIND), 1);
        }
    }

    /// Two tabs that write at the same instant each start from the same old value, and one write is
    /// `lost`. This merges it back in. Merging twice must change nothing, so that the tabs fall silent.
    fn recover(self, _lost: Self, _store: &Store, _now: Now) {}

    /// Removes the record if its time is up.
    fn expire(&self, _store: &Store, _now: Now) {}
}

/// A whole record, as serde writes it.
#[derive(Serialize)]
pub struct Envelope<Json> {
    v: u32,
    kind: &'static str,
    id: String,
    #[serde(flatten)]
    fields: Json,
}

pub fn envelope<R: Record>(record: &R) -> Envelope<R::Json> {
    let id = record.key().to_string();
    Envelope { v: record.version(), kind: R::KIND, id, fields: record.write() }
}

/// The text that is stored.
pub fn record_text<R: Record>(record: &R) -> String {
    json::to_string(&envelope(record))
}

pub fn read_record<R: Record>(json: &Value) -> Result<R, RecordError> {
    match kind_and_id(json)? {
        (kind, id) if kind == R::KIND => R::read(parse(id, "id")?, json),
        _ => Err(bad("kind")),
    }
}

pub(super) fn kind_and_id(json: &Value) -> Result<(&str, &str), RecordError> {
    // First, since a newer version may have changed any other field.
    match json["v"].as_u64() {
        None | Some(0) => return Err(bad("v")),
        Some(version) if version > VERSION.into() => return Err(RecordError::Newer),
        Some(_) => {}
    }
    let text = |field| json[field].as_str().ok_or_else(|| bad(field));
    Ok((text("kind")?, text("id")?))
}

/// Text that is no JSON is `null`, and so lacks the first field of any record.
pub fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or(Value::Null)
}

/// As it is written after the app's prefix.
pub fn storage_key(kind: &str, id: &dyn Display) -> String {
    format!("{kind}:{id}")
}
