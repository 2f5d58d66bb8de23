//! How a shoot-out ended, and the way to send it.

use leptos::prelude::*;

use super::shootout::{ShotMarks, keeper_of};
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::guess::records::GuessQueries;
use crate::features::shot::commands::deal_shootout;
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::{SHOOTOUT_SHOTS, Shot, ShotOutcome};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Screen, ShareLink};

#[component]
pub fn ShootoutResult(saved: SavedShootout, friend: Option<ShootoutLink>) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let goals = saved.shootout.count(ShotOutcome::Goal);
    let (headline, is_won) = t.verdict(goals, friend.as_ref());
    let best = saves.best_shootout().unwrap_or_else(|| saved.clone());
    let is_record = best.id == saved.id && goals > 0 && saves.shootouts().len() > 1;
    let record = if is_record {
        t.new_best.to_owned()
    } else {
        (t.best)(best.shootout.count(ShotOutcome::Goal), SHOOTOUT_SHOTS)
    };
    let habit = t.habit_of(keeper_of(&saved).0, saved.shootout.shots()[0].keeper().habit);
    let gap = |shot: &Shot| {
        let (at, length) = (shot.gap().first().to_string(), shot.gap().width().to_string());
        view! { <i class="trace" style:--at=at style:--length=length></i> }
    };
    let gaps = saved.shootout.shots().iter().map(gap).collect_view();
    let label = if friend.is_some() { t.send_score } else { t.challenge };
    let share = ShootoutLink::of(&saved, saves.owner_name()).map(|link| {
        let (route, message) =
            (Route::Shootout(Some(link.code())), (t.message)(goals, SHOOTOUT_SHOTS));
        view! { <ShareLink route message label /> }
    });
    let again = move |_| {
        let id = saves.new_id();
        saves.change(|store| deal_shootout(store, id, clock::now()));
        router.go(Route::Shootout(None));
    };
    let playing = saves.person_playing().filter(|_| saves.is_shared());
    let next_person = playing.is_some().then(|| {
        view! { <Button label=t.someone_else glyph=Glyph::PERSON on:click=move |_| router.go(Route::People) /> }
    });
    view! {
        <Screen
            title=t.title
            subtitle=playing.map(|person| isolated(&person.name))
            class="shootout-result"
            tools=|| view! { <MuteButton /> }
        >
            <section class="outcome" data-value=if is_won { "won" } else { "lost" }>
                <h2 tabindex="-1" data-first-focus>{headline}</h2>
                <b class="numeral" data-testid="final-score">{format!("{goals}–{}", SHOOTOUT_SHOTS - goals)}</b>
                <ShotMarks shootout=saved.shootout />
                <p>{friend.map(|friend| t.friends_score(&friend))} " " {record}</p>
            </section>
            <div class="habit"><p aria-hidden="true">{gaps}</p> <small>{habit}</small></div>
            {share}
            {next_person}
            <div class="actions">
                <Button label=t.again class="button primary" attr:data-testid="new-game" on:click=again />
            </div>
        </Screen>
    }
}
