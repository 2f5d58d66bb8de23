//! The doors: the large links to the games. Each door says where its game was left.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::text::use_text;
use crate::context::{use_router, use_saves};
use crate::features::club;
use crate::route::Route;
use crate::rules::sort::sort_by_key;
use crate::widgets::{DoorNews, Interest, News};

/// Shows the doors, starting with the game that the player most likely wants.
pub(super) fn doors(news: &News) -> AnyView {
    let mut routes =
        vec![Route::Guess, Route::Player(None), Route::Daily(None), Route::Shootout(None)];
    // A club needs cards, so its door appears with the first card. A deleted club keeps the door
    // too, since the club can still be restored.
    if news.best_card.is_some() || use_saves().read(club::has_news) {
        routes.push(Route::Club);
    }
    let news_of = |to: Route| {
        let known = news.doors.iter().find(|door| door.to == to).cloned();
        known.unwrap_or_else(|| DoorNews::new(to, Interest::New, None))
    };
    let mut doors: Vec<DoorNews> = routes.into_iter().map(news_of).collect();
    sort_by_key(&mut doors, |door| Reverse(door.interest));
    let is_first_waiting = doors[0].interest > Interest::Used;
    let doors: Vec<AnyView> = doors.into_iter().map(|each| door(each, news.streak)).collect();
    view! { <div class="doors" data-leads=is_first_waiting>{doors}</div> }.into_any()
}

fn door(DoorNews { to, interest, title, caption, picture }: DoorNews, streak: usize) -> AnyView {
    let router = use_router();
    let t = use_text();
    let (game, usual_title, pitch) = match to {
        Route::Guess => ("guess", t.common.guess_title, t.guess_pitch),
        Route::Player(_) => ("player", t.common.player_title, t.player_pitch),
        Route::Daily(_) => ("daily", t.common.daily_title, t.daily_pitch),
        Route::Shootout(_) => ("shot", t.shot_title, t.shot_pitch),
        _ => ("club", t.club_title, t.club_pitch),
    };
    let daily_marks = (to == Route::Daily(None)).then(|| {
        let is_begun = matches!(interest, Interest::Used | Interest::UnderWay);
        let days = format!("{streak} {}", (t.common.day_streak)(streak));
        view! {
            <mark hidden=is_begun>{t.new_today}</mark>
            <em data-testid="streak" hidden=streak == 0 prop:textContent=days></em>
        }
    });
    let href = to.href();
    view! {
        <a class="door" href=href on:click=move |_| router.press_door(to.clone())>
            <i class="poster" data-game=game>{picture.map(|picture| picture())}</i>
            <b><bdi prop:textContent=title.unwrap_or_else(|| usual_title.to_owned())></bdi></b>
            <span>
                <span prop:textContent=caption.unwrap_or_else(|| pitch.to_owned())></span>
                {daily_marks}
            </span>
        </a>
    }
    .into_any()
}
