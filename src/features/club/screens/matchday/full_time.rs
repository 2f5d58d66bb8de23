//! The end of a match: who won, why, and what to do next.

use leptos::prelude::*;

use super::figures::{BestPlayer, BoxScore, Decider, Scorers};
use super::progress::Progress;
use super::scoreboard::{Scoreboard, score_text};
use crate::browser::history;
use crate::context::{use_router, use_saves};
use crate::features::club::commands::mark_sent;
use crate::features::club::link::Replay;
use crate::features::club::records::{ClubQueries, MatchProgress};
use crate::features::club::screens::send::SendButton;
use crate::features::club::text::use_text;
use crate::route::Route;
use crate::rules::club::{MatchReport, Side};
use crate::widgets::text::isolated;
use crate::widgets::{Button, CopyButton, Fold, Screen, ShareLink};

#[component]
pub fn FullTime(
    replay: Replay,
    title: &'static str,
    /// The side that is this phone's club, if either is.
    own: Option<Side>,
    /// Set for the last league match that the club played.
    #[prop(optional_no_strip)]
    progress: Option<MatchProgress>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let t = use_text();
    let game = StoredValue::new(replay.game.clone());
    let report = MatchReport::of(&replay.game);
    let (outcome, headline) = match report.winner() {
        None => ("drawn", t.draw.to_owned()),
        Some(side) if own == Some(side) => ("won", t.victory.to_owned()),
        Some(_) if own.is_some() => ("lost", t.defeat.to_owned()),
        Some(side) => ("won", (t.winner)(&isolated(&replay.game.team(side).badge.name))),
    };
    let score = score_text(report.score);
    let best = report.player_of_the_match().cloned();
    let report = StoredValue::new(report);
    let is_friendly = replay.away.is_some();
    let aimed = t.who_aimed(&replay.game, is_friendly);
    let badge = replay.game.team(Side::Home).badge.clone();
    let replay = StoredValue::new(replay);
    let share = move || view! { <Share replay own /> };
    let back = if own.is_some() { Route::Club } else { Route::Home };
    view! {
        <Screen title back class="wide split club full-time">
            <div class="stack">
                <section class="outcome" data-value=outcome>
                    <h2 tabindex="-1" data-first-focus>
                        {headline}
                    </h2>
                    <Scoreboard game>
                        <b data-testid="final-score">{score}</b>
                    </Scoreboard>
                </section>
                {(is_friendly && own.is_none()).then(|| view! { <NotHere /> })}
                <Scorers game />
            </div>
            <div class="stack">
                {progress.map(|progress| view! { <Progress progress badge /> })}
                {is_friendly.then(share)}
                <Fold title=t.figures>
                    <div class="stack">
                        {aimed.map(|aimed| view! { <p>{aimed}</p> })}
                        {best.map(|line| view! { <BestPlayer game line /> })}
                        <Decider game report />
                        <BoxScore game report />
                        {(!is_friendly).then(share)}
                    </div>
                </Fold>
                {children.map(|children| children())}
            </div>
            <div class="actions">
                <WhatNext replay own />
            </div>
        </Screen>
    }
}

#[component]
fn Share(replay: StoredValue<Replay>, own: Option<Side>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let name = move |side| isolated(&replay.read_value().game.team(side).badge.name);
    let id = replay.read_value().id();
    let clubs = replay.read_value().clubs();
    let record = Memo::new(move |_| {
        let standing = saves.rivalry(clubs[own?]?, clubs[own?.other()]?)?.standing();
        Some((t.record_against)(&name(own?.other()), &t.won_drawn_lost(standing)))
    });
    let message = t.match_message_of(&replay.read_value().game);
    let is_owed = own == Some(Side::Home)
        && clubs[Side::Away].is_some_and(|away| Some(away) != clubs[Side::Home]);
    view! {
        <section class="stack">
            <p class="centred" prop:textContent=move || record.get().unwrap_or_default()></p>
            {is_owed.then(|| view! { <p>{t.send_it_back}</p> })}
            <ShareLink
                route=Route::Replay(replay.read_value().link_code())
                message
                label=t.send_match
                on_sent=Callback::new(move |()| saves.change(|store| mark_sent(store, id)))
            />
        </section>
    }
}

/// The main button: a match against the sender of a link, or else back to the club.
#[component]
fn WhatNext(replay: StoredValue<Replay>, own: Option<Side>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let replay = replay.read_value();
    let router = use_router();
    // A rematch is against the friend's newest team, which may be newer than this match's.
    let known = || saves.rivalry(replay.away?, replay.home).map(|rivalry| rivalry.friend);
    let sender = untrack(known).filter(|known| known.dated > replay.dated[Side::Home]);
    let sender = sender.or_else(|| replay.shared_team(Side::Home));
    let sender = sender.map_or(Route::Club, |sender| Route::Team(sender.code()));
    let is_last_round =
        untrack(|| saves.club()).is_some_and(|club| club.match_ids().last() == Some(replay.id()));
    let (to, label) = match (own, replay.away) {
        (Some(Side::Away), _) => (sender, t.rematch),
        (None, _) => (sender, t.play_them),
        (Some(Side::Home), Some(_)) => (Route::Club, t.title),
        (Some(Side::Home), None) if is_last_round => (Route::Club, t.end_of_season),
        (Some(Side::Home), None) => (Route::Club, t.next_match),
    };
    view! {
        <div class="row sharing what-next">
            <Button label class="button primary" on:click=move |_| router.return_to(to.clone()) />
            <SendButton replay=replay.clone() />
        </div>
    }
}

/// Warns that neither club is stored here. The user's club may be in the installed app.
#[component]
pub fn NotHere() -> impl IntoView {
    let t = use_text();
    view! {
        <div class="notice not-here">
            <p>{t.counts_for_nobody}</p>
            <CopyButton label=t.copy_link text=history::address_of(&history::hash()) />
        </div>
    }
}
