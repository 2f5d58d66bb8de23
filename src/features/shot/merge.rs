//! Merges shoot-outs and duels from a backup or from another tab into this phone's records.

use super::records::{SavedDuel, SavedShootout};
use crate::features::people::merge::Owners;
use crate::features::people::records::PeopleQueries;
use crate::storage::{Conflict, LostWrite, Now, Record, Records, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShotReport {
    pub shootouts: usize,
    pub duels: usize,
}

/// A shoot-out or a duel that is finished here is kept. Otherwise the more advanced copy wins.
pub fn merge_backup(store: &Store, backup: &Store, owners: &Owners) -> ShotReport {
    let mut report = ShotReport::default();
    for saved in
        backup.table::<SavedShootout>().iter().filter(|saved| !backup.has_left(saved.owner))
    {
        let theirs = SavedShootout { owner: owners.here(saved.owner, store), ..saved.clone() };
        if store.get::<SavedShootout>(theirs.key()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
            store.put(&theirs);
            report.shootouts += 1;
        }
    }
    for saved in backup.table::<SavedDuel>().iter().filter(|saved| !backup.has_left(saved.owner)) {
        let theirs = SavedDuel { owner: owners.here(saved.owner, store), ..saved.clone() };
        if store.get::<SavedDuel>(theirs.key()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
            store.put(&theirs);
            report.duels += 1;
        }
    }
    report
}

/// Merges back a write that another tab overwrote at the same instant.
pub fn recover(store: &Store, write: &LostWrite, _: Now) {
    if let Some(Conflict { stored, lost }) = write.conflict::<SavedShootout>(store)
        && lost.is_ahead_of(&stored)
    {
        store.put(&lost);
    }
    if let Some(Conflict { stored, lost }) = write.conflict::<SavedDuel>(store)
        && lost.is_ahead_of(&stored)
    {
        store.put(&lost);
    }
}
