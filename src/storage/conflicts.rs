//! Changes that conflict with another tab's. Storage finds them, and the features merge them.

use serde_json::Value;

use super::transaction::Held;
use super::{
    Record, RecordKind, Records, SettingText, Snapshot, Store, check_record, json_of, read_record,
};

/// A write of this tab that another tab has replaced, perhaps without having seen it.
pub struct LostWrite(Value);

/// Two copies of one record.
pub struct Conflict<R> {
    pub stored: R,
    pub lost: R,
}

impl LostWrite {
    /// `None` unless `replaced` is the last text that this tab stored under `key`.
    pub fn find(store: &Store, key: &str, replaced: &str) -> Option<Self> {
        store.storage.is_own_write(key, replaced).then(|| Self(json_of(replaced)))
    }

    /// `None` if the record is of another kind, or has been removed.
    pub fn conflict<R: Record>(&self, store: &Store) -> Option<Conflict<R>> {
        let lost: R = read_record(self.0.clone()).ok()?;
        Some(Conflict { stored: store.get(lost.key())?, lost })
    }
}

/// Takes the refused changes whose records another tab has changed since. Each is returned as a
/// backup for the caller to merge: the records that this tab saw, with the change applied.
pub fn take_outdated_changes(store: &Store, kinds: &[RecordKind]) -> Vec<Snapshot> {
    let outdated = store.storage.take_outdated();
    outdated.into_iter().map(|held| as_backup(store, kinds, held)).collect()
}

fn as_backup(store: &Store, kinds: &[RecordKind], held: Held) -> Snapshot {
    let mut backup = Snapshot::default();
    let mut add_if_exported = |text: &str| match check_record(kinds, json_of(text)) {
        Ok(checked) if checked.is_exported => {
            backup.0.insert(checked.key, text.to_owned());
            true
        }
        _ => false,
    };
    // Only existing keys are looked up, so a record that the other tab deleted stays deleted.
    for key in store.storage.keys() {
        if !held.writes.contains_key(&key)
            && let Some(text) = held.seen.get(&key)
        {
            add_if_exported(text);
        }
    }
    for (key, text) in &held.writes {
        let Some(text) = text else { continue };
        // A merge skips settings and records that are not exported. So write them here, unless the
        // other tab has changed them too.
        let will_be_merged = add_if_exported(text) && !key.starts_with(SettingText::KIND);
        if !will_be_merged && held.replaces.get(key) == Some(&store.storage.get(key)) {
            store.write(key, Some(text.clone()));
        }
    }
    backup
}
