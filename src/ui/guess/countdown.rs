//! What comes after a daily puzzle.

use crate::browser::{clock, events};
use crate::route::Route;
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, Link};

/// The way to today's puzzle if it is still to be played, or else the time until tomorrow's.
#[component]
pub fn NextPuzzle() -> View {
    let app = use_app();
    let t = app.text();
    let tick = Trigger::new();
    events::every_second(move || tick.notify());
    let today_is_open = move || {
        tick.track();
        let today = app.store().daily_game(clock::now().day);
        today.is_none_or(|saved| !saved.game.is_over())
    };
    let time_left = move || {
        tick.track();
        let seconds = clock::seconds_to_midnight();
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    let next = move || {
        if today_is_open() {
            view! { <Link to=Route::Daily(None) label=t.play_today /> }
        } else {
            view! {
                <p class="figure">
                    <small>{t.next_puzzle}</small> " " <b role="timer">{time_left}</b>
                </p>
            }
        }
    };
    view! {
        <div class="row next-puzzle">
            {keyed(move || today_is_open().to_string(), next)}
            <Link to=Route::Archive label=t.past_puzzles glyph=Glyph::CALENDAR />
        </div>
    }
}
