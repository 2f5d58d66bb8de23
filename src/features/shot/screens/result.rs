//! The result of a shoot-out, and the link that shares it.

use leptos::prelude::*;

use super::shootout::{ShotMarks, keeper_of};
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::shot::commands::deal_shootout;
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::{SHOOTOUT_SHOTS, Shot, ShotOutcome};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Link, Screen, ShareLink};

#[component]
pub fn ShootoutResult(record: SavedShootout, friend: Option<ShootoutLink>) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let goals = record.shootout.count(ShotOutcome::Goal);
    let (headline, is_won) = t.verdict(goals, friend.as_ref());
    let best = saves.best_shootout().unwrap_or_else(|| record.clone());
    let is_record = best.id == record.id && goals > 0 && saves.shootouts().len() > 1;
    let best = if is_record {
        t.new_best.to_owned()
    } else {
        (t.best)(best.shootout.count(ShotOutcome::Goal), SHOOTOUT_SHOTS)
    };
    let habit = t.habit_of(keeper_of(&record).0, record.shootout.shots()[0].keeper().habit);
    let gap = |shot: &Shot| {
        let at = shot.gap().first().to_string();
        let length = shot.gap().width().to_string();
        view! { <i class="trace" style:--at=at style:--length=length></i> }
    };
    let gaps = record.shootout.shots().iter().map(gap).collect_view();
    let label = if record.is_from_a_link() { t.send_score } else { t.challenge };
    let share = ShootoutLink::of(&record, saves.owner_name()).map(|link| {
        let route = Route::Shootout(Some(link.code()));
        let message = (t.message)(goals, SHOOTOUT_SHOTS);
        view! { <ShareLink route message label /> }
    });
    let again = move |_| {
        let id = saves.new_id();
        saves.change(|store| deal_shootout(store, id, clock::now()));
        router.go(Route::Shootout(None));
    };
    let playing = saves.playing_on_shared_phone();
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
                {friend.map(|friend| view! { <p class="duel">{t.friends_score(&friend)} " " {(t.you_scored)(goals)}</p> })}
                <b class="numeral" data-testid="final-score">{format!("{goals}–{}", SHOOTOUT_SHOTS - goals)}</b>
                <small aria-hidden="true">{(t.goals_and_saves)(goals, SHOOTOUT_SHOTS - goals)}</small>
                <ShotMarks shootout=record.shootout />
                <p>{best}</p>
            </section>
            <div class="habit"><p aria-hidden="true">{gaps}</p> <small>{habit}</small></div>
            {share}
            {next_person}
            <Link to=Route::Club label=t.whole_match glyph=Glyph::CUP class="button quiet" />
            <div class="actions">
                <Button label=t.again class="button primary" attr:data-testid="new-game" on:click=again />
            </div>
        </Screen>
    }
}
