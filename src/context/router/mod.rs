//! The router. Routes live after the `#`, which `leptos_router` does not support.

mod chunks;
mod entries;
mod page;

pub use self::page::{Cause, Navigation, OpenPage, Page};

use leptos::ev;
use leptos::prelude::*;

use self::chunks::Chunks;
use self::entries::Entries;
use super::{Saves, use_clock, use_dialog, use_saves};
use crate::browser::events::listen;
use crate::browser::{clock, history};
use crate::route::{Chunk, Route};

#[derive(Clone, Copy)]
pub struct Router {
    /// Counts the pages that have been opened. The screen is built anew for each.
    page_number: RwSignal<u32>,
    state: StoredValue<RouterState>,
}

struct RouterState {
    route: Route,
    /// `None` while the route's chunk is being downloaded.
    view: Option<fn(Route) -> AnyView>,
    entries: Entries,
    chunks: Chunks,
    /// The route of the door (a large link on the home screen) that was just pressed.
    door: Option<Route>,
    /// The signal that shows a full-screen overlay, while the overlay has its entry in the history.
    overlay: Option<RwSignal<bool>>,
    saves: Saves,
    /// The owner that gives listeners and background jobs the contexts they need to navigate.
    app: Owner,
}

pub fn use_router() -> Router {
    expect_context()
}

pub(super) fn provide_router(open_home: OpenPage) {
    let state = StoredValue::new(RouterState {
        route: Route::Home,
        view: None,
        entries: Entries::read(),
        chunks: Chunks::new(open_home),
        door: None,
        overlay: None,
        saves: use_saves(),
        app: super::app_owner(),
    });
    let router = Router { page_number: RwSignal::new(0), state };
    provide_context(router);
    history::take_over_scrolling();
    router.replace(current_address());
    listen(window(), ev::popstate, move |_| router.follow_history());
}

/// An unknown address leads home.
pub fn current_address() -> Route {
    Route::parse(&history::hash()).unwrap_or(Route::Home)
}

impl Router {
    pub fn page_number(self) -> u32 {
        self.page_number.get()
    }

    /// Whether the chunk of the page on show has arrived.
    pub fn is_loaded(self) -> bool {
        self.state.read_value().view.is_some()
    }

    /// Builds the screen of the page on show. `None` while its chunk is being downloaded.
    pub fn view(self) -> Option<AnyView> {
        let view = self.state.read_value().view?;
        Some(view(self.route()))
    }

    /// The current route, tracked: for views and effects.
    pub fn current(self) -> Route {
        self.page_number.track();
        self.route()
    }

    /// The current route, untracked: for commands.
    pub fn route(self) -> Route {
        self.state.read_value().route.clone()
    }

    /// Goes to `route`, with a new entry in the history.
    pub fn go(self, route: Route) {
        self.go_with_note(route, String::new());
    }

    /// Like [`Router::go`], and gives the new entry this [`Router::note`].
    pub fn go_with_note(self, route: Route, note: String) {
        let from = self.route();
        if route != from {
            self.state.write_value().entries.push(from, &route, note);
            self.replace(route);
        }
    }

    /// Like [`Router::go`], but goes back if `route` is the previous entry, to keep history short.
    pub fn return_to(self, route: Route) {
        let came_from = self.state.write_value().entries.came_from.take();
        if came_from.as_ref() == Some(&route) { history::back() } else { self.go(route) }
    }

    /// Goes back if a command led here. Otherwise, replaces the current entry with `route`.
    pub fn back_or(self, route: Route) {
        let came_from = self.state.write_value().entries.came_from.take();
        if came_from.is_some() { history::back() } else { self.replace(route) }
    }

    /// Opens `route` in place of the current entry.
    pub fn replace(self, route: Route) {
        self.navigate(route, Cause::Link);
    }

    /// Changes the address, and leaves the screen as it is.
    pub fn amend(self, route: Route) {
        let mut state = self.state.write_value();
        state.entries.write(&route.href());
        state.route = route;
    }

    /// The note that a feature left in the current entry. It survives Back, Forward and a reload.
    pub fn note(self) -> String {
        self.state.read_value().entries.current.note.clone()
    }

    pub fn set_note(self, note: String) {
        let entries = &mut self.state.write_value().entries;
        entries.current.note = note;
        entries.write(&history::hash());
    }

    pub fn is_at_first_entry(self) -> bool {
        self.state.read_value().entries.current.index == 0
    }

    /// Notes that the link which the browser is about to follow is one of home's doors.
    pub fn press_door(self, to: Route) {
        self.state.write_value().door = Some(to);
    }

    /// Gives an overlay an entry in the history, so that Back closes it and leaves the screen as it is.
    pub fn open_overlay(self, is_open: RwSignal<bool>) {
        let route = self.route();
        let note = self.note();
        let mut state = self.state.write_value();
        state.entries.push(route.clone(), &route, note);
        state.overlay = Some(is_open);
    }

    pub fn close_overlay(self) {
        if self.state.read_value().overlay.is_some() {
            history::back();
        }
    }

    /// Registers a downloaded chunk, and opens the address that was waiting for it.
    pub fn add_chunk(self, chunk: Chunk, open: OpenPage) {
        let waiting = self.state.write_value().chunks.add(chunk, open);
        if let Some(navigation) = waiting {
            self.open(navigation);
        }
    }

    /// Follows a link, Back or Forward.
    fn follow_history(self) {
        let route = current_address();
        let left = self.state.write_value().entries.follow_browser();
        let door = self.state.write_value().door.take();
        let is_back = self.state.read_value().entries.current.index < left.index;
        let is_same_address = route == self.route();
        let overlay = self.state.write_value().overlay.take();
        if let Some(is_open) = overlay.filter(|_| is_back && is_same_address) {
            is_open.try_set(false);
        } else if is_back {
            self.navigate(route, Cause::Back);
        } else if is_same_address && matches!(route, Route::Challenge(_)) {
            // A different person may be opening the same challenge link.
            self.set_note(String::new());
            self.navigate(route, Cause::Link);
        } else if is_same_address && (self.note().is_empty() || self.note() == left.note) {
            self.set_note(left.note);
            self.amend(route);
        } else if door.as_ref() == Some(&route) {
            self.navigate(route, Cause::Door);
        } else {
            self.navigate(route, Cause::Link);
        }
    }

    fn navigate(self, route: Route, cause: Cause) {
        let saves = self.state.read_value().saves;
        self.open(Navigation { route, from: self.route(), cause, saves, now: clock::now() });
    }

    fn open(self, mut navigation: Navigation) {
        let app = self.state.read_value().app.clone();
        let opener = self.state.read_value().chunks.opener(&navigation.route);
        app.with(|| {
            navigation.now = use_clock().tick();
            let Some(open) = opener else {
                return self.show(navigation.route.clone(), None, Some(navigation));
            };
            match untrack(|| open(navigation.clone())) {
                None => history::back(),
                Some(page) if page.route.chunk() == navigation.route.chunk() => {
                    self.show(page.route, Some(page.view), None);
                }
                Some(page) => {
                    self.open(Navigation { route: page.route, cause: Cause::Link, ..navigation });
                }
            }
        });
    }

    fn show(self, route: Route, view: Option<fn(Route) -> AnyView>, waiting: Option<Navigation>) {
        self.amend(route);
        self.state.write_value().view = view;
        self.state.write_value().chunks.waiting = waiting;
        use_dialog().dismiss();
        *self.page_number.write() += 1;
    }
}
