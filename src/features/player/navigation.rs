//! The ways into the creator and back through its steps, which all share a few addresses.

use leptos::prelude::*;

use super::commands::see_season;
use super::records::{CURRENT_DRAFT, SavedDraft, SavedPlayer, allowed_step};
use crate::context::{Arrival, Router, Saves, Way, use_feature_context, use_router, use_saves};
use crate::route::Route;
use crate::rules::player::{Position, Step};
use crate::storage::{Id, Records};

/// The feature's context: which player this tab's creator is about.
#[derive(Clone, Copy)]
pub struct Workshop {
    saves: Saves,
    router: Router,
    edit: StoredValue<Option<EditOrigin>>,
    /// The draft on show in this tab. Another tab may open another one.
    shown: StoredValue<Option<Id>>,
    /// The position that a blank draft starts with.
    position: StoredValue<Option<Position>>,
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
        position: StoredValue::default(),
    })
}

impl Workshop {
    /// Opens the creator on a draft or a saved player or, with no `id`, on a new one.
    pub fn open(self, id: Option<Id>, step: Option<Step>) {
        self.open_at(id, step, None);
    }

    pub fn create_for(self, position: Position) {
        self.open_at(None, Some(Step::Identity), Some(position));
    }

    pub fn blank_position(self) -> Option<Position> {
        self.position.get_value()
    }

    fn open_at(self, id: Option<Id>, step: Option<Step>, position: Option<Position>) {
        let from = self.router.route();
        let is_another = id.is_none() || id != self.saves.setting(CURRENT_DRAFT);
        self.turn_to(id);
        self.position.set_value(position);
        if is_another && matches!(from, Route::Player(_)) {
            self.router.replace(Route::Player(step));
        } else {
            self.router.go(Route::Player(step));
        }
        self.edit.set_value(id.zip(step).map(|(id, step)| EditOrigin { id, step, from }));
        // The creator's earlier entries in the history are about another player.
        if is_another {
            self.router.mark();
        }
    }

    /// Makes sure that the creator is next about a new player: one that is half made, or a blank.
    pub fn leave_saved_player(self) {
        if self.saves.setting(CURRENT_DRAFT).is_some_and(|id| self.saves.has::<SavedPlayer>(id)) {
            self.turn_to(None);
            self.router.mark();
        }
    }

    fn turn_to(self, id: Option<Id>) {
        self.saves.set(CURRENT_DRAFT, id);
        self.shown.set_value(None);
        self.position.set_value(None);
        self.edit.set_value(None);
    }

    /// The creator says which draft it shows.
    pub fn show_draft(self, id: Id) {
        self.shown.set_value(Some(id));
    }

    pub fn edit_origin(self, id: Id) -> Option<EditOrigin> {
        self.edit.get_value().filter(|origin| origin.id == id)
    }

    /// `None` skips an entry of the creator that has nothing to show any more.
    fn going_back(self, step: Option<Step>, from: &Route) -> Option<Route> {
        let (route, is_this_player) = (Route::Player(step), !self.router.is_before_mark());
        let is_allowed = step == Some(allowed_step(&self.saves, step));
        match self.saves.setting(CURRENT_DRAFT).filter(|id| self.saves.has::<SavedPlayer>(*id)) {
            // The sheet stays within reach of an edit that is not valid yet.
            Some(id) if is_this_player && step == Some(Step::Sheet) && !is_allowed => {
                Some(Route::Sheet(id))
            }
            _ if is_this_player && is_allowed && route != *from => Some(route),
            // Skipping the first entry would leave the app.
            _ => self.router.is_at_first_entry().then_some(Route::Home),
        }
    }
}

pub(super) fn arrive(Arrival { route, from, way, saves, .. }: Arrival) -> Option<Route> {
    let Route::Player(wanted) = route else { return Some(route) };
    let workshop = use_workshop();
    // From one step to another, this tab stays on its own draft.
    if let (Route::Player(_), shown @ Some(_)) = (&from, workshop.shown.get_value()) {
        saves.set(CURRENT_DRAFT, shown);
    }
    let is_finished = saves.setting(CURRENT_DRAFT).is_some_and(|id| !saves.has::<SavedDraft>(id));
    if way == Way::Door && is_finished {
        workshop.turn_to(None);
        workshop.router.mark();
    }
    if way == Way::Back {
        let back = workshop.going_back(wanted, &from);
        if back != Some(route) {
            return back;
        }
    }
    let step = allowed_step(&saves, wanted);
    if let (Step::Season, Some(id)) = (step, saves.setting(CURRENT_DRAFT)) {
        saves.change(|store| see_season(store, id));
    }
    Some(Route::Player(Some(step)))
}
