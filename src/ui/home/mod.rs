//! The way in to the games, and back to whatever was left unfinished.

mod club;
mod paste;
mod unfinished;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use self::unfinished::{Unfinished, draft_name};
use crate::route::Route;
use crate::rules::guess::Mode;
use crate::rules::player::Step;
use crate::text::APP_NAME;
use crate::ui::state::{screen_memo, use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{AfterPaint, Glyph, Icon, Link, announce_screen};

#[component]
pub fn Home() -> impl IntoView {
    let (saves, router, clock, t) = (use_saves(), use_router(), use_clock(), use_text());
    announce_screen(APP_NAME.to_owned(), 0.0);
    let guess_pitch =
        screen_memo(move || match saves.settings().game.and_then(|id| saves.game(id)) {
            Some(record) if !record.game.is_over() => {
                (t.resume)(&(t.attempts_left)(record.game.attempts_left()))
            }
            _ => t.guess_pitch.to_owned(),
        });
    let player_pitch =
        screen_memo(move || match saves.settings().creator.and_then(|id| saves.draft(id)) {
            Some(record) => (t.resume)(&draft_name(&record, t)),
            None => t.player_pitch.to_owned(),
        });
    let daily_pitch = screen_memo(move || match saves.daily_game(clock.today()) {
        Some(record) if record.game.is_over() => (t.daily_done)(&t.result(record.game.won_in())),
        Some(record) if record.is_under_way() => {
            (t.resume)(&(t.attempts_left)(record.game.attempts_left()))
        }
        _ => t.daily_pitch.to_owned(),
    });
    let streak = screen_memo(move || {
        let days = saves.outcomes().tally(Mode::Daily, clock.today()).streak;
        format!("{days} {}", (t.day_streak)(days))
    });
    // The link leads to the creator as it was left, which for a finished player is their sheet.
    let start_afresh = move |event: MouseEvent| {
        let current = saves.settings().creator;
        if current.is_some_and(|id| saves.draft(id).is_none()) {
            event.prevent_default();
            router.open_creator(None, Some(Step::Identity));
        }
    };
    view! {
        <main class="screen home">
            <header class="brand">
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t.tagline}</p>
            </header>
            <div class="doors">
                <Door to=Route::Guess glyph=Glyph::TARGET title=t.guess_title pitch=guess_pitch />
                <Door
                    to=Route::Player(None)
                    glyph=Glyph::SHIRT
                    title=t.player_title
                    pitch=player_pitch
                    on:click=start_afresh
                />
                <Door
                    to=Route::Daily(None)
                    glyph=Glyph::CALENDAR
                    title=t.daily_title
                    pitch=daily_pitch
                >
                    // Counting years of results can wait until the screen is up.
                    <AfterPaint>
                        <em data-testid="streak" prop:textContent=move || streak.get()></em>
                    </AfterPaint>
                </Door>
                <club::ClubDoor />
            </div>
            <nav class="shortcuts">
                <Link to=Route::Squad label=t.squad glyph=Glyph::SQUAD />
                <Link to=Route::Statistics label=t.statistics_short glyph=Glyph::CHART />
                <Link to=Route::Archive label=t.past_puzzles glyph=Glyph::CALENDAR />
                <Link to=Route::Settings label=t.settings glyph=Glyph::SETTINGS />
            </nav>
            <Unfinished />
            <paste::PasteLink />
        </main>
    }
}

/// A large link to one of the games.
#[component]
fn Door(
    to: Route,
    glyph: Glyph,
    title: &'static str,
    pitch: Memo<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class="door" href=to.href()>
            <Icon glyph />
            <b>{title}</b>
            <span>
                <span prop:textContent=move || pitch.get()></span>
                {children.map(|children| children())}
            </span>
        </a>
    }
}
