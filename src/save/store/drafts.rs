//! The creator's commands. A draft is stored only while it holds work that no saved player has, and
//! only [`Store::save_draft`] turns that work into a saved player.

use super::Store;
use crate::rules::player::{Draft, Edit, Field, History, Step, StepError};
use crate::save::{Id, Key, Kind, Now, Record, SavedDraft, SavedPlayer};

impl Store {
    pub fn draft(&self, id: Id) -> Option<SavedDraft> {
        self.get(Key::Draft(id)).and_then(Record::try_as_draft)
    }

    pub fn drafts(&self) -> Vec<SavedDraft> {
        self.all(Kind::Draft).filter_map(Record::try_as_draft).collect()
    }

    /// What the creator works on: the draft, or else the saved player reopened.
    pub fn open_draft(&self, id: Id) -> Option<SavedDraft> {
        self.draft(id).or_else(|| Some(SavedDraft::of(&self.player(id)?)))
    }

    pub fn put_draft(&self, draft: SavedDraft) {
        if self.player(draft.id).is_some_and(|saved| SavedDraft::of(&saved) == draft) {
            self.remove(Key::Draft(draft.id));
        } else {
            self.put(Record::Draft(draft));
        }
    }

    /// Changes the draft as it is stored now, since another tab may have changed it too. `blank`
    /// stands for a new player until its first change.
    fn change_draft<T>(&self, blank: &SavedDraft, change: impl FnOnce(&mut Draft) -> T) -> T {
        let mut saved = self.open_draft(blank.id).unwrap_or_else(|| blank.clone());
        let answer = change(&mut saved.draft);
        self.change_settings(|settings| settings.creator = Some(saved.id));
        self.put_draft(saved);
        answer
    }

    /// A change that can be undone, made on `step` to one `field` or to more.
    pub fn edit_draft(
        &self,
        blank: &SavedDraft,
        step: Step,
        field: Option<Field>,
        now: Now,
        change: &dyn Fn(&mut Draft),
    ) {
        let changes = self.change_draft(blank, |draft| {
            let before = draft.clone();
            change(draft);
            Edit::changes_between(&before, draft)
        });
        let mut history = self.history(blank.id);
        history.record(Edit { step, field, seconds: now.seconds, changes });
        self.put_history(blank.id, history);
    }

    /// Takes back the last edit, and gives the step on which it was made.
    pub fn undo_edit(&self, id: Id) -> Option<Step> {
        let (mut saved, mut history) = (self.open_draft(id)?, self.history(id));
        let step = history.undo(&mut saved.draft)?;
        self.put_draft(saved);
        self.put_history(id, history);
        Some(step)
    }

    /// `normalize` puts the typed name in NFC, which only the browser can do.
    pub fn confirm_step(
        &self,
        blank: &SavedDraft,
        step: Step,
        normalize: fn(&str) -> String,
    ) -> Result<(), StepError> {
        self.change_draft(blank, |draft| {
            draft.set(Field::Name, normalize(&draft.text(Field::Name)));
            draft.confirm(step)
        })
    }

    /// Notes that the draft's simulated season is on show. A saved player's own season counts as
    /// the one seen before their changes.
    pub fn see_season(&self, id: Id) {
        let Some(SavedDraft { draft, .. }) = self.draft(id).filter(|saved| saved.draft.simulated)
        else {
            return;
        };
        let mut history = self.history(id);
        let saved =
            self.player(id).filter(|saved| saved.player.simulated).map(|saved| saved.player.build);
        history.seasons.latest = history.seasons.latest.or(saved);
        history.seasons.see(draft.build());
        self.put_history(id, history);
    }

    /// Turns the draft into a saved player. False if a step is still to be done.
    pub fn save_draft(&self, id: Id, now: Now) -> bool {
        let Some(SavedDraft { draft, look, .. }) = self.open_draft(id) else { return false };
        let Some(player) = draft.player() else { return false };
        let saved = match self.player(id) {
            Some(saved) => saved.edited(player, look, now.seconds),
            None => SavedPlayer::new(id, player, look, now.seconds),
        };
        self.replace(&[Key::Draft(id), Key::Undo(id)], Record::Player(saved));
        true
    }

    /// The history goes with the draft, so that no undo reaches past a save or a discard.
    pub fn discard_draft(&self, id: Id) {
        self.remove(Key::Draft(id));
        self.remove(Key::Undo(id));
    }

    /// The step that the creator shows when an address asks for `wanted`.
    pub fn allowed_step(&self, wanted: Option<Step>) -> Step {
        let Some(open) = self.settings().creator.and_then(|id| self.open_draft(id)) else {
            return Step::Identity;
        };
        // Only a saved player has a sheet, and unsaved changes resume one step short of it.
        let has_sheet =
            self.player(open.id).is_some() && (wanted.is_some() || self.draft(open.id).is_none());
        let last = if has_sheet { Step::Sheet } else { Step::Season };
        wanted.unwrap_or(last).min(last).min(open.draft.furthest_step())
    }

    fn history(&self, id: Id) -> History {
        if let Some(Record::Undo(_, history)) = self.get(Key::Undo(id)) {
            history
        } else {
            History::default()
        }
    }

    fn put_history(&self, id: Id, history: History) {
        if history == History::default() {
            self.remove(Key::Undo(id));
        } else {
            self.put(Record::Undo(id, history));
        }
    }
}
