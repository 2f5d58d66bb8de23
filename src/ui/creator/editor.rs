//! The draft that the creator shows, and the commands that change it.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::{clock, entropy, locale};
use crate::route::Route;
use crate::rules::player::{Draft, Draw, Field, Group, Step, StepError};
use crate::save::{Id, Look, SavedDraft};
use crate::text::Text;
use crate::ui::state::{Router, Saves, screen_memo, use_router, use_saves, use_text};
use crate::ui::widgets::{FormState, Refusal};

#[derive(Clone, Copy)]
pub struct Editor {
    pub id: Id,
    pub draft: Memo<Draft>,
    pub look: Memo<Look>,
    /// The refusal of the step on show, which any edit clears.
    pub form: FormState,
    /// The budget of a new player. It is saved with the first change, before it is shown.
    draw: Draw,
    saves: Saves,
    router: Router,
    t: &'static Text,
}

impl Editor {
    /// Opens the current draft or player, or else a blank one.
    pub fn open() -> Self {
        let saves = use_saves();
        let stored = move |id| saves.draft(id).or_else(|| Some(SavedDraft::of(&saves.player(id)?)));
        let current = untrack(|| saves.settings().creator.filter(|id| stored(*id).is_some()));
        let (id, draw) =
            (current.unwrap_or_else(|| saves.new_id()), Draw::random(&mut entropy::rng()));
        let router = use_router();
        router.show_draft(id);
        let open = move || stored(id).unwrap_or_else(|| SavedDraft::blank(id, draw));
        Self {
            id,
            draft: screen_memo(move || open().draft),
            look: screen_memo(move || open().look),
            form: FormState::default(),
            draw,
            saves,
            router,
            t: use_text(),
        }
    }

    /// Whether the draft holds changes to a player who is in the squad.
    pub fn is_an_edit(self) -> bool {
        self.saves.players().contains_key(&self.id)
    }

    pub fn is_stored(self) -> bool {
        self.is_an_edit() || self.saves.drafts().contains_key(&self.id)
    }

    /// What a text field shows.
    pub fn text(self, field: Field) -> Memo<String> {
        Memo::new(move |_| self.draft.read().text(field))
    }

    pub fn setter(self, field: Field) -> Callback<String> {
        Callback::new(move |typed: String| {
            self.apply(Some(field), &|draft| draft.set(field, typed.clone()));
        })
    }

    /// A change to more than one field, which one undo takes back.
    pub fn edit(self, change: impl Fn(&mut Draft)) {
        self.apply(None, &change);
    }

    fn apply(self, field: Option<Field>, change: &dyn Fn(&mut Draft)) {
        let step =
            if let Route::Player(Some(step)) = self.router.route() { step } else { Step::Identity };
        self.saves
            .change(|store| store.edit_draft(&self.blank(), step, field, clock::now(), change));
        self.form.clear();
    }

    pub fn simulate(self) {
        self.edit(Draft::simulate);
        self.saves.change(|store| store.see_season(self.id));
    }

    /// Goes back to the step of the edit, so that the player sees what changed.
    pub fn undo(self) {
        if let Some(step) = self.saves.change(|store| store.undo_edit(self.id)) {
            self.form.clear();
            self.router.go(Route::Player(Some(step)));
        }
    }

    /// Confirms a step and goes to the next. With `save`, a draft that is complete becomes the
    /// saved player and goes to the sheet.
    pub fn confirm(self, step: Step, save: bool) -> Result<(), Refusal> {
        self.confirm_in_place(step)?;
        let is_saved = save && self.saves.change(|store| store.save_draft(self.id, clock::now()));
        self.router.go(Route::Player(Some(if is_saved { Step::Sheet } else { step.next() })));
        Ok(())
    }

    /// Confirms the budget and the four groups as they are.
    pub fn skip_to_season(self) -> Result<(), Refusal> {
        self.confirm_in_place(Step::Budget)?;
        Group::iter().try_for_each(|group| self.confirm_in_place(Step::of(group)))?;
        self.router.go(Route::Player(Some(Step::Season)));
        Ok(())
    }

    fn confirm_in_place(self, step: Step) -> Result<(), Refusal> {
        // As an edit, so that undo can bring the drawn total back.
        if step == Step::Budget {
            self.edit(Draft::apply_total);
        }
        let confirmed = self
            .saves
            .change(|store| store.confirm_step(&self.blank(), step, locale::normalize_name));
        confirmed.map_err(|error| Refusal {
            field: match error {
                StepError::Name(_) => Some(Field::Name.into_str()),
                StepError::Number(field, _) => Some(field.into_str()),
                StepError::Group(..) => None,
            },
            message: self.t.step_error(error, &self.draft.read()),
        })
    }

    /// Leads to the sheet of a saved player, or else to a new draft.
    pub fn discard(self) {
        self.saves.change(|store| store.discard_draft(self.id));
        self.saves.sweep_photos();
        self.router.replace(Route::Player(None));
    }

    fn blank(self) -> SavedDraft {
        SavedDraft::blank(self.id, self.draw)
    }
}
