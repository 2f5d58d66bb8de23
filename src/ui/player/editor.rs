//! The creator's handle on its draft.

use crate::browser::{entropy, locale};
use crate::route::Route;
use crate::rules::player::{Draft, Draw, Field, Problem, Step};
use crate::ui::prelude::*;
use crate::ui::widgets::{Refusal, Typed};

#[derive(Clone, Copy)]
pub struct Editor {
    pub app: App,
    pub draft: Signal<Draft>,
}

impl Editor {
    pub fn open(app: App) -> Self {
        let blank = Draft::new(Draw::random(&mut entropy::rng()));
        Self { app, draft: Signal::derive(move || app.draft.get().unwrap_or(blank.clone())) }
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let mut draft = self.draft.get_untracked();
        let result = change(&mut draft);
        self.app.draft.set(Some(draft));
        result
    }

    pub fn typed(self, field: Field) -> Typed {
        Typed::new(
            move || self.draft.read().text(field),
            move |typed| self.change(|draft| draft.set(field, typed)),
        )
    }

    /// Confirms a step and goes to the next.
    pub fn confirm(self, step: Step) -> Result<(), Refusal> {
        let confirmed = self.change(|draft| {
            draft.set(Field::Name, locale::normalize_name(&draft.text(Field::Name)));
            draft.confirm(step)
        });
        let next = confirmed.map_err(|problem| Refusal {
            field: match problem {
                Problem::Name(_) => Field::Name.key(),
                Problem::Number(field, _) => field.key(),
                Problem::Group(..) => "",
            },
            message: self.app.text().problem(problem),
        })?;
        self.app.go(Route::Player(Some(next)));
        Ok(())
    }

    pub fn start_over(self) {
        self.app.draft.set(None);
        self.app.restart_at(Route::Player(Some(Step::Identity)));
    }
}
