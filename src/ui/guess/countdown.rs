//! What comes after a daily puzzle.

use leptos::prelude::*;

use crate::route::Route;
use crate::rules::calendar::Month;
use crate::ui::state::{screen_memo, use_clock, use_saves, use_text};
use crate::ui::widgets::{Glyph, Link};

/// The way to today's puzzle if it is still to be played, or else the time until tomorrow's.
#[component]
pub fn NextPuzzle(month: Month) -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let is_played = screen_memo(move || {
        saves.daily_game(clock.today()).is_some_and(|saved| saved.game.is_over())
    });
    let time_left = screen_memo(move || {
        let seconds = clock.seconds_to_midnight();
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    });
    view! {
        <div class="row next-puzzle">
            <Show
                when=move || is_played.get()
                fallback=move || view! { <Link to=Route::Daily(None) label=t.play_today /> }
            >
                <p class="figure">
                    <small>{t.next_puzzle}</small> " "
                    <b role="timer" prop:textContent=move || time_left.get()></b>
                </p>
            </Show>
            <Link to=Route::Archive(Some(month)) label=t.past_puzzles glyph=Glyph::CALENDAR />
        </div>
    }
}
