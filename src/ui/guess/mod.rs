//! The guessing game: set-up, play and result.

mod archive;
mod countdown;
mod hints;
mod host;
mod invitation;
mod keypad;
mod lesson;
mod line;
mod play;
mod ranking;
mod result;
mod review;
mod setup;
mod statistics;
mod trend;

use leptos::prelude::*;

pub use self::archive::Archive;
pub use self::host::Host;
pub use self::invitation::{ChallengeLink, DailyPuzzle};
pub use self::statistics::Statistics;
use crate::browser::{clock, locale};
use crate::route::Route;
use crate::save::{Id, SavedGame};
use crate::text::Text;
use crate::ui::state::{screen_memo, use_saves};
use crate::ui::widgets::Keyed;

/// `#/guess`: the current game, or the form that starts one.
#[component]
pub fn FreePlay() -> impl IntoView {
    let saves = use_saves();
    let game = screen_memo(move || saves.game(saves.settings().game?));
    view! { <GameScreen game fallback=setup::SetupScreen /> }
}

/// A saved game, in progress and then over. Without one, the `fallback`.
#[component]
fn GameScreen(game: Memo<Option<SavedGame>>, #[prop(into)] fallback: ViewFn) -> impl IntoView {
    view! {
        <Keyed
            value=move || game.get().map(|saved| (saved.owner, saved.id, saved.game.is_over()))
            let:_phase
        >
            {match game.get() {
                Some(saved) if saved.game.is_over() => {
                    view! { <result::ResultScreen record=saved /> }.into_any()
                }
                Some(saved) => view! { <play::PlayScreen record=saved /> }.into_any(),
                None => fallback.run(),
            }}
        </Keyed>
    }
}

/// The date of a daily puzzle, in words.
fn date_of(id: Id, t: &Text) -> Option<String> {
    id.daily().map(|daily| locale::day_name(daily.day(), t.language))
}

/// A past day leads back to its month.
fn way_back(id: Id) -> Route {
    match id.daily() {
        Some(daily) if daily.day() < clock::now().day => Route::Archive(Some(daily.day().month())),
        _ => Route::Home,
    }
}
