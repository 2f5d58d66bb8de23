//! How an import merges players, the bin and drafts.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::{
    CURRENT_DRAFT, DeletedPlayer, PlayerQueries, SavedDraft, SavedHistory, SavedPlayer, days_left,
};
use crate::features::player::commands::{discard_draft, free_player_id};
use crate::storage::{CRC_32, Counter, Id, Import, Record, Records, Store, record_text};

pub const PLAYERS_ADDED: Counter = Counter(SavedPlayer::KIND);
/// Players replaced by a later edit of the same version.
pub const PLAYERS_UPDATED: Counter = Counter("updated player");
/// Players edited on both phones.
pub const PLAYERS_KEPT_TWICE: Counter = Counter("player kept twice");
pub const PHOTOS_ADDED: Counter = Counter("photo");
pub const DELETED_ADDED: Counter = Counter(DeletedPlayer::KIND);
pub const DRAFTS_ADDED: Counter = Counter(SavedDraft::KIND);

#[derive(Default)]
struct PlayerNotes {
    their_players: HashMap<Id, SavedPlayer>,
    /// Of every version that a player of this phone has or had.
    fingerprints: HashSet<u32>,
    /// The work in this phone's drafts, whatever their ids.
    drafts: RefCell<HashSet<String>>,
}

pub(super) fn prepare_players(store: &Store, import: &mut Import) {
    let mut notes = PlayerNotes {
        their_players: import
            .theirs()
            .map(|saved: &SavedPlayer| (saved.id, saved.clone()))
            .collect(),
        fingerprints: HashSet::new(),
        drafts: RefCell::new(store.drafts().iter().map(work_in).collect()),
    };
    for saved in store.players().iter() {
        notes.fingerprints.insert(saved.fingerprint());
        notes.fingerprints.extend(&saved.ancestors);
    }
    import.keep_notes(notes);
}

pub(super) fn merge_player(store: &Store, import: &mut Import, theirs: &SavedPlayer) {
    let notes = import.notes::<PlayerNotes>();
    if notes.fingerprints.contains(&theirs.fingerprint()) {
        return;
    }
    let id = theirs.id;
    match store.player(id) {
        None => {
            set_draft_aside(store, id);
            store.put(theirs);
            if store
                .deleted_player(id)
                .is_some_and(|ours| ours.player == *theirs && ours.draft.is_none())
            {
                store.remove::<DeletedPlayer>(id);
            }
            import.report.add(PLAYERS_ADDED, 1);
        }
        Some(ours) if ours.player == theirs.player && ours.look == theirs.look => {}
        Some(ours)
            if theirs.ancestors.contains(&ours.fingerprint()) && store.draft(id).is_none() =>
        {
            store.put(theirs);
            store.remove::<SavedHistory>(id);
            import.report.add(PLAYERS_UPDATED, 1);
        }
        Some(_) => {
            store.put(&theirs.as_twin(free_player_id(store, id.derived(theirs.fingerprint()))));
            import.report.add(PLAYERS_KEPT_TWICE, 1);
        }
    }
}

/// A deletion on the other phone deletes nothing here.
pub(super) fn merge_deleted(store: &Store, import: &mut Import, theirs: &DeletedPlayer) {
    let notes = import.notes::<PlayerNotes>();
    let id = theirs.player.id;
    let is_here = store.player(id).is_some()
        || store.deleted_player(id).is_some()
        || notes.fingerprints.contains(&theirs.player.fingerprint());
    if !is_here && days_left(theirs.removed, import.now) > 0 {
        store.put(theirs);
        import.report.add(DELETED_ADDED, 1);
    }
}

/// A draft that would hide other work comes in beside it, under an id of its own.
pub(super) fn merge_draft(store: &Store, import: &mut Import, theirs: &SavedDraft) {
    let notes = import.notes::<PlayerNotes>();
    let work = work_in(theirs);
    let beside = theirs.id.derived(CRC_32.checksum(record_text(theirs).as_bytes()));
    let finished = |id| store.player(id).or_else(|| Some(store.deleted_player(id)?.player));
    let base = notes.their_players.get(&theirs.id);
    // The player that it led to is here: made from it, or saved again since it was begun.
    let is_finished = finished(theirs.id).is_some_and(|ours| match base {
        None => ours.player.build.draw().seed() == theirs.draft.draw.seed(),
        Some(base) => ours.player != base.player && ours.ancestors.contains(&base.fingerprint()),
    });
    if is_finished
        || notes.drafts.borrow().contains(&work)
        || store.draft(beside).is_some()
        || finished(beside).is_some()
    {
        return;
    }
    let is_free = store.draft(theirs.id).is_none()
        && store.player(theirs.id).is_none_or(|ours| Some(&ours) == base);
    let id = if is_free { theirs.id } else { beside };
    store.put(&SavedDraft { id, ..theirs.clone() });
    notes.drafts.borrow_mut().insert(work);
    import.report.add(DRAFTS_ADDED, 1);
}

/// A draft's text, without its id.
fn work_in(saved: &SavedDraft) -> String {
    record_text(&SavedDraft { id: Id::from_bits(0), ..saved.clone() })
}

/// This phone's draft of a player who was finished elsewhere would replace them once completed.
fn set_draft_aside(store: &Store, id: Id) {
    let Some(draft) = store.draft(id) else { return };
    let aside = free_player_id(store, id);
    store.put(&SavedDraft { id: aside, ..draft });
    discard_draft(store, id);
    if store.setting(CURRENT_DRAFT) == Some(id) {
        store.set(CURRENT_DRAFT, Some(aside));
    }
}
