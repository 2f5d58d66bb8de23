//! The creator's handle on one draft.

use crate::browser::{entropy, locale};
use crate::route::Route;
use crate::rules::player::{Draft, Draw, Field, Problem, Step};
use crate::save::{Id, Look, SavedDraft, Setting};
use crate::ui::prelude::*;
use crate::ui::widgets::{Refusal, Typed};

#[derive(Clone, Copy)]
pub struct Editor {
    pub app: App,
    saved: Memo<SavedDraft>,
}

impl Editor {
    /// Opens the draft in hand. A new one is saved from its first change, before its budget shows.
    pub fn open(app: App) -> Self {
        let in_hand =
            app.store().pointer(Setting::Creator).and_then(|id| app.store().workpiece(id));
        let first = in_hand.unwrap_or_else(|| SavedDraft {
            id: app.new_id(),
            draft: Draft::new(Draw::random(&mut entropy::rng())),
            look: Look::default(),
        });
        let saved = memo(move || app.store().workpiece(first.id).unwrap_or_else(|| first.clone()));
        Self { app, saved }
    }

    pub fn id(self) -> Id {
        self.saved.read_untracked().id
    }

    pub fn draft(self) -> Draft {
        self.saved.read().draft.clone()
    }

    pub fn look(self) -> Look {
        self.saved.read().look
    }

    /// Changes the draft as it is stored now, since another tab may have changed it too.
    pub(super) fn change(self, change: &mut dyn FnMut(&mut Draft)) {
        let store = self.app.save();
        let shown = self.saved.get_untracked();
        let mut saved = store.workpiece(shown.id).unwrap_or(shown);
        change(&mut saved.draft);
        store.point(Setting::Creator, Some(saved.id));
        store.put_draft(saved);
        self.app.clear_refusal();
    }

    pub fn typed(self, field: Field) -> Typed {
        Typed::new(
            move || self.draft().text(field),
            move |typed| self.edit(Some(field), &|draft| draft.set(field, typed.clone())),
        )
    }

    /// Whether the draft holds changes to a player who is in the squad.
    pub fn is_an_edit(self) -> bool {
        self.app.store().player(self.id()).is_some()
    }

    /// Confirms a step and goes to `aim` or, if something before it must be redone, to the next step.
    pub fn confirm(self, step: Step, aim: Step) -> Result<(), Refusal> {
        let mut confirmed = Ok(());
        self.change(&mut |draft| {
            draft.set(Field::Name, locale::normalize_name(&draft.text(Field::Name)));
            confirmed = draft.confirm(step);
        });
        confirmed.map_err(|problem| Refusal {
            field: match problem {
                Problem::Name(_) => Field::Name.key(),
                Problem::Number(field, _) => field.key(),
                Problem::Group(..) => "",
            },
            message: self.app.text().problem(problem),
        })?;
        let next = if aim <= self.draft().furthest_step() { aim } else { step.next() };
        self.app.go(Route::Player(Some(next)));
        Ok(())
    }

    /// Drops the draft, after asking if there is any work in it.
    pub fn abandon(self) {
        let (app, id, t) = (self.app, self.id(), self.app.text());
        let is_an_edit = self.is_an_edit();
        let drop_it = move || {
            app.save().remove_draft(id);
            app.sweep_photos();
            if is_an_edit { app.restart_at(Route::Player(None)) } else { start_new_player(app) }
        };
        match (app.store().draft(id), is_an_edit) {
            (None, _) => drop_it(),
            (Some(_), true) => app.ask(t.discard_changes_question, t.discard_changes, drop_it),
            (Some(_), false) => app.ask(t.start_over_question, t.start_over, drop_it),
        }
    }
}

pub fn start_new_player(app: App) {
    app.save().point(Setting::Creator, None);
    let first_step = Route::Player(Some(Step::Identity));
    if matches!(app.route(), Route::Player(_)) {
        app.restart_at(first_step);
    } else {
        app.go(first_step);
    }
}

/// Opens a saved player in the creator. Any other draft waits on the home screen.
pub fn edit_player(app: App, id: Id, step: Step) {
    app.save().point(Setting::Creator, Some(id));
    app.go(Route::Player(Some(step)));
}
