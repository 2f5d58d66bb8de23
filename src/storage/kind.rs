//! Records whose kind is known only once they are read, as in a backup.

use std::any::Any;
use std::fmt;

use serde_json::Value;

use super::record::kind_and_id;
use super::{
    Id, Import, Now, Record, RecordError, Setting, SettingText, Store, bad, read_record,
    record_text, storage_key,
};

/// One line in a feature's list of what it stores.
#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    /// Settings share one kind, and each has a line of its own.
    setting: Option<&'static str>,
    is_exported: bool,
    read: fn(&Value) -> Result<Box<dyn ErasedRecord>, RecordError>,
    pub(super) prepare_import: fn(&Store, &mut Import),
}

impl Kind {
    pub const fn of<R: Record>() -> Self {
        Self {
            name: R::KIND,
            setting: None,
            is_exported: true,
            read: |json| Ok(Box::new(read_record::<R>(json)?)),
            prepare_import: R::prepare_import,
        }
    }

    pub const fn setting<T>(setting: Setting<T>) -> Self {
        Self { setting: Some(setting.name()), ..Self::of::<SettingText>() }
    }

    /// For a setting that stays on its phone.
    pub const fn not_exported(self) -> Self {
        Self { is_exported: false, ..self }
    }
}

/// A checked record of any kind.
pub struct AnyRecord {
    record: Box<dyn ErasedRecord>,
    is_exported: bool,
    /// The place of its kind in the list, which is the order of an import.
    pub(super) rank: usize,
}

impl AnyRecord {
    pub fn read(kinds: &[Kind], json: &Value) -> Result<Self, RecordError> {
        let (name, id) = kind_and_id(json)?;
        let is_its = |kind: &Kind| kind.name == name && kind.setting.is_none_or(|it| it == id);
        let unknown = || bad(if name == SettingText::KIND { "id" } else { "kind" });
        let rank = kinds.iter().position(is_its).ok_or_else(unknown)?;
        Ok(Self { record: (kinds[rank].read)(json)?, is_exported: kinds[rank].is_exported, rank })
    }

    pub fn downcast<R: Record>(&self) -> Option<&R> {
        (self.record.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn key(&self) -> String {
        self.record.storage_key()
    }

    pub fn text(&self) -> String {
        self.record.text()
    }

    pub fn version(&self) -> u32 {
        self.record.lowest_version()
    }

    pub fn is_exported(&self) -> bool {
        self.is_exported && self.record.travels()
    }

    pub fn photo(&self) -> Option<Id> {
        self.record.photo_id()
    }

    pub fn expire(&self, store: &Store, now: Now) {
        self.record.remove_if_old(store, now);
    }

    pub(super) fn import(&self, store: &Store, import: &mut Import) {
        self.record.merge_into(store, import);
    }
}

impl fmt::Debug for AnyRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl PartialEq for AnyRecord {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

/// What [`Record`] offers, in a form that can stand behind `dyn`.
trait ErasedRecord: Any {
    fn storage_key(&self) -> String;
    fn text(&self) -> String;
    fn lowest_version(&self) -> u32;
    fn travels(&self) -> bool;
    fn photo_id(&self) -> Option<Id>;
    fn remove_if_old(&self, store: &Store, now: Now);
    fn merge_into(&self, store: &Store, import: &mut Import);
}

impl<R: Record> ErasedRecord for R {
    fn storage_key(&self) -> String {
        storage_key(R::KIND, &self.key())
    }

    fn text(&self) -> String {
        record_text(self)
    }

    fn lowest_version(&self) -> u32 {
        self.version()
    }

    fn travels(&self) -> bool {
        self.is_exported()
    }

    fn photo_id(&self) -> Option<Id> {
        self.photo()
    }

    fn remove_if_old(&self, store: &Store, now: Now) {
        self.expire(store, now);
    }

    fn merge_into(&self, store: &Store, import: &mut Import) {
        self.import(store, import);
    }
}
