//! The way in to the games, and to whatever is waiting.

mod best_card;
mod club;
mod paste;
mod waiting;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use self::waiting::{Waiting, draft_name};
use crate::route::Route;
use crate::rules::guess::{Daily, Mode};
use crate::rules::player::Step;
use crate::save::{Id, Store};
use crate::text::{APP_NAME, isolated};
use crate::ui::state::{known_name, screen_memo, use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{AfterPaint, Glyph, Icon, Link, WhoIsPlaying, announce_screen};

#[component]
pub fn Home() -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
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
    // The link leads to the creator as it was left, which for a finished player is their sheet.
    let start_afresh = move |event: MouseEvent| {
        let current = saves.settings().creator;
        if current.is_some_and(|id| saves.draft(id).is_none()) {
            event.prevent_default();
            router.open_creator(None, Some(Step::Identity));
        }
    };
    let put_result_away = move |_| {
        if saves.read(Store::current_game).is_some_and(|saved| saved.game.is_over()) {
            saves.change_settings(|settings| settings.game = None);
        }
    };
    view! {
        <main class="screen home">
            <Brand />
            <div class="doors">
                <Door
                    to=Route::Guess
                    glyph=Glyph::TARGET
                    title=t.guess_title
                    pitch=guess_pitch
                    on:click=put_result_away
                />
                <Door
                    to=Route::Player(None)
                    glyph=Glyph::SHIRT
                    title=t.player_title
                    pitch=player_pitch
                    on:click=start_afresh
                />
                <DailyDoor />
                <club::ClubDoor />
            </div>
            <Waiting />
            <nav class="shortcuts">
                <Link to=Route::Squad label=t.squad glyph=Glyph::SQUAD />
                <Link to=Route::Statistics label=t.statistics_short glyph=Glyph::CHART />
                <Link to=Route::Archive(None) label=t.past_puzzles glyph=Glyph::CALENDAR />
                <Link to=Route::Settings label=t.settings glyph=Glyph::SETTINGS />
            </nav>
            <paste::PasteLink />
        </main>
    }
}

/// The title, and what makes the screen the player's own.
#[component]
fn Brand() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let greeting = screen_memo(move || match known_name(&saves.settings()) {
        Ok(_) if saves.is_shared() => String::new(),
        Ok(name) => (t.hello)(&isolated(&name)),
        Err(_) => t.tagline.to_owned(),
    });
    let has_cards = screen_memo(move || !saves.players().is_empty());
    view! {
        <header class="brand" class:with-card=move || has_cards.get()>
            <h1 tabindex="-1">{APP_NAME}</h1>
            <p prop:textContent=move || greeting.get()></p>
            <WhoIsPlaying />
            <AfterPaint><best_card::BestCard /></AfterPaint>
        </header>
    }
}

#[component]
fn DailyDoor() -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let id = move || Daily::on(clock.today()).map(Id::of_daily);
    let sender = move || match saves.game(id()?) {
        Some(saved) => saved.rival,
        None => Some(saves.rankings().get(&id()?)?.links.last()?.sender.clone()),
    };
    // `None` while the puzzle is still to be begun.
    let progress = screen_memo(move || match saves.game(id()?)? {
        saved if saved.game.is_over() => Some((t.daily_done)(&t.result(saved.game.won_in()))),
        saved if saved.is_under_way() => {
            Some((t.resume)(&(t.attempts_left)(saved.game.attempts_left())))
        }
        _ => None,
    });
    let pitch = screen_memo(move || match (progress.get(), sender()) {
        (Some(progress), _) => progress,
        (None, Some(sender)) => (t.people.challenge_from)(&isolated(&sender.name)),
        (None, None) => t.daily_pitch.to_owned(),
    });
    let days = screen_memo(move || saves.outcomes().tally(Mode::Daily, clock.today()).streak);
    let streak = move || format!("{} {}", days.get(), (t.day_streak)(days.get()));
    view! {
        <Door to=Route::Daily(None) glyph=Glyph::CALENDAR title=t.daily_title pitch>
            <mark hidden=move || progress.read().is_some()>{t.new_today}</mark>
            // Counting years of results can wait until the screen is up.
            <AfterPaint>
                <em
                    data-testid="streak"
                    data-none=move || days.get() == 0
                    prop:textContent=streak
                ></em>
            </AfterPaint>
        </Door>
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
