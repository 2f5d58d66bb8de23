//! The guessing game: set-up, play and result.

mod archive;
mod challenge;
mod countdown;
mod daily;
mod hints;
mod invitation;
mod keypad;
mod lesson;
mod line;
mod play;
mod result;
mod review;
mod setup;
mod statistics;
mod versus;

use leptos::prelude::*;

pub use self::archive::Archive;
pub use self::challenge::ChallengeLink;
pub use self::daily::DailyPuzzle;
pub use self::statistics::Statistics;
use crate::save::Id;
use crate::ui::state::{screen_memo, use_saves};
use crate::ui::widgets::Keyed;

/// `#/guess`: the current game, or the form that starts one.
#[component]
pub fn FreePlay() -> impl IntoView {
    let saves = use_saves();
    let id = screen_memo(move || saves.settings().game);
    view! { <GameScreen id fallback=|| view! { <setup::SetupScreen /> } /> }
}

/// A saved game, in progress and then over. Without one, the `fallback`.
#[component]
fn GameScreen(
    #[prop(into)] id: Signal<Option<Id>>,
    #[prop(into)] fallback: ViewFn,
) -> impl IntoView {
    let saves = use_saves();
    let saved = move || saves.game(id.get()?);
    view! {
        <Keyed value=move || saved().map(|saved| (saved.id, saved.game.is_over())) let:_phase>
            {match saved() {
                Some(saved) if saved.game.is_over() => {
                    view! { <result::ResultScreen record=saved /> }.into_any()
                }
                Some(saved) => view! { <play::PlayScreen record=saved /> }.into_any(),
                None => fallback.run(),
            }}
        </Keyed>
    }
}
