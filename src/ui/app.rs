//! The state that every screen shares.

use leptos::prelude::*;
use web_sys::Event;

use super::widgets::{Question, Refusal};
use crate::browser::{events, locale, page};
use crate::route::Route;
use crate::rules::guess::Game;
use crate::rules::player::Draft;
use crate::save::{Language, Settings};
use crate::text::Text;

/// A handle on the shared signals. It is `Copy`, so closures capture it freely.
#[derive(Clone, Copy)]
pub struct App {
    route: RwSignal<Route>,
    language: Memo<Language>,
    settings: RwSignal<Settings>,
    pub game: RwSignal<Option<Game>>,
    pub draft: RwSignal<Option<Draft>>,
    pub question: RwSignal<Option<Question>>,
    /// Why the form on show was last refused.
    pub refusal: RwSignal<Option<Refusal>>,
}

pub fn use_app() -> App {
    expect_context()
}

/// The words of the current language, for a component that needs nothing else of the app.
pub fn use_text() -> &'static Text {
    use_app().text()
}

impl App {
    pub fn provide() -> Self {
        let settings = RwSignal::new(Settings::default());
        let app = Self {
            route: RwSignal::new(current_route()),
            language: Memo::new(move |_| {
                settings.read().language.unwrap_or_else(locale::preferred_language)
            }),
            settings,
            game: RwSignal::new(None),
            draft: RwSignal::new(None),
            question: RwSignal::new(None),
            refusal: RwSignal::new(None),
        };
        events::on_window("hashchange", move |_: Event| app.follow_address());
        provide_context(app);
        app
    }

    pub fn text(self) -> &'static Text {
        Text::of(self.language.get())
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    pub fn go(self, route: Route) {
        page::push_hash(&route.href());
        self.follow_address();
    }

    /// Builds the screen at `route` anew, in place of the current address.
    pub fn restart_at(self, route: Route) {
        page::replace_hash(&route.href());
        self.route.set(route);
    }

    /// Gives the screen on show a more exact address, without building it again.
    pub fn settle_on(self, route: Route) {
        page::replace_hash(&route.href());
        *self.route.write_untracked() = route;
    }

    fn follow_address(self) {
        let route = current_route();
        if self.route.get_untracked() != route {
            self.question.set(None);
            self.route.set(route);
        }
    }
}

fn current_route() -> Route {
    Route::parse(&page::hash()).unwrap_or_else(|| {
        page::replace_hash(&Route::Home.href());
        Route::Home
    })
}
