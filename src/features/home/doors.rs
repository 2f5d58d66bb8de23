//! The large links to the games. Each says where its game was left.

use leptos::prelude::*;

use super::Summaries;
use super::order::{Destination, doors};
use super::text::use_text;
use crate::context::{use_router, use_saves, use_today};
use crate::features::club::face::ClubNews;
use crate::route::Route;
use crate::widgets::{AfterPaint, Glyph, Icon, Keyed};

#[component]
pub(super) fn Doors(summaries: Summaries) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let guess = Signal::derive(move || (summaries.guess()?.game_under_way)(saves));
    let player = Signal::derive(move || (summaries.player()?.draft_under_way)(saves));
    let shootout = Signal::derive(move || (summaries.shot()?.under_way)(saves));
    let today = use_today();
    let order = move || doors(summaries, saves, today.get());
    let door = move |destination| {
        match destination {
        Destination::Guess => view! {
            <Door to=Route::Guess glyph=Glyph::TARGET title=t.common.guess_title pitch=t.guess_pitch news=guess />
        }
        .into_any(),
        Destination::Creator => view! {
            <Door to=Route::Player(None) glyph=Glyph::SHIRT title=t.common.player_title pitch=t.player_pitch news=player />
        }
        .into_any(),
        Destination::Daily => view! { <DailyDoor summaries /> }.into_any(),
        Destination::Shootout => view! {
            <Door to=Route::Shootout(None) glyph=Glyph::BALL title=t.shot_title pitch=t.shot_pitch news=shootout />
        }
        .into_any(),
        Destination::Club => view! { <ClubDoor summaries /> }.into_any(),
    }
    };
    view! {
        <Keyed value=order let((order, is_waiting))>
            <div class="doors" data-leads=is_waiting>{order.into_iter().map(door).collect_view()}</div>
        </Keyed>
    }
}

#[component]
fn DailyDoor(summaries: Summaries) -> impl IntoView {
    let (saves, today, t) = (use_saves(), use_today(), use_text());
    let progress = move || (summaries.guess()?.daily_progress)(saves, today.get());
    let challenge = move || (summaries.guess()?.daily_challenge)(saves, today.get());
    let news = Signal::derive(move || progress().or_else(challenge));
    let days =
        Memo::new(move |_| summaries.guess().map_or(0, |guess| (guess.streak)(saves, today.get())));
    let streak = move || format!("{} {}", days.get(), (t.common.day_streak)(days.get()));
    view! {
        <Door to=Route::Daily(None) glyph=Glyph::CALENDAR title=t.common.daily_title pitch=t.daily_pitch news>
            <mark hidden=move || progress().is_some()>{t.new_today}</mark>
            // Counting years of results can wait until the screen is up.
            <AfterPaint>
                <em data-testid="streak" hidden=move || days.get() == 0 prop:textContent=streak></em>
            </AfterPaint>
        </Door>
    }
}

#[component]
fn ClubDoor(summaries: Summaries) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let face = move || {
        let news = summaries.club().and_then(|club| (club.news)(saves));
        let ClubNews { crest, name, next_match } = news.unwrap_or_else(|| ClubNews {
            crest: view! { <Icon glyph=Glyph::CUP /> }.into_any(),
            name: t.club_title.to_owned(),
            next_match: t.club_pitch.to_owned(),
        });
        view! { {crest} <b><bdi prop:textContent=name></bdi></b> <span prop:textContent=next_match></span> }
    };
    view! { <a class="door" href=Route::Club.href()>{face}</a> }
}

#[component]
fn Door(
    to: Route,
    glyph: Glyph,
    title: &'static str,
    pitch: &'static str,
    /// Shown in place of the pitch.
    news: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (router, href) = (use_router(), to.href());
    view! {
        <a class="door" href=href on:click=move |_| router.press_door(to.clone())>
            <Icon glyph />
            <b>{title}</b>
            <span>
                <span prop:textContent=move || news.get().unwrap_or_else(|| pitch.to_owned())></span>
                {children.map(|children| children())}
            </span>
        </a>
    }
}
