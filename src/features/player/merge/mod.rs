//! Merges a backup's players, bin and drafts into this phone's.

mod link_copies;

use std::collections::HashSet;

use super::commands::{discard_draft, free_player_id, replace_player};
use super::migrate::draft_checksum;
use super::records::{
    CURRENT_DRAFT, CardCareers, DeletedPlayer, PlayerQueries, SavedDraft, SavedPlayer, days_left,
};
use crate::storage::{Id, Now, Records, Store, record_text};

pub use self::link_copies::match_link_copies;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerReport {
    pub added: usize,
    /// Players who were replaced by a later edit of the same version.
    pub updated: usize,
    /// Players who were edited on both phones.
    pub kept_twice: usize,
    pub photos: usize,
    pub deleted: usize,
    pub drafts: usize,
}

pub fn merge_backup(store: &Store, backup: &Store, now: Now) -> PlayerReport {
    let mut report = PlayerReport::default();
    let mut known_versions = HashSet::new();
    for saved in store.players().iter() {
        known_versions.insert(saved.fingerprint());
        known_versions.extend(&saved.ancestors);
    }
    let mut known_work: HashSet<String> = store.drafts().iter().map(work_in).collect();

    let their_players = backup.players();
    for theirs in their_players.iter() {
        if !known_versions.contains(&theirs.fingerprint()) {
            merge_player(store, theirs, &mut report);
        }
    }
    // A deletion on the other phone deletes nothing here.
    for theirs in backup.table::<DeletedPlayer>().iter() {
        let is_here = store.has::<SavedPlayer>(theirs.player.id)
            || store.has::<DeletedPlayer>(theirs.player.id)
            || known_versions.contains(&theirs.player.fingerprint());
        if !is_here && days_left(theirs.removed, now) > 0 {
            store.put(theirs);
            report.deleted += 1;
        }
    }
    for theirs in backup.drafts().iter() {
        let work = work_in(theirs);
        if !known_work.contains(&work) && merge_draft(store, theirs, their_players.find(theirs.id))
        {
            known_work.insert(work);
            report.drafts += 1;
        }
    }
    // Keep the copy that is further on; never add the two. A club stored here rewrites it later.
    for theirs in backup.table::<CardCareers>().iter() {
        let ours = store.get::<CardCareers>(theirs.club);
        if ours.is_none_or(|ours| theirs.progress() > ours.progress()) {
            store.put(theirs);
        }
    }
    report
}

fn merge_player(store: &Store, theirs: &SavedPlayer, report: &mut PlayerReport) {
    let id = theirs.id;
    match store.player(id) {
        None => {
            set_draft_aside(store, theirs);
            store.put(theirs);
            if store
                .deleted_player(id)
                .is_some_and(|ours| ours.player == *theirs && ours.draft.is_none())
            {
                store.remove::<DeletedPlayer>(id);
            }
            report.added += 1;
        }
        Some(ours) if ours.player == theirs.player && ours.look == theirs.look => {}
        Some(ours) if theirs.ancestors.contains(&ours.fingerprint()) => {
            replace_player(store, theirs);
            report.updated += 1;
        }
        Some(_) => {
            store.put(&theirs.as_twin(free_player_id(store, id.derived(theirs.fingerprint()))));
            report.kept_twice += 1;
        }
    }
}

/// Returns whether the draft was added. `base` is the backup's player that the draft edits. A draft
/// that would overwrite other work is added under a new id.
fn merge_draft(store: &Store, theirs: &SavedDraft, base: Option<&SavedPlayer>) -> bool {
    let other_id = theirs.id.derived(draft_checksum(theirs));
    let finished = |id| store.player(id).or_else(|| Some(store.deleted_player(id)?.player));
    // Skip a draft whose player was already made from it, or was edited here since it began.
    let is_finished = finished(theirs.id).is_some_and(|ours| match base {
        None => ours.player.build().draw().seed() == theirs.draft.draw.seed(),
        Some(base) => ours.player != base.player && ours.ancestors.contains(&base.fingerprint()),
    });
    if is_finished || store.draft(other_id).is_some() || finished(other_id).is_some() {
        return false;
    }
    let is_free = store.draft(theirs.id).is_none()
        && store.player(theirs.id).is_none_or(|ours| Some(&ours) == base);
    let id = if is_free { theirs.id } else { other_id };
    store.put(&SavedDraft { id, ..theirs.clone() });
    true
}

/// A draft's text, without its id.
fn work_in(saved: &SavedDraft) -> String {
    record_text(&SavedDraft { id: Id::from_bits(0), ..saved.clone() })
}

/// Moves a draft to a new id, so that saving it cannot overwrite the imported `finished` player.
fn set_draft_aside(store: &Store, finished: &SavedPlayer) {
    let id = finished.id;
    let Some(draft) = store.draft(id) else { return };
    if draft.draft.preview().as_ref() == Some(&finished.player) {
        return discard_draft(store, id);
    }
    let aside = free_player_id(store, id);
    store.put(&SavedDraft { id: aside, ..draft });
    discard_draft(store, id);
    if store.setting(CURRENT_DRAFT) == Some(id) {
        store.set(CURRENT_DRAFT, Some(aside));
    }
}
