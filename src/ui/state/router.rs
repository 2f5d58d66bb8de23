//! The address on show. Routes live after the `#`, which `leptos_router` does not support.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_interval_fn::use_interval_fn;

use super::clock::Clock;
use super::{Dialog, Saves, arrival};
use crate::browser::history;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::player::Step;
use crate::save::Id;

#[derive(Clone, Copy)]
pub struct Router {
    visit: RwSignal<Visit>,
    trail: StoredValue<Trail>,
    saves: Saves,
    clock: Clock,
    dialog: Dialog,
}

/// One stay at an address. The screen is built anew for each.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub route: Route,
    began: Day,
    serial: u32,
}

/// How the player got here.
#[derive(Default)]
struct Trail {
    /// The place in the history of the entry on show.
    place: u32,
    /// The creator's entries before this place were about another player.
    creator_since: u32,
    edit: Option<EditOrigin>,
}

/// Where the edit of a saved player was begun.
#[derive(Clone)]
pub struct EditOrigin {
    id: Id,
    pub step: Step,
    pub from: Route,
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub(super) fn new(saves: Saves, clock: Clock, dialog: Dialog) -> Self {
        let visit = RwSignal::new(Visit { route: Route::Home, began: Day::EPOCH, serial: 0 });
        let trail =
            StoredValue::new(Trail { place: history::place().unwrap_or(0), ..Trail::default() });
        let router = Self { visit, trail, saves, clock, dialog };
        history::take_over_scrolling();
        router.replace(address());
        _ = use_event_listener(window(), ev::popstate, move |_| router.follow_history());
        use_interval_fn(move || router.follow_clock(), 1000);
        router
    }

    pub fn visit(self) -> Visit {
        self.visit.get()
    }

    /// The route on show, for a command to read. It is not tracked.
    pub fn route(self) -> Route {
        self.visit.read_untracked().route.clone()
    }

    /// Goes to `route`, with an entry in the history.
    pub fn go(self, route: Route) {
        if route != self.route() {
            self.trail.write_value().place += 1;
            history::push(&route.href(), self.place());
            self.replace(route);
        }
    }

    /// Starts a new visit to `route`, in place of the current entry.
    pub fn replace(self, route: Route) {
        let now = self.clock.tick();
        let route = self.saves.change(|store| arrival::arrive(store, route, now));
        history::replace(&route.href(), self.place());
        self.dialog.dismiss();
        self.visit
            .update(|visit| *visit = Visit { route, began: now.day, serial: visit.serial + 1 });
    }

    /// Opens the creator on a draft or a saved player or, with no `id`, on a new one.
    pub fn open_creator(self, id: Option<Id>, step: Option<Step>) {
        let from = self.route();
        let is_another = id.is_none() || id != self.saves.settings().creator;
        self.saves.change_settings(|settings| settings.creator = id);
        if is_another && matches!(from, Route::Player(_)) {
            self.replace(Route::Player(step));
        } else {
            self.go(Route::Player(step));
        }
        let mut trail = self.trail.write_value();
        trail.edit = id.zip(step).map(|(id, step)| EditOrigin { id, step, from });
        if is_another {
            trail.creator_since = trail.place;
        }
    }

    pub fn edit_origin(self, id: Id) -> Option<EditOrigin> {
        self.trail.read_value().edit.clone().filter(|origin| origin.id == id)
    }

    fn place(self) -> u32 {
        self.trail.read_value().place
    }

    /// Follows a link, Back or Forward.
    fn follow_history(self) {
        let (left, place) = (self.place(), history::place().unwrap_or(self.place() + 1));
        self.trail.write_value().place = place;
        let route = if place < left { self.route_going_back(address()) } else { Some(address()) };
        match route {
            None => history::back(),
            Some(route) if route == self.route() => history::replace(&route.href(), place),
            Some(route) => self.replace(route),
        }
    }

    /// `None` skips an entry of the creator that has nothing to show any more.
    fn route_going_back(self, route: Route) -> Option<Route> {
        let Route::Player(step) = route else { return Some(route) };
        let is_this_player = self.place() >= self.trail.read_value().creator_since;
        let is_allowed = step == Some(self.saves.change(|store| store.allowed_step(step)));
        let edited =
            self.saves.settings().creator.filter(|id| self.saves.players().contains_key(id));
        match edited {
            // The sheet stays within reach of an edit that is not valid yet.
            Some(id) if is_this_player && step == Some(Step::Sheet) && !is_allowed => {
                Some(Route::Sheet(id))
            }
            _ if is_this_player && is_allowed && route != self.route() => Some(route),
            // Skipping the first entry would leave the app.
            _ => (self.place() == 0).then_some(Route::Home),
        }
    }

    /// At midnight a daily puzzle that has begun moves to its own address, and `#/daily` to the
    /// new day.
    fn follow_clock(self) {
        let (now, Visit { route, began, .. }) = (self.clock.tick(), self.visit.get_untracked());
        if route == Route::Daily(None) && began != now.day {
            let has_begun = self.saves.daily_game(began).is_some_and(|game| game.has_begun(now));
            self.replace(Route::Daily(has_begun.then_some(began)));
        }
    }
}

/// An unknown address leads home.
fn address() -> Route {
    Route::parse(&history::hash()).unwrap_or(Route::Home)
}
