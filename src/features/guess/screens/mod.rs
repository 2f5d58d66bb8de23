//! The guessing game: set-up, play and result.

mod archive;
mod countdown;
mod game_over;
mod hints;
mod invitation;
mod keypad;
mod lesson;
mod line;
mod path;
mod play;
mod ranking;
mod result;
mod review;
mod setup;
mod statistics;
mod trend;

pub(super) use self::invitation::seen_note;
pub use self::setup::{RulesFields, setup_or_refusal};

use leptos::prelude::*;

use self::archive::Archive;
use self::game_over::FinishedGame;
use self::invitation::{ChallengeLink, DailyPuzzle};
use self::statistics::Statistics;
use super::commands::follow_person;
use super::records::{GameId, GuessQueries, SavedGame};
use super::text::GuessText;
use crate::browser::{clock, locale};
use crate::context::use_saves;
use crate::features::people::screens::People;
use crate::route::Route;
use crate::storage::{Id, Record};
use crate::widgets::Keyed;

pub(super) fn game_screen(route: Route) -> AnyView {
    match route {
        Route::Daily(day) => view! { <DailyPuzzle day /> }.into_any(),
        Route::Challenge(code) => view! { <ChallengeLink code /> }.into_any(),
        _ => view! { <FreePlay /> }.into_any(),
    }
}

/// The screens about past games, which a first game does not need.
pub(super) fn record_screen(route: Route) -> AnyView {
    match route {
        Route::Archive(month) => view! { <Archive month /> }.into_any(),
        Route::People => view! { <People on_change=follow_person /> }.into_any(),
        Route::Statistics => view! { <Statistics /> }.into_any(),
        _ => game_screen(route),
    }
}

/// `#/guess`: the current game, or the form that starts one.
#[component]
fn FreePlay() -> impl IntoView {
    let saves = use_saves();
    let game = Memo::new(move |_| saves.current_game());
    view! { <GameScreen game fallback=setup::SetupScreen /> }
}

/// Shows a saved game's play screen or its result. Without a game, shows the `fallback`.
#[component]
pub fn GameScreen(
    game: Memo<Option<SavedGame>>,
    #[prop(into)] fallback: ViewFn,
    /// A view that replaces the usual ranking on the result screen.
    #[prop(optional, into)]
    ranking: Option<ViewFn>,
) -> impl IntoView {
    let phase = move || game.read().as_ref().map(|saved| (saved.key(), saved.game.is_over()));
    let screen = move |_| match game.get() {
        Some(record) if record.game.is_over() => {
            view! { <FinishedGame record ranking=ranking.clone() /> }.into_any()
        }
        Some(record) => view! { <play::PlayScreen record /> }.into_any(),
        None => fallback.run(),
    };
    view! { <Keyed value=phase children=screen /> }
}

/// The date of a daily puzzle, in words.
fn date_of(id: Id, t: &GuessText) -> Option<String> {
    id.daily().map(|daily| locale::day_name(daily.day(), t.common.language))
}

/// Returns where the back button leads: to the archive for a past daily puzzle, or else home.
fn way_back(id: Id) -> Route {
    match id.daily() {
        Some(daily) if daily.day() < clock::now().day => Route::Archive(Some(daily.day().month())),
        _ => Route::Home,
    }
}
