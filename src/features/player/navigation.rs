//! Navigation into the creator and back through its steps. All players share the same addresses.
//!
//! Each browser history entry has a note with the player's id, and whether this is an edit. An
//! address alone never opens a saved player for editing.

use leptos::prelude::*;

use super::commands::see_season;
use super::records::{CURRENT_DRAFT, SavedDraft, SavedPlayer, allowed_step};
use crate::context::{
    Cause, Navigation, Router, Saves, use_feature_context, use_router, use_saves,
};
use crate::route::Route;
use crate::rules::player::{Position, Step};
use crate::storage::{Id, Records};

/// What the creator is working on.
#[derive(Clone, Copy, PartialEq)]
pub struct Work {
    pub id: Id,
    /// Whether the user has asked to edit the saved player with this id.
    pub is_edit: bool,
}

impl Work {
    fn note(self) -> String {
        format!("{} {}", if self.is_edit { "edit" } else { "new" }, self.id)
    }

    fn from_note(note: &str) -> Option<Self> {
        let (kind @ ("edit" | "new"), id) = note.split_once(' ')? else { return None };
        Some(Self { id: id.parse().ok()?, is_edit: kind == "edit" })
    }
}

/// The feature's context, which tracks the player open in this tab's creator.
#[derive(Clone, Copy)]
pub struct Workshop {
    saves: Saves,
    router: Router,
    edit: StoredValue<Option<EditOrigin>>,
    /// What this tab's creator showed last. Another tab may open something else.
    shown: StoredValue<Option<Work>>,
    /// A blank draft that was opened for a position, and that position.
    position: StoredValue<Option<(Id, Position)>>,
}

/// Where the edit of a saved player was begun.
#[derive(Clone)]
pub struct EditOrigin {
    id: Id,
    pub step: Step,
    pub from: Route,
}

pub fn use_workshop() -> Workshop {
    use_feature_context(|| Workshop {
        saves: use_saves(),
        router: use_router(),
        edit: StoredValue::new(None),
        shown: StoredValue::new(None),
        position: StoredValue::new(None),
    })
}

impl Workshop {
    /// Opens the creator on a draft or a saved player. With no `id`, opens a new draft.
    pub fn open(self, id: Option<Id>, step: Option<Step>) {
        let work = match id {
            Some(id) => Work { id, is_edit: self.is_saved(id) },
            None => self.blank(),
        };
        self.open_work(work, step);
    }

    pub fn create_for(self, position: Position) {
        let work = self.blank();
        self.position.set_value(Some((work.id, position)));
        self.open_work(work, Some(Step::Identity));
    }

    fn open_work(self, work: Work, step: Option<Step>) {
        let from = self.router.route();
        let is_another = self.shown.get_value().is_none_or(|shown| shown.id != work.id);
        let replaces_a_player = is_another && matches!(from, Route::Player(_));
        self.edit.set_value(step.map(|step| EditOrigin { id: work.id, step, from }));
        if replaces_a_player {
            self.router.set_note(work.note());
            self.router.replace(Route::Player(step));
        } else {
            self.router.go_with_note(Route::Player(step), work.note());
        }
    }

    /// The work shown by the screen that is being built.
    pub fn work(self) -> Work {
        self.shown.get_value().unwrap_or_else(|| self.blank())
    }

    /// The position that the blank draft `id` starts with.
    pub fn blank_position(self, id: Id) -> Option<Position> {
        self.position.get_value().filter(|(blank, _)| *blank == id).map(|(_, position)| position)
    }

    pub fn edit_origin(self, id: Id) -> Option<EditOrigin> {
        self.edit.get_value().filter(|origin| origin.id == id && self.work().is_edit)
    }

    fn blank(self) -> Work {
        Work { id: self.saves.new_id(), is_edit: false }
    }

    fn is_saved(self, id: Id) -> bool {
        self.saves.has::<SavedPlayer>(id)
    }

    /// Chooses the work for a history entry that has no note yet.
    fn work_for(self, wanted: Option<Step>, from: &Route, cause: Cause) -> Work {
        if let (Route::Player(Some(left)), Some(shown)) = (from, self.shown.get_value()) {
            // From one step to another, this tab stays on its own draft.
            if *left != Step::Sheet {
                return shown;
            }
            // The back arrow on a player's sheet opens their season for editing.
            if wanted == Some(Step::Season) {
                return Work { is_edit: true, ..shown };
            }
        }
        let Some(id) = self.saves.setting(CURRENT_DRAFT) else { return self.blank() };
        let has_draft = self.saves.has::<SavedDraft>(id);
        match (self.is_saved(id), wanted) {
            (false, _) if has_draft => Work { id, is_edit: false },
            // Resume an unfinished edit.
            (true, None | Some(Step::Sheet)) if has_draft => Work { id, is_edit: true },
            (true, None | Some(Step::Sheet)) if cause != Cause::Door => Work { id, is_edit: false },
            _ => self.blank(),
        }
    }

    /// The work of a history entry reached with Back. `None` if the entry has nothing left to show.
    fn work_behind(self, wanted: Option<Step>, from: &Route) -> Option<Work> {
        let work = Work::from_note(&self.router.note())?;
        let is_another = self.shown.get_value().is_some_and(|shown| shown.id != work.id);
        if is_another || *from == Route::Player(wanted) {
            return None;
        }
        if wanted == Some(Step::Sheet) {
            return self.is_saved(work.id).then_some(work);
        }
        if wanted != Some(allowed_step(&self.saves, work.id, wanted)) {
            return None;
        }
        if work.is_edit || !self.is_saved(work.id) {
            return Some(work);
        }
        // Going back from a new player's sheet into the steps edits that player.
        matches!(from, Route::Player(_)).then_some(Work { is_edit: true, ..work })
    }
}

/// Returns the route to show, or `None` to skip this history entry when going back.
pub(super) fn open(Navigation { route, from, cause, saves, .. }: Navigation) -> Option<Route> {
    let Route::Player(wanted) = route else { return Some(route) };
    let workshop = use_workshop();
    let router = workshop.router;
    let work = if cause == Cause::Back {
        match workshop.work_behind(wanted, &from) {
            Some(work) => work,
            // Skipping the first entry would leave the app.
            None => return router.is_at_first_entry().then_some(Route::Home),
        }
    } else {
        Work::from_note(&router.note()).unwrap_or_else(|| workshop.work_for(wanted, &from, cause))
    };
    let is_saved = workshop.is_saved(work.id);
    let is_stored = is_saved || saves.has::<SavedDraft>(work.id);
    workshop.shown.set_value(Some(work));
    router.set_note(work.note());
    saves.set(CURRENT_DRAFT, is_stored.then_some(work.id));

    let step = allowed_step(&saves, work.id, wanted);
    let wants_the_sheet = !work.is_edit || (cause == Cause::Back && wanted == Some(Step::Sheet));
    if is_saved && wants_the_sheet {
        // If the edit is not valid yet, show the saved player's sheet instead.
        let is_valid = allowed_step(&saves, work.id, Some(Step::Sheet)) == Step::Sheet;
        return Some(if is_valid {
            Route::Player(Some(Step::Sheet))
        } else {
            Route::Sheet(work.id)
        });
    }
    if step == Step::Season {
        saves.change(|store| see_season(store, work.id));
    }
    Some(Route::Player(Some(step)))
}
