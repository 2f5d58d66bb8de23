//! The draft that the creator shows, and the commands that change it.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::{clock, entropy, locale};
use crate::context::{Router, Saves, use_router, use_saves};
use crate::features::player::commands::{
    bring_back_points, confirm_steps, discard_draft, edit_draft, save_draft, see_season, undo_edit,
};
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::{Look, PlayerQueries, SavedDraft, SavedPlayer};
use crate::features::player::sweep_photos;
use crate::features::player::text::{PlayerText, use_text};
use crate::route::Route;
use crate::rules::player::{Draft, Draw, Field, Group, Position, Step, StepError};
use crate::storage::{Id, Records};
use crate::widgets::{FormState, Refusal};

#[derive(Clone, Copy)]
pub struct Editor {
    pub id: Id,
    pub draft: Memo<Draft>,
    pub look: Memo<Look>,
    /// The error state of the current step's form. Any edit clears it.
    pub form: FormState,
    /// The draw for a new player. It is saved with the first change, before it is shown.
    draw: Draw,
    position: Option<Position>,
    saves: Saves,
    router: Router,
    t: &'static PlayerText,
}

impl Editor {
    /// Opens the draft or player of the current history entry, or else a blank draft.
    pub fn open() -> Self {
        let saves = use_saves();
        let id = use_workshop().work().id;
        let draw = Draw::random(&mut entropy::rng());
        let position = use_workshop().blank_position(id);
        let open = move || saves.open_draft(id).unwrap_or_else(|| blank(id, draw, position));
        Self {
            id,
            draft: Memo::new(move |_| open().draft),
            look: Memo::new(move |_| open().look),
            form: FormState::default(),
            draw,
            position,
            saves,
            router: use_router(),
            t: use_text(),
        }
    }

    /// Whether the draft holds changes to a player who is in the squad.
    pub fn is_an_edit(self) -> bool {
        self.saves.has::<SavedPlayer>(self.id)
    }

    pub fn is_stored(self) -> bool {
        self.is_an_edit() || self.saves.has::<SavedDraft>(self.id)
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

    /// Applies a change to several fields, as a single undo step.
    pub fn edit(self, change: impl Fn(&mut Draft)) {
        self.apply(None, &change);
    }

    fn apply(self, field: Option<Field>, change: &dyn Fn(&mut Draft)) {
        let step =
            if let Route::Player(Some(step)) = self.router.route() { step } else { Step::Identity };
        self.saves
            .change(|store| edit_draft(store, &self.blank(), step, field, clock::now(), change));
        self.form.clear();
    }

    pub fn simulate(self) {
        self.edit(Draft::simulate);
        self.saves.change(|store| see_season(store, self.id));
    }

    /// Undoes the last edit and goes to its step, so that the user sees what changed.
    pub fn undo(self) {
        if let Some(step) = self.saves.change(|store| undo_edit(store, self.id)) {
            self.form.clear();
            self.router.go(Route::Player(Some(step)));
        }
    }

    pub fn bring_back_points(self) {
        self.saves.change(|store| bring_back_points(store, self.id));
        self.form.clear();
    }

    /// Confirms a step and goes to the next.
    pub fn confirm(self, step: Step) -> Result<(), Refusal> {
        self.confirm_in_place(&[step])?;
        self.router.go(Route::Player(Some(step.next())));
        Ok(())
    }

    /// Confirms a step, makes the draft the saved player and goes to the sheet.
    pub fn save(self, step: Step) -> Result<(), Refusal> {
        self.confirm_in_place(&[step])?;
        if !self.saves.change(|store| save_draft(store, self.id, clock::now())) {
            return Err(Refusal { field: None, message: self.t.still_to_do(&self.draft.read()) });
        }
        self.router.go(Route::Player(Some(Step::Sheet)));
        Ok(())
    }

    /// Confirms the budget and the four groups as they are.
    pub fn skip_to_season(self) -> Result<(), Refusal> {
        let steps: Vec<_> = [Step::Budget].into_iter().chain(Group::iter().map(Step::of)).collect();
        self.confirm_in_place(&steps)?;
        self.router.go(Route::Player(Some(Step::Season)));
        Ok(())
    }

    fn confirm_in_place(self, steps: &[Step]) -> Result<(), Refusal> {
        // Apply the typed total as an edit, so that undo can bring the drawn total back.
        if steps.contains(&Step::Budget) {
            self.edit(Draft::apply_total);
        }
        let confirmed = self
            .saves
            .change(|store| confirm_steps(store, &self.blank(), steps, locale::normalize_name));
        confirmed.map_err(|error| Refusal {
            field: match error {
                StepError::Name(_) => Some(Field::Name.into_str()),
                StepError::Number(field, _) => Some(field.into_str()),
                StepError::Group(..) => None,
            },
            message: self.t.step_error(error, &self.draft.read()),
        })
    }

    /// Discards the draft, then shows the saved player's sheet, or else a new draft.
    pub fn discard(self) {
        self.saves.change(|store| discard_draft(store, self.id));
        sweep_photos(self.saves);
        self.router.replace(Route::Player(None));
    }

    fn blank(self) -> SavedDraft {
        blank(self.id, self.draw, self.position)
    }
}

fn blank(id: Id, draw: Draw, position: Option<Position>) -> SavedDraft {
    let mut blank = SavedDraft::blank(id, draw);
    blank.draft.position = position.unwrap_or(blank.draft.position);
    blank
}
