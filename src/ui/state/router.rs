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
    navigation: StoredValue<Navigation>,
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
struct Navigation {
    /// The index in the history of the entry on show.
    index: u32,
    /// The creator's entries before this index were about another player.
    first_creator_index: u32,
    /// The route of the entry before this one, if a command led from there to here.
    came_from: Option<Route>,
    edit: Option<EditOrigin>,
    /// The draft on show in this tab. Another tab may open another one.
    draft: Option<Id>,
}

impl Navigation {
    /// A new entry replaces all those that came after the current one.
    fn add_entry(&mut self) {
        self.index += 1;
        self.first_creator_index = self.first_creator_index.min(self.index);
    }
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
        let navigation = StoredValue::new(Navigation {
            index: history::index().unwrap_or(0),
            ..Navigation::default()
        });
        let router = Self { visit, navigation, saves, clock, dialog };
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
            self.navigation.write_value().add_entry();
            self.navigation.write_value().came_from = Some(self.route());
            history::push(&route.href(), self.index());
            self.replace(route);
        }
    }

    /// As [`Router::go`], but by going back if that leads there, so that a loop does not pile up.
    pub fn return_to(self, route: Route) {
        if self.navigation.write_value().came_from.take().as_ref() == Some(&route) {
            history::back();
        } else {
            self.go(route);
        }
    }

    /// Goes back to the screen whose command led here. If none did, `route` replaces this one.
    pub fn back_or(self, route: Route) {
        let came_from = self.navigation.write_value().came_from.take();
        if came_from.is_some() { history::back() } else { self.replace(route) }
    }

    /// Starts a new visit to `route`, in place of the current entry.
    pub fn replace(self, route: Route) {
        let now = self.clock.tick();
        self.keep_draft(&route);
        let route = self.saves.change(|store| arrival::arrive(store, route, now));
        history::replace(&route.href(), self.index());
        self.dialog.dismiss();
        self.visit
            .update(|visit| *visit = Visit { route, began: now.day, serial: visit.serial + 1 });
    }

    /// Changes the address, and leaves the screen as it is.
    pub fn amend(self, route: Route) {
        history::replace(&route.href(), self.index());
        self.visit.write_untracked().route = route;
    }

    /// Opens the creator on a draft or a saved player or, with no `id`, on a new one.
    pub fn open_creator(self, id: Option<Id>, step: Option<Step>) {
        let from = self.route();
        let is_another = id.is_none() || id != self.saves.settings().creator;
        self.saves.change_settings(|settings| settings.creator = id);
        self.navigation.write_value().draft = None;
        if is_another && matches!(from, Route::Player(_)) {
            self.replace(Route::Player(step));
        } else {
            self.go(Route::Player(step));
        }
        let mut navigation = self.navigation.write_value();
        navigation.edit = id.zip(step).map(|(id, step)| EditOrigin { id, step, from });
        if is_another {
            navigation.first_creator_index = navigation.index;
        }
    }

    /// The creator says which draft it shows.
    pub fn show_draft(self, id: Id) {
        self.navigation.write_value().draft = Some(id);
    }

    /// From one step to another, this tab stays on its own draft.
    fn keep_draft(self, next: &Route) {
        let shown = self.navigation.read_value().draft;
        if shown.is_some() && matches!((self.route(), next), (Route::Player(_), Route::Player(_))) {
            self.saves.change_settings(|settings| settings.creator = shown);
        }
    }

    pub fn edit_origin(self, id: Id) -> Option<EditOrigin> {
        self.navigation.read_value().edit.clone().filter(|origin| origin.id == id)
    }

    fn index(self) -> u32 {
        self.navigation.read_value().index
    }

    /// Follows a link, Back or Forward.
    fn follow_history(self) {
        let left = self.index();
        self.navigation.write_value().came_from = None;
        match history::index() {
            Some(known) => self.navigation.write_value().index = known,
            None => self.navigation.write_value().add_entry(),
        }
        let index = self.index();
        let route = if index < left { self.route_going_back(address()) } else { Some(address()) };
        match route {
            None => history::back(),
            Some(route) if route == self.route() => history::replace(&route.href(), index),
            Some(route) => self.replace(route),
        }
    }

    /// `None` skips an entry of the creator that has nothing to show any more.
    fn route_going_back(self, route: Route) -> Option<Route> {
        let Route::Player(step) = route else { return Some(route) };
        self.keep_draft(&route);
        let is_this_player = self.index() >= self.navigation.read_value().first_creator_index;
        let is_allowed = step == Some(self.saves.read(|store| store.allowed_step(step)));
        let edited =
            self.saves.settings().creator.filter(|id| self.saves.players().contains_key(id));
        match edited {
            // The sheet stays within reach of an edit that is not valid yet.
            Some(id) if is_this_player && step == Some(Step::Sheet) && !is_allowed => {
                Some(Route::Sheet(id))
            }
            _ if is_this_player && is_allowed && route != self.route() => Some(route),
            // Skipping the first entry would leave the app.
            _ => (self.index() == 0).then_some(Route::Home),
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
