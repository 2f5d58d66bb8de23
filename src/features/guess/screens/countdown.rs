//! The links and the countdown shown after a daily puzzle.

use leptos::prelude::*;

use crate::context::{use_clock, use_saves, use_today};
use crate::features::guess::records::GuessQueries;
use crate::features::guess::text::review::use_text;
use crate::route::Route;
use crate::rules::calendar::Month;
use crate::widgets::{Glyph, Link};

/// Shows a link to today's puzzle if it is unfinished, or else the time until tomorrow's puzzle.
#[component]
pub fn NextPuzzle(month: Month) -> impl IntoView {
    let saves = use_saves();
    let clock = use_clock();
    let today = use_today();
    let t = use_text();
    let is_played = move || saves.daily_game(today.get()).is_some_and(|saved| saved.game.is_over());
    let time_left = move || {
        let seconds = clock.seconds_to_midnight();
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    view! {
        <div class="row next-puzzle">
            <Show
                when=is_played
                fallback=move || view! { <Link to=Route::Daily(None) label=t.play_today /> }
            >
                <p class="figure">
                    <small>{t.next_puzzle}</small> " "
                    <b role="timer" prop:textContent=time_left></b>
                </p>
            </Show>
            <Link to=Route::Archive(Some(month)) label=t.common.past_puzzles glyph=Glyph::CALENDAR />
        </div>
    }
}
