//! The guessing game: set-up, play and result.

mod clues;
mod keypad;
mod line;
mod play;
mod result;
mod setup;

use crate::rules::guess::Game;
use crate::ui::prelude::*;

/// `#/guess`: the game in hand, or the form that starts one.
#[component]
pub fn FreePlay() -> View {
    let app = use_app();
    let over = Memo::new(move |_| app.game.read().as_ref().map(Game::is_over));
    let screen = move || {
        let Some(over) = over.get() else { return view! { <setup::SetupScreen /> } };
        let Some(first) = app.game.get_untracked() else { return View::empty() };
        let name = untrack(|| app.settings().name.unwrap_or_default());
        if over {
            return view! { <result::ResultScreen game=first name /> };
        }
        let game = Signal::derive(move || app.game.get().unwrap_or(first.clone()));
        view! { <play::PlayScreen game name /> }
    };
    screen.into_view()
}
