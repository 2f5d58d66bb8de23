//! The guessing game: set-up, play and result.

mod archive;
mod clues;
mod countdown;
mod invitation;
mod keypad;
mod lesson;
mod line;
mod play;
mod result;
mod review;
mod session;
mod setup;
mod statistics;
mod versus;

pub use self::archive::Archive;
pub use self::invitation::{ChallengeLink, DailyPuzzle};
pub use self::statistics::Statistics;

use self::session::Session;
use crate::save::SavedGame;
use crate::ui::prelude::*;

/// `#/guess`: the game in hand, or the form that starts one.
#[component]
pub fn FreePlay() -> View {
    let app = use_app();
    keyed(
        move || app.store().current_game().map(|saved| saved.id.to_string()).unwrap_or_default(),
        move || match app.store().current_game() {
            Some(fresh) => view! { <Table fresh /> },
            None => view! { <setup::SetupScreen /> },
        },
    )
}

/// One game, in progress and then over.
#[component]
fn Table(fresh: SavedGame) -> View {
    let session = Session::open(use_app(), fresh);
    let is_over = move || session.saved.read().game.is_over();
    keyed(
        move || is_over().to_string(),
        move || {
            if is_over() {
                view! { <result::ResultScreen session /> }
            } else {
                view! { <play::PlayScreen session /> }
            }
        },
    )
}
