//! Merges another copy of the records into the store: a backup, or a tab's unsaved changes.

use super::all_kinds;
use crate::features::club::ClubReport;
use crate::features::guess::GuessReport;
use crate::features::people::PeopleReport;
use crate::features::player::PlayerReport;
use crate::features::shot::ShotReport;
use crate::features::{club, guess, player, shot, squad};
use crate::storage::{
    Contents, Now, Record, Records, SettingText, Snapshot, Store, take_outdated_changes,
};

/// What an import has added or changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub people: PeopleReport,
    pub guess: GuessReport,
    pub players: PlayerReport,
    pub shots: ShotReport,
    pub clubs: ClubReport,
    pub settings: usize,
}

/// Merges `records` without losing anything stored. Merging them again changes nothing. With
/// `may_match_names`, a person in the backup may be matched to a person on this phone by name alone.
pub fn merge_records(
    store: &Store,
    records: &Snapshot,
    may_match_names: bool,
    now: Now,
) -> ImportReport {
    // Old clubs are migrated first, so that they do not take in the imported cards.
    club::migrate(store);
    let mut link_copies_updated = 0;
    let backup = with_our_ids(store, records, &mut link_copies_updated);
    let (people, owners) = guess::merge_players(store, &backup, may_match_names, now);
    let mut report = ImportReport {
        people,
        guess: guess::merge_backup(store, &backup, &owners, now),
        players: player::merge_backup(store, &backup, now),
        shots: shot::merge_backup(store, &backup, &owners),
        clubs: club::merge_backup(store, &backup, now),
        settings: merge_settings(store, &backup) + squad::merge_backup(store, &backup),
    };
    report.players.updated += link_copies_updated;
    club::migrate(store);
    report
}

/// Opens a backup, giving its players the ids that they have on this phone. The same player may
/// have different ids on two phones, and two different players may have the same id.
fn with_our_ids(store: &Store, records: &Snapshot, link_copies_updated: &mut usize) -> Store {
    let backup = records.open();
    let mut new_ids = player::match_link_copies(store, &backup, link_copies_updated);
    new_ids.extend(club::match_recruits(store, &backup));
    if new_ids.is_empty() {
        return backup;
    }
    let renamed = records.with_ids(&new_ids).open();
    let is_whole = Contents::read(&renamed, &all_kinds()).exported.0.len() == records.0.len();
    if is_whole { renamed } else { backup }
}

/// Copies the settings that this phone has never set, and returns how many were copied.
fn merge_settings(store: &Store, backup: &Store) -> usize {
    let mut added = 0;
    for setting in backup.table::<SettingText>().iter() {
        if !store.has::<SettingText>(setting.key()) {
            store.put(setting);
            added += 1;
        }
    }
    added
}

/// Merges this tab's unsaved changes to records that another tab has changed since.
pub fn merge_outdated_changes(store: &Store, now: Now) {
    for records in take_outdated_changes(store, &all_kinds()) {
        merge_records(store, &records, true, now);
    }
}
