//! The Leptos components: a folder per screen, the contexts in `state`, and shared `widgets`.
//!
//! Words are plain strings and not signals: a change of language builds the screen again.
//!
//! A page translator replaces text nodes, and Leptos would go on updating the old ones. So text
//! that changes is set through `prop:textContent`, and markup that changes is keyed.

mod club;
mod creator;
mod guess;
mod home;
mod matchday;
mod notices;
mod people;
mod roster;
mod settings;
mod sheet;
mod squad;
mod state;
mod widgets;

use leptos::prelude::*;

use self::state::{use_language, use_router, use_saves};
use self::widgets::{ConfirmDialog, Keyed, TapShield};
use crate::browser::page;
use crate::route::Route;

#[component]
pub fn App() -> impl IntoView {
    page::mark_started();
    state::provide_all();
    let (saves, router, language) = (use_saves(), use_router(), use_language());

    let theme = Memo::new(move |_| saves.settings().theme);
    Effect::new(move || page::set_root_attribute("data-theme", theme.get().into_str()));
    Effect::new(move || page::set_root_attribute("lang", language.get().into_str()));

    view! {
        <Keyed value=move || language.get() let:_language>
            <notices::Notices />
            <Keyed value=move || router.visit() let:visit>
                {screen(visit.route)}
            </Keyed>
            <ConfirmDialog />
        </Keyed>
        <TapShield />
    }
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <home::Home /> }.into_any(),
        Route::Guess => view! { <guess::FreePlay /> }.into_any(),
        Route::Daily(day) => view! { <guess::DailyPuzzle day /> }.into_any(),
        Route::Archive(month) => view! { <guess::Archive month /> }.into_any(),
        Route::Host(id) => view! { <guess::Host id /> }.into_any(),
        Route::People => view! { <people::People /> }.into_any(),
        Route::Statistics => view! { <guess::Statistics /> }.into_any(),
        Route::Challenge(code) => view! { <guess::ChallengeLink code /> }.into_any(),
        Route::Player(step) => view! { <creator::Creator step /> }.into_any(),
        Route::Example => view! { <sheet::ExampleSheet /> }.into_any(),
        Route::Squad => view! { <squad::Squad /> }.into_any(),
        Route::Import => view! { <roster::RosterImport /> }.into_any(),
        Route::SquadSeason => view! { <roster::MatchFigures /> }.into_any(),
        Route::SquadKit => view! { <roster::TeamKit /> }.into_any(),
        Route::Print => view! { <roster::Print /> }.into_any(),
        Route::Sheet(id) => view! { <sheet::SavedSheet id back=Route::Squad /> }.into_any(),
        Route::Compare(one, other) => view! { <squad::Comparison ids=[one, other] /> }.into_any(),
        Route::SharedPlayer(code) => view! { <sheet::SharedSheet code /> }.into_any(),
        Route::Club => view! { <club::Club /> }.into_any(),
        Route::Match(id) => view! { <matchday::OwnMatch id /> }.into_any(),
        Route::Team(code) => view! { <club::TeamLink code /> }.into_any(),
        Route::Replay(code) => view! { <matchday::MatchLink code /> }.into_any(),
        Route::Settings => view! { <settings::SettingsScreen /> }.into_any(),
    }
}
