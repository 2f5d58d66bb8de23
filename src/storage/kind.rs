//! Checking a record whose type is not known in advance, as in a backup.

use serde_json::Value;

use super::record::Header;
use super::{Record, RecordError, Setting, SettingText, read_record, storage_key};

/// An entry in a feature's list of the kinds of record that it stores.
#[derive(Clone, Copy)]
pub struct RecordKind {
    name: &'static str,
    /// The setting's name. All settings share one kind, so each is listed by name.
    setting: Option<&'static str>,
    accepts_id: fn(&str) -> bool,
    is_exported: fn(id: &str) -> bool,
    check: fn(Value) -> Result<(), RecordError>,
}

impl RecordKind {
    pub const fn of<R: Record>() -> Self {
        Self {
            name: R::KIND,
            setting: None,
            accepts_id: |id| id.parse::<R::Key>().is_ok(),
            is_exported: |_| true,
            check: |json| read_record::<R>(json).map(drop),
        }
    }

    pub const fn setting<T>(setting: Setting<T>) -> Self {
        Self { setting: Some(setting.name()), ..Self::of::<SettingText>() }
    }

    /// Leaves records of this kind out of backups.
    pub const fn not_exported(self) -> Self {
        self.exported_if(|_| false)
    }

    pub const fn exported_if(self, is_exported: fn(id: &str) -> bool) -> Self {
        Self { is_exported, ..self }
    }
}

/// What is known of a record that has passed [`check_record`].
#[derive(Debug, PartialEq, Eq)]
pub struct CheckedRecord {
    pub key: String,
    pub is_exported: bool,
}

pub fn check_record(kinds: &[RecordKind], json: Value) -> Result<CheckedRecord, RecordError> {
    let Header { kind: name, id, .. } = Header::read(&json)?;
    if kinds.iter().all(|kind| kind.name != name) {
        return Err(RecordError::field("kind"));
    }
    let accepts = |kind: &&RecordKind| {
        kind.name == name
            && (kind.accepts_id)(id)
            && kind.setting.is_none_or(|setting| setting == id)
    };
    let kind = kinds.iter().find(accepts).ok_or_else(|| RecordError::field("id"))?;
    let checked =
        CheckedRecord { key: storage_key(name, &id), is_exported: (kind.is_exported)(id) };
    (kind.check)(json)?;
    Ok(checked)
}
