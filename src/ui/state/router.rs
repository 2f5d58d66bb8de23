//! The address on show. Routes live after the `#`, which `leptos_router` does not support.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_interval_fn::use_interval_fn;

use super::clock::Clock;
use super::{Dialog, Saves, arrival};
use crate::browser::page;
use crate::route::Route;
use crate::rules::calendar::Day;

#[derive(Clone, Copy)]
pub struct Router {
    visit: RwSignal<Visit>,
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

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub(super) fn new(saves: Saves, clock: Clock, dialog: Dialog) -> Self {
        let visit = RwSignal::new(Visit { route: Route::Home, began: Day::EPOCH, serial: 0 });
        let router = Self { visit, saves, clock, dialog };
        router.replace(address());
        _ = use_event_listener(window(), ev::hashchange, move |_| router.follow_address());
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
        page::push_hash(&route.href());
        self.follow_address();
    }

    /// Starts a new visit to `route`, in place of the current entry.
    pub fn replace(self, route: Route) {
        let now = self.clock.tick();
        let route = self.saves.change(|store| arrival::arrive(store, route, now));
        page::replace_hash(&route.href());
        self.dialog.dismiss();
        self.visit
            .update(|visit| *visit = Visit { route, began: now.day, serial: visit.serial + 1 });
    }

    fn follow_address(self) {
        if Route::parse(&page::hash()) != Some(self.route()) {
            self.replace(address());
        }
    }

    /// At midnight a daily puzzle that has begun moves to its own address, and `#/daily` to the
    /// new day.
    fn follow_clock(self) {
        let (now, Visit { route, began, .. }) = (self.clock.tick(), self.visit.get_untracked());
        if route == Route::Daily(None) && began != now.day {
            let game = self.saves.change(|store| store.daily_game(began));
            self.replace(Route::Daily(
                game.is_some_and(|saved| saved.has_begun(now)).then_some(began),
            ));
        }
    }
}

/// An unknown address leads home.
fn address() -> Route {
    Route::parse(&page::hash()).unwrap_or(Route::Home)
}
