//! A record is one stored thing, with the same text in storage and in a backup. A damaged record
//! does not affect the others.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::deserialize;
use super::{RecordError, json};

/// The version that this app writes. It reads every earlier one.
pub const VERSION: u32 = 4;

/// A serde type that is stored under a key.
///
/// Storage writes the fields `v`, `kind` and `id` before the type's own. So a type that reads its
/// `id` marks it `#[serde(skip_serializing)]`.
pub trait Record: Serialize + DeserializeOwned + Clone + Debug + PartialEq + 'static {
    /// The first part of the storage key, as in `player:bfd4920dcd`.
    const KIND: &'static str;

    /// The function of the feature's `migrate.rs` that upgrades the JSON of an earlier version.
    const UPGRADE: Option<Upgrade> = None;

    /// The second part of the storage key. It is printed as the record's `id`.
    type Key: Clone + Ord + Display + FromStr;

    fn key(&self) -> Self::Key;
}

pub type Upgrade = fn(json: &mut Value, version: u64) -> Result<(), RecordError>;

/// A record with its version, its kind and its id.
#[derive(Serialize)]
pub(super) struct Envelope<'a, R> {
    v: u32,
    kind: &'static str,
    id: String,
    #[serde(flatten)]
    fields: &'a R,
}

impl<'a, R: Record> Envelope<'a, R> {
    pub fn of(record: &'a R) -> Self {
        Self { v: VERSION, kind: R::KIND, id: record.key().to_string(), fields: record }
    }
}

/// The text that is stored.
pub fn record_text<R: Record>(record: &R) -> String {
    json::to_string(&Envelope::of(record))
}

pub fn read_record<R: Record>(json: Value) -> Result<R, RecordError> {
    let json = upgraded(json, R::KIND, R::UPGRADE)?;
    let object = json.as_object().ok_or_else(|| RecordError::field("v"))?;
    let record: R = deserialize(object)?;
    if json["id"] != record.key().to_string() {
        return Err(RecordError::field("id"));
    }
    Ok(record)
}

fn upgraded(mut json: Value, kind: &str, upgrade: Option<Upgrade>) -> Result<Value, RecordError> {
    let header = Header::read(&json)?;
    if header.kind != kind {
        return Err(RecordError::field("kind"));
    }
    let version = header.version;
    if version < VERSION.into()
        && let Some(upgrade) = upgrade
    {
        upgrade(&mut json, version)?;
    }
    Ok(json)
}

/// The fields that every record has.
pub(super) struct Header<'a> {
    pub version: u64,
    pub kind: &'a str,
    pub id: &'a str,
}

impl<'a> Header<'a> {
    pub fn read(json: &'a Value) -> Result<Self, RecordError> {
        // The version is checked first, since a newer version may have changed any other field.
        let version = match json["v"].as_u64() {
            None | Some(0) => return Err(RecordError::field("v")),
            Some(version) if version > VERSION.into() => return Err(RecordError::Newer),
            Some(version) => version,
        };
        let text = |field| json[field].as_str().ok_or_else(|| RecordError::field(field));
        Ok(Self { version, kind: text("kind")?, id: text("id")? })
    }
}

/// A text that is not JSON gives `null`, which is refused as a record with no version.
pub fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or(Value::Null)
}

/// A record's key in storage, without the app's prefix.
pub fn storage_key(kind: &str, id: &dyn Display) -> String {
    format!("{kind}:{id}")
}
