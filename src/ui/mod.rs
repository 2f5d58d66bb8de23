//! The Leptos components: a folder per game or screen, and shared `widgets`.
//!
//! Words are plain strings and not signals: a change of language builds the screen again.

mod app;
mod card;
mod dom;
mod guess;
mod home;
mod notices;
mod player;
mod prelude;
mod settings;
mod squad;
mod widgets;

use self::prelude::*;
use self::widgets::ConfirmDialog;
use crate::browser::page;
use crate::route::Route;
use crate::rules::Keyed;
use crate::save::{Setting, Theme};

/// Puts the app in the page's body, for the life of the page.
pub fn start() {
    // What `mount_to_body` does, less Leptos's renderer.
    _ = any_spawner::Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.with(mount);
    std::mem::forget(owner);
}

fn mount() {
    let app = use_app();
    app.listen();
    watch(move || {
        page::set_root_attribute(
            "data-theme",
            app.store().choice(Setting::Theme).unwrap_or(Theme::System).key(),
        );
    });
    let in_current_language = move || {
        app.track_language();
        page::set_root_attribute("lang", app.text().language.key());
        view! {
            <notices::Notices />
            {move || screen(app.route())}
            <ConfirmDialog />
        }
    };
    if let Some(body) = document().body() {
        in_current_language.into_view().append_to(&body);
    }
    page::mark_started();
}

fn screen(route: Route) -> View {
    match route {
        Route::Home => view! { <home::Home /> },
        Route::Guess => view! { <guess::FreePlay /> },
        Route::Daily(day) => view! { <guess::DailyPuzzle day /> },
        Route::Archive => view! { <guess::Archive /> },
        Route::Statistics => view! { <guess::Statistics /> },
        Route::Challenge(code) => view! { <guess::ChallengeLink code /> },
        Route::Player(step) => view! { <player::Creator step /> },
        Route::Squad => view! { <squad::Squad /> },
        Route::Sheet(id) => view! { <player::SavedSheet id back=Route::Squad /> },
        Route::Compare(one, other) => view! { <squad::Comparison ids=[one, other] /> },
        Route::SharedPlayer(code) => view! { <player::SharedSheet code /> },
        Route::Settings => view! { <settings::SettingsScreen /> },
    }
}
