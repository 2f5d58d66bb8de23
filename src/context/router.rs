//! The address on show. Routes live after the `#`, which `leptos_router` does not support.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::{Piece, Saves, use_clock, use_dialog, use_pieces, use_saves};
use crate::browser::{clock, history};
use crate::route::{PieceName, Route};
use crate::storage::Now;

#[derive(Clone, Copy)]
pub struct Router {
    visit: RwSignal<Visit>,
    navigation: StoredValue<Navigation>,
}

/// One stay at an address. The screen is built anew for each.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub route: Route,
    serial: u32,
}

/// An address that is being opened. Rendering never saves or navigates, so this is when a feature
/// deals a puzzle or corrects the address.
#[derive(Clone)]
pub struct Arrival {
    pub route: Route,
    /// The route that was on show.
    pub from: Route,
    pub way: Way,
    pub saves: Saves,
    pub now: Now,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
    /// By one of home's doors, which leads to something new where the last one is finished.
    Door,
}

/// How the player got here.
struct Navigation {
    /// The index in the history of the entry on show.
    index: u32,
    /// See [`Router::mark`].
    mark: u32,
    /// The route of the entry before this one, if a command led from there to here.
    came_from: Option<Route>,
    /// The door that was just pressed.
    door: Option<Route>,
    /// An arrival whose piece is not in yet.
    waiting: Option<Arrival>,
    saves: Saves,
    /// Listeners and jobs navigate too, and they have no owner to find the contexts by.
    app: Owner,
}

impl Navigation {
    /// A new entry replaces all those that came after the current one.
    fn add_entry(&mut self) {
        self.index += 1;
        self.mark = self.mark.min(self.index);
    }
}

pub fn use_router() -> Router {
    expect_context()
}

pub(super) fn provide_router() {
    let navigation = StoredValue::new(Navigation {
        index: history::index().unwrap_or(0),
        mark: 0,
        came_from: None,
        door: None,
        waiting: None,
        saves: use_saves(),
        app: super::app_owner(),
    });
    let router =
        Router { visit: RwSignal::new(Visit { route: Route::Home, serial: 0 }), navigation };
    provide_context(router);
    history::take_over_scrolling();
    router.replace(current_address());
    _ = use_event_listener(window(), ev::popstate, move |_| router.follow_history());
}

/// An unknown address leads home.
pub fn current_address() -> Route {
    Route::parse(&history::hash()).unwrap_or(Route::Home)
}

impl Router {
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
        self.open(route, Way::Forward);
    }

    /// Changes the address, and leaves the screen as it is.
    pub fn amend(self, route: Route) {
        history::replace(&route.href(), self.index());
        self.visit.write_untracked().route = route;
    }

    /// Notes that the link which the browser is about to follow is one of home's doors.
    pub fn press_door(self, to: Route) {
        self.navigation.write_value().door = Some(to);
    }

    /// Marks the entry on show, for a feature to tell later which entries came before it.
    pub fn mark(self) {
        self.navigation.update_value(|navigation| navigation.mark = navigation.index);
    }

    pub fn is_before_mark(self) -> bool {
        self.index() < self.navigation.read_value().mark
    }

    pub fn is_at_first_entry(self) -> bool {
        self.index() == 0
    }

    /// Takes in a piece that has been downloaded, and opens the address that waited for it.
    pub fn add_piece(self, name: PieceName, piece: &'static Piece) {
        self.app().with(|| {
            if use_pieces().loaded(name).is_none() {
                use_pieces().add(name, piece);
                (piece.start)();
            }
        });
        let is_for_it = |arrival: &mut Arrival| arrival.route.piece() == Some(name);
        let waiting = self.navigation.write_value().waiting.take_if(is_for_it);
        if let Some(arrival) = waiting {
            self.arrive(arrival);
        }
    }

    fn index(self) -> u32 {
        self.navigation.read_value().index
    }

    fn app(self) -> Owner {
        self.navigation.read_value().app.clone()
    }

    /// Follows a link, Back or Forward.
    fn follow_history(self) {
        let (left, route) = (self.index(), current_address());
        let door = {
            let mut navigation = self.navigation.write_value();
            navigation.came_from = None;
            match history::index() {
                Some(known) => navigation.index = known,
                None => navigation.add_entry(),
            }
            navigation.door.take()
        };
        if self.index() < left {
            self.open(route, Way::Back);
        } else if route == self.route() {
            self.amend(route);
        } else {
            let way = if door.as_ref() == Some(&route) { Way::Door } else { Way::Forward };
            self.open(route, way);
        }
    }

    fn open(self, route: Route, way: Way) {
        let saves = self.navigation.read_value().saves;
        self.arrive(Arrival { route, from: self.route(), way, saves, now: clock::now() });
    }

    fn arrive(self, arrival: Arrival) {
        self.app().with(|| {
            let arrival = Arrival { now: use_clock().tick(), ..arrival };
            let loaded = |route: &Route| route.piece().map(|name| use_pieces().loaded(name));
            let (route, way) = match loaded(&arrival.route).flatten() {
                Some(piece) => (untrack(|| (piece.arrive)(arrival.clone())), Way::Forward),
                None => (Some(arrival.route.clone()), arrival.way),
            };
            let Some(route) = route else { return history::back() };
            // A corrected address may be in another piece.
            let is_waiting = matches!(loaded(&route), Some(None));
            self.navigation.write_value().waiting =
                is_waiting.then(|| Arrival { route: route.clone(), way, ..arrival });
            history::replace(&route.href(), self.index());
            use_dialog().dismiss();
            self.visit.update(|visit| *visit = Visit { route, serial: visit.serial + 1 });
        });
    }
}
