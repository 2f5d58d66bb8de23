//! Merges clubs from a backup, or from another tab's lost write, into this phone's clubs.

use super::commands::{add_to_rivalry, put_match, write_card_careers};
use super::migrate::migrate_backup;
use super::records::{
    CURRENT_CLUB, Career, ClubQueries, Continues, OtherCareer, Rivalry, SavedClub, SavedMatch,
};
use crate::features::player::records::days_left;
use crate::storage::{CRC_32, Conflict, LostWrite, Now, Records, Store, record_text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClubReport {
    /// The names of the clubs that were new to this phone.
    pub added: Vec<String>,
    /// The number of clubs that the backup changed, with more progress or a later decision.
    pub merged: usize,
    /// The names of the clubs whose career diverged in the backup, and was set aside.
    pub careers_kept: Vec<String>,
    pub matches: usize,
    /// The number of rivalries that were added or updated.
    pub rivalries: usize,
}

pub fn merge_backup(store: &Store, backup: &Store, now: Now) -> ClubReport {
    let mut report = ClubReport::default();
    migrate_backup(store, backup);
    let clubs = backup.table::<SavedClub>();
    let matches = backup.table::<SavedMatch>();
    if !clubs.is_empty() {
        choose_club_on_show(store, backup);
    }
    for club in clubs.iter() {
        merge_club(store, &Career::of(club.clone(), matches.iter()), now, &mut report);
    }
    for other in backup.table::<OtherCareer>().iter() {
        merge_career(store, &other.career, &mut report);
        write_card_careers(store, other.career.club.id);
    }
    // League matches were merged above, with their club.
    for saved in matches.iter() {
        if saved.replay.away.is_some() || clubs.find(saved.replay.home).is_none() {
            merge_match(store, saved, &mut report);
        }
    }
    for rivalry in backup.table::<Rivalry>().iter() {
        report.rivalries += usize::from(add_to_rivalry(store, rivalry));
    }
    report
}

/// Keeps the current club. If it has played nothing yet, the backup's current club replaces it.
fn choose_club_on_show(store: &Store, backup: &Store) {
    let Some(ours) = store.club() else { return };
    let has_played = !ours.finishes.is_empty()
        || store.table::<SavedMatch>().iter().any(|saved| saved.replay.home == ours.id)
        || !store.rivalries_of(ours.id).is_empty();
    let shown = match backup.club() {
        Some(theirs) if !has_played => theirs.id,
        _ => ours.id,
    };
    store.set(CURRENT_CLUB, Some(shown));
}

/// Adds or merges one club. A club deleted on the other phone is not deleted here.
fn merge_club(store: &Store, career: &Career, now: Now, report: &mut ClubReport) {
    let theirs = &career.club;
    let before = store.get::<SavedClub>(theirs.id);
    if before.is_none() && theirs.removed.is_some_and(|removed| days_left(removed, now) == 0) {
        return;
    }
    let mut merged = before.clone().unwrap_or_else(|| theirs.clone());
    merged.merge_decisions(theirs);
    if theirs.removed.is_none() {
        merged.removed = None;
    }
    store.put(&merged);
    merge_career(store, career, report);
    write_card_careers(store, theirs.id);
    if before.is_none() && theirs.removed.is_none() {
        report.added.push(theirs.badge.name.to_string());
    } else if store.get(theirs.id) != before {
        report.merged += 1;
    }
}

/// A career that continues this phone's career replaces it. A diverging career is set aside.
fn merge_career(store: &Store, theirs: &Career, report: &mut ClubReport) {
    let Some(ours) = Career::current(store, theirs.club.id) else { return };
    let others = store.other_careers(ours.club.id);
    let is_behind = |career: &Career| theirs.leads_to(career) != Continues::No;
    let is_ahead = ours.leads_to(theirs) == Continues::Yes;
    let is_same_story = is_ahead || is_behind(&ours);

    let mut club = ours.club.clone();
    club.growth.share_recruits(&theirs.club.growth);
    if !is_same_story && let Some(other) = others.iter().find(|other| is_behind(&other.career)) {
        let mut other = other.clone();
        other.career.club.growth.merge(&theirs.club.growth);
        store.put(&other);
        store.put(&club);
        return;
    }

    // The incoming career replaces any set-aside career that it continues.
    let mut theirs = theirs.clone();
    for other in others {
        if other.career.leads_to(&theirs) == Continues::Yes {
            theirs.club.growth.merge(&other.career.club.growth);
            store.remove::<OtherCareer>(other.id);
        }
    }
    if is_same_story {
        let progress = |career: &Career| (career.club.finishes.len(), career.played().len());
        if is_ahead && progress(&theirs) > progress(&ours) {
            club = club.with_seasons_of(&theirs.club);
        }
        club.growth.merge(&ours.club.growth);
        club.growth.merge(&theirs.club.growth);
        for saved in &theirs.matches {
            merge_match(store, saved, report);
        }
    } else {
        let other = OtherCareer { id: club.id, career: theirs, is_new: true };
        let id = store.free_id(other.id.derived(CRC_32.checksum(record_text(&other).as_bytes())));
        store.put(&OtherCareer { id, ..other });
        report.careers_kept.push(club.badge.name.to_string());
    }
    store.put(&club);
}

/// Keeps whichever copy of a match is further on. A match finished here never changes.
fn merge_match(store: &Store, theirs: &SavedMatch, report: &mut ClubReport) {
    if store.saved_match(theirs.id()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
        store.put(theirs);
        report.matches += 1;
    }
}

/// Merges back a write that another tab replaced at the same instant.
pub fn recover(store: &Store, write: &LostWrite, _: Now) {
    if let Some(Conflict { stored, lost }) = write.conflict::<SavedMatch>(store) {
        // Taking up another career replaces matches on purpose.
        let set_aside = store.other_careers(lost.replay.home);
        let is_set_aside = set_aside.iter().any(|other| other.career.matches.contains(&lost));
        if lost.is_ahead_of(&stored) && !is_set_aside {
            put_match(store, &lost);
        }
    } else if let Some(Conflict { lost, .. }) = write.conflict::<Rivalry>(store) {
        add_to_rivalry(store, &lost);
    }
}
