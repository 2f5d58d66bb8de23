//! The way in to the games, and back to whatever was left unfinished.

mod paste;
mod waiting;

use self::waiting::{attempts_left, draft_name, waiting};
use crate::browser::clock;
use crate::route::Route;
use crate::rules::guess::Mode;
use crate::save::{Setting, statistics};
use crate::text::APP_NAME;
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, Icon, Link, arrive};

#[component]
pub fn Home() -> View {
    let app = use_app();
    let t = app.text();
    arrive(APP_NAME);
    let guess_pitch = move || match app.store().current_game().filter(|saved| !saved.game.is_over())
    {
        Some(saved) => t.fill(t.resume, &[&attempts_left(&saved, t)]),
        None => t.guess_pitch.to_owned(),
    };
    let player_pitch =
        move || match app.store().pointer(Setting::Creator).and_then(|id| app.store().draft(id)) {
            Some(saved) => t.fill(t.resume, &[&draft_name(&saved, t)]),
            None => t.player_pitch.to_owned(),
        };
    view! {
        <main class="screen home">
            <header class="brand">
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t.tagline}</p>
            </header>
            <div class="doors">
                <Door to=Route::Guess glyph=Glyph::TARGET title=t.guess_title>{guess_pitch}</Door>
                <Door to=Route::Player(None) glyph=Glyph::SHIRT title=t.player_title>
                    {player_pitch}
                </Door>
                <DailyDoor />
            </div>
            <nav class="shortcuts">
                <Link to=Route::Squad label=t.squad glyph=Glyph::SQUAD />
                <Link to=Route::Statistics label=t.statistics_short glyph=Glyph::CHART />
                <Link to=Route::Archive label=t.past_puzzles glyph=Glyph::CALENDAR />
                <Link to=Route::Settings label=t.settings glyph=Glyph::SETTINGS />
            </nav>
            {move || waiting(app)}
            <paste::PasteLink />
        </main>
    }
}

#[component]
fn Door(to: Route, glyph: Glyph, title: &'static str, children: View) -> View {
    view! {
        <a class="door" href=to.href()>
            <Icon glyph />
            <b>{title}</b>
            <span>{children}</span>
        </a>
    }
}

#[component]
fn DailyDoor() -> View {
    let app = use_app();
    let t = app.text();
    let pitch = move || {
        let today = app.store().daily_game(clock::now().day);
        match today.filter(|saved| !saved.game.guesses().is_empty()) {
            Some(saved) if saved.game.is_over() => {
                t.fill(t.daily_done, &[&t.result(saved.game.won_in())])
            }
            Some(saved) => t.fill(t.resume, &[&attempts_left(&saved, t)]),
            None => t.daily_pitch.to_owned(),
        }
    };
    // Counting years of results can wait until the screen is up.
    let streak = move || {
        let days = statistics::tally(&app.store().outcomes(), Mode::Daily, clock::now().day).streak;
        view! { <em data-testid="streak">{days} " " {t.fill(t.day_streak, &[&days])}</em> }
    };
    view! {
        <Door to=Route::Daily(None) glyph=Glyph::CALENDAR title=t.daily_title>
            {pitch} " " {after_paint(streak)}
        </Door>
    }
}
