//! The creator's commands. A draft is stored only while it holds work that no saved player has, and
//! only [`save_draft`] turns that work into a saved player.

use crate::features::player::records::{
    CURRENT_DRAFT, PlayerQueries, SavedDraft, SavedHistory, SavedPlayer,
};
use crate::rules::player::{Draft, Edit, Field, History, Step, StepError};
use crate::storage::{Id, Now, Store, record_text};

pub fn put_draft(store: &Store, draft: &SavedDraft) {
    let is_unchanged = |saved| record_text(&SavedDraft::of(&saved)) == record_text(draft);
    if store.player(draft.id).is_some_and(is_unchanged) {
        store.remove::<SavedDraft>(draft.id);
    } else {
        store.put(draft);
    }
}

/// Changes the latest stored draft, since another tab may have changed it too. `blank` is used for
/// a new player, who has no stored draft before the first change.
fn change_draft<T>(store: &Store, blank: &SavedDraft, change: impl FnOnce(&mut Draft) -> T) -> T {
    let mut saved = store.open_draft(blank.id).unwrap_or_else(|| blank.clone());
    let answer = change(&mut saved.draft);
    store.set(CURRENT_DRAFT, Some(saved.id));
    put_draft(store, &saved);
    answer
}

/// Applies an undoable change made on `step`. `field` is `None` if it affects several fields.
pub fn edit_draft(
    store: &Store,
    blank: &SavedDraft,
    step: Step,
    field: Option<Field>,
    now: Now,
    change: &dyn Fn(&mut Draft),
) {
    let mut history = store.history(blank.id);
    let changes = change_draft(store, blank, |draft| {
        let before = draft.clone();
        change(draft);
        history.keep_own_figures(&before, draft);
        Edit::changes_between(&before, draft)
    });
    history.record(Edit { step, field, seconds: now.seconds, changes });
    put_history(store, blank.id, history);
}

/// Undoes the last edit, and returns the step on which it was made.
pub fn undo_edit(store: &Store, id: Id) -> Option<Step> {
    let mut saved = store.open_draft(id)?;
    let mut history = store.history(id);
    let step = history.undo(&mut saved.draft)?;
    put_draft(store, &saved);
    put_history(store, id, history);
    Some(step)
}

/// Puts back the points that a style or an even split replaced.
pub fn bring_back_points(store: &Store, id: Id) {
    let (Some(mut saved), mut history) = (store.open_draft(id), store.history(id)) else { return };
    history.bring_back_points(&mut saved.draft);
    put_draft(store, &saved);
    put_history(store, id, history);
}

/// Confirms `steps` in order, and stops at the first invalid step. `normalize` puts the typed name
/// in NFC, which only the browser can do.
pub fn confirm_steps(
    store: &Store,
    blank: &SavedDraft,
    steps: &[Step],
    normalize: fn(&str) -> String,
) -> Result<(), StepError> {
    change_draft(store, blank, |draft| {
        draft.set(Field::Name, normalize(&draft.text(Field::Name)));
        steps.iter().try_for_each(|step| draft.confirm(*step))
    })
}

/// Records that the draft's simulated season has been displayed. When a saved player is edited,
/// their saved season counts as the previous season seen.
pub fn see_season(store: &Store, id: Id) {
    let Some(SavedDraft { draft, .. }) = store.draft(id).filter(|saved| saved.draft.simulated)
    else {
        return;
    };
    let mut history = store.history(id);
    let saved =
        store.player(id).filter(|saved| saved.player.simulated()).map(|saved| saved.player.build());
    history.seasons.latest = history.seasons.latest.or(saved);
    history.seasons.see(draft.build());
    put_history(store, id, history);
}

/// Turns the draft into a saved player. Returns false if a step is still to be done.
pub fn save_draft(store: &Store, id: Id, now: Now) -> bool {
    let Some(SavedDraft { draft, look, .. }) = store.open_draft(id) else { return false };
    let Some(player) = draft.player() else { return false };
    let saved = match store.player(id) {
        Some(saved) => saved.edited(player, look, now.seconds),
        None => SavedPlayer::new(id, player, look, now.seconds),
    };
    store.put(&saved);
    discard_draft(store, id);
    true
}

pub fn discard_draft(store: &Store, id: Id) {
    store.remove::<SavedDraft>(id);
    forget_edits(store, id);
}

/// Clears the undo history, but keeps the typed figures that a saved simulation replaced.
pub(super) fn forget_edits(store: &Store, id: Id) {
    let is_simulated = store.player(id).is_some_and(|saved| saved.player.simulated());
    let own_figures = if is_simulated { store.history(id).own_figures } else { None };
    put_history(store, id, History { own_figures, ..History::default() });
}

fn put_history(store: &Store, id: Id, history: History) {
    if history == History::default() {
        store.remove::<SavedHistory>(id);
    } else {
        store.put(&SavedHistory { draft: id, history });
    }
}
