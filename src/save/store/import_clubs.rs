//! How an import merges clubs, their matches and their records against friends.

use super::storage::StorageFull;
use super::{ImportReport, Store};
use crate::save::{Key, Record, Rivalry, SavedClub, SavedMatch};

/// Another club comes in beside this phone's own.
pub(super) fn merge_club(
    store: &Store,
    theirs: &SavedClub,
    report: &mut ImportReport,
) -> Result<(), StorageFull> {
    let ours = store.get(Key::Club(theirs.id)).and_then(Record::try_as_club);
    let mut merged = ours.clone().unwrap_or_else(|| theirs.clone());
    merged.merge(theirs);
    if ours.as_ref() != Some(&merged) {
        store.try_put(Record::Club(merged))?;
        report.clubs += 1;
    }
    Ok(())
}

/// The one that is further on stands, so a match that is over here stays as it ended.
pub(super) fn merge_match(
    store: &Store,
    theirs: &SavedMatch,
    report: &mut ImportReport,
) -> Result<(), StorageFull> {
    if store.saved_match(theirs.id()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
        store.try_put(Record::Match(Box::new(theirs.clone())))?;
        report.matches += 1;
    }
    Ok(())
}

pub(super) fn merge_rivalry(
    store: &Store,
    theirs: &Rivalry,
    report: &mut ImportReport,
) -> Result<(), StorageFull> {
    let ours = store.rivalry(theirs.friend.club);
    let mut merged = ours.clone().unwrap_or_else(|| theirs.clone());
    merged.merge(theirs);
    if ours.as_ref() != Some(&merged) {
        store.try_put(Record::Rivalry(Box::new(merged)))?;
        report.rivalries += 1;
    }
    Ok(())
}
