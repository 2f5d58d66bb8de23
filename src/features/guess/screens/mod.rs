//! The guessing game: set-up, play and result.

mod archive;
mod class_ranking;
mod class_search;
mod countdown;
mod hints;
mod host;
mod invitation;
mod keypad;
mod lesson;
mod line;
mod lobby;
mod name_field;
mod name_form;
mod people;
mod play;
mod ranking;
mod replies;
mod result;
mod review;
mod setup;
mod statistics;
mod trend;
pub mod who_is_playing;

use leptos::prelude::*;

use self::archive::Archive;
use self::host::Host;
use self::invitation::{ChallengeLink, DailyPuzzle};
use self::people::People;
use self::statistics::Statistics;
use super::records::{GameId, GuessQueries, SavedGame};
use super::text::GuessText;
use crate::browser::{clock, locale};
use crate::context::{PieceLoader, use_pieces, use_saves};
use crate::route::{PieceName, Route};
use crate::storage::Id;
use crate::widgets::Keyed;

pub(super) fn screen(route: Route) -> AnyView {
    match route {
        Route::Daily(day) => view! { <DailyPuzzle day /> }.into_any(),
        Route::Challenge(code) => view! { <ChallengeLink code /> }.into_any(),
        _ => view! { <FreePlay /> }.into_any(),
    }
}

/// Those that a first game does not need.
pub fn extra_screen(route: Route) -> AnyView {
    match route {
        Route::Archive(month) => view! { <Archive month /> }.into_any(),
        Route::Host(id) => view! { <Host id /> }.into_any(),
        Route::People => view! { <People /> }.into_any(),
        Route::Statistics => view! { <Statistics /> }.into_any(),
        _ => screen(route),
    }
}

/// `#/guess`: the current game, or the form that starts one.
#[component]
fn FreePlay() -> impl IntoView {
    let saves = use_saves();
    let game = Memo::new(move |_| saves.current_game());
    view! { <GameScreen game fallback=setup::SetupScreen /> }
}

/// The way to the result's screen, which is in a piece of its own.
pub(super) struct LateResult(fn(SavedGame) -> AnyView);

pub(super) static RESULT_SCREEN: LateResult =
    LateResult(|record| view! { <result::ResultScreen record /> }.into_any());

/// A saved game, in progress and then over. Without one, the `fallback`.
#[component]
fn GameScreen(game: Memo<Option<SavedGame>>, #[prop(into)] fallback: ViewFn) -> impl IntoView {
    let (pieces, PieceLoader { screen: wait_for, .. }) = (use_pieces(), expect_context());
    let result = move || pieces.summary::<LateResult>(PieceName::Review);
    let phase = move || {
        let saved = game.get()?;
        Some((saved.owner, saved.id, saved.game.is_over().then(|| result().is_some())))
    };
    view! {
        <Keyed value=phase let:_phase>
            {match game.get() {
                Some(saved) if saved.game.is_over() => match result() {
                    Some(LateResult(screen)) => screen(saved),
                    None => wait_for(PieceName::Review),
                },
                Some(saved) => view! { <play::PlayScreen record=saved /> }.into_any(),
                None => fallback.run(),
            }}
        </Keyed>
    }
}

/// The date of a daily puzzle, in words.
fn date_of(id: Id, t: &GuessText) -> Option<String> {
    id.daily().map(|daily| locale::day_name(daily.day(), t.common.language))
}

/// A past day leads back to its month.
fn way_back(id: Id) -> Route {
    match id.daily() {
        Some(daily) if daily.day() < clock::now().day => Route::Archive(Some(daily.day().month())),
        _ => Route::Home,
    }
}
