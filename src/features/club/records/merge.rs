//! How an import merges clubs, their careers and their matches.

use super::{
    CURRENT_CLUB, Career, ClubQueries, OtherCareer, SavedClub, SavedMatch, assign_rivalries,
};
use crate::features::club::commands::{migrate_clubs, write_card_careers};
use crate::features::player::records::days_left;
use crate::storage::{CRC_32, Counter, Id, Import, Record, Records, Store, record_text};

/// By name.
pub const CLUBS_ADDED: Counter = Counter("added club");
/// Clubs that were further on, or had a later decision.
pub const CLUBS_MERGED: Counter = Counter(SavedClub::KIND);
/// The clubs, by name, whose season went otherwise in the file.
pub const CAREERS_KEPT: Counter = Counter(OtherCareer::KIND);
pub const MATCHES_MERGED: Counter = Counter(SavedMatch::KIND);

/// The club on show stays, unless it has played nothing yet.
pub(super) fn prepare_clubs(store: &Store, import: &mut Import) {
    if import.theirs::<SavedClub>().next().is_some() {
        migrate_clubs(store);
    }
    let Some(shown) = store.club().filter(|_| import.theirs::<SavedClub>().next().is_some()) else {
        return;
    };
    assign_rivalries(store);
    let has_played = !shown.finishes.is_empty()
        || store.table::<SavedMatch>().iter().any(|saved| saved.replay.home == shown.id)
        || !store.rivalries_of(shown.id).is_empty();
    let theirs = their_club_on_show(import).filter(|_| !has_played);
    store.set(CURRENT_CLUB, theirs.or(Some(shown.id)));
}

pub(super) fn their_club_on_show(import: &Import) -> Option<Id> {
    let chosen = CURRENT_CLUB.value(import.their_setting(CURRENT_CLUB).cloned());
    let clubs =
        || import.theirs::<SavedClub>().filter(|club| club.removed.is_none()).map(|club| club.id);
    chosen.filter(|id| clubs().any(|club| club == *id)).or_else(|| clubs().min())
}

/// Another club comes in beside this phone's own. A deletion on the other phone deletes nothing here.
pub(super) fn merge_club(store: &Store, import: &mut Import, theirs: &SavedClub) {
    let before = store.get::<SavedClub>(theirs.id);
    if before.is_none() && theirs.removed.is_some_and(|removed| days_left(removed, import.now) == 0)
    {
        return;
    }
    let theirs = &theirs.clone().migrated(import.theirs());
    let mut merged = before.clone().unwrap_or_else(|| theirs.clone());
    merged.merge_decisions(theirs);
    merged.removed = merged.removed.filter(|_| theirs.removed.is_some());
    store.put(&merged);
    let career = Career::of(theirs.clone(), import.theirs());
    merge_career(store, import, &career);
    write_card_careers(store, theirs.id);
    if before.is_none() && theirs.removed.is_none() {
        import.report.add_name(CLUBS_ADDED, theirs.badge.name.to_string());
    } else if store.get(theirs.id) != before {
        import.report.add(CLUBS_MERGED, 1);
    }
}

/// A career that goes on from this phone's replaces it. One that went otherwise is set aside.
pub(super) fn merge_career(store: &Store, import: &mut Import, theirs: &Career) {
    let Some(ours) = Career::current(store, theirs.club.id) else { return };
    let is_behind = |career: &Career| theirs.leads_to(career) != Some(false);
    let others = store.other_careers(ours.club.id);
    let is_ahead = ours.leads_to(theirs) == Some(true);
    if is_ahead || is_behind(&ours) {
        let progress = |career: &Career| (career.club.finishes.len(), career.played().len());
        let (further, other) = if is_ahead && progress(theirs) > progress(&ours) {
            (theirs, &ours)
        } else {
            (&ours, theirs)
        };
        let mut club = ours.club.with_seasons_of(&further.club);
        let behind = club.finishes.len().saturating_sub(other.club.finishes.len());
        club.growth.take_in(&other.club.growth, |id| {
            behind == 0 || (behind == 1 && id == other.club.recruit_id())
        });
        store.put(&club);
        for saved in &theirs.matches {
            merge_match(store, import, saved);
        }
    } else if others.iter().any(|other| is_behind(&other.career)) {
        return;
    } else {
        let other = OtherCareer { id: ours.club.id, career: theirs.clone(), is_new: true };
        let id = store.free_id(other.id.derived(CRC_32.checksum(record_text(&other).as_bytes())));
        store.put(&OtherCareer { id, ..other });
        import.report.add_name(CAREERS_KEPT, ours.club.badge.name.to_string());
    }
    for outgrown in others.iter().filter(|other| other.career.leads_to(theirs) == Some(true)) {
        store.remove::<OtherCareer>(outgrown.id);
    }
}

/// The one that is further on stands, so a match that is over here stays as it ended.
pub(super) fn merge_match(store: &Store, import: &mut Import, theirs: &SavedMatch) {
    if store.saved_match(theirs.id()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
        store.put(theirs);
        import.report.add(MATCHES_MERGED, 1);
    }
}
