//! Support for the players and drafts that earlier versions stored.

use std::collections::HashMap;

use serde_json::Value;

use super::records::{PlayerQueries, SavedDraft, SavedPlayer};
use crate::rules::player::{AGE_BOUNDS, Field};
use crate::storage::{CRC_32, RecordError, Store, VERSION, record_text};

/// Versions 1 and 2 allowed only the exercise's ages, so any other age means a damaged record.
pub fn check_age(json: &mut Value, version: u64) -> Result<(), RecordError> {
    let age = json["age"].as_u64().and_then(|age| u16::try_from(age).ok());
    if version < 3 && age.is_none_or(|age| AGE_BOUNDS.check(age).is_err()) {
        return Err(RecordError::field("age"));
    }
    Ok(())
}

/// A checksum of the text that versions 1 and 2 wrote for a draft. The id of a draft that is
/// imported beside another is derived from this checksum, so it must never change.
pub fn draft_checksum(saved: &SavedDraft) -> u32 {
    let has_total = saved.draft.draw.is_chosen() || saved.draft.typed(Field::Total).is_some();
    let version = if has_total || saved.look.has_extras() { "2" } else { "1" };
    CRC_32.checksum(record_text(saved).replacen(&VERSION.to_string(), version, 1).as_bytes())
}

/// Marks as twins the players that version 2 kept twice. They share their first ancestor.
pub fn mark_twins(store: &Store) {
    let squad = store.players();
    let mut originals = HashMap::new();
    for saved in squad.iter().filter(|saved| saved.twin_of.is_none()) {
        let Some(first_version) = saved.ancestors.first() else { continue };
        let original = *originals.entry(first_version).or_insert(saved.id);
        if original != saved.id {
            store.put(&SavedPlayer { twin_of: Some(original), ..saved.clone() });
        }
    }
}
