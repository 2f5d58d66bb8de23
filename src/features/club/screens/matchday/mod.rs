//! A match of five-a-side: watched, interrupted at half-time, and reported. These screens only
//! read its log, and add aims to it.

mod beats;
mod chance;
mod commentary;
mod figures;
mod full_time;
mod half_time;
mod pitch;
mod scene;
mod scoreboard;
mod watch;

use leptos::prelude::*;

pub use self::chance::aim_setting;
use self::full_time::{FullTime, NotHere};
use self::half_time::HalfTime;
use self::watch::Watch;
use crate::context::use_saves;
use crate::features::club::commands::watch_match;
use crate::features::club::link::Replay;
use crate::features::club::records::{BOOKMARK, ClubQueries, SavedClub, SavedMatch};
use crate::features::club::text::use_text;
use crate::rules::club::{FULL_TIME, Side};
use crate::storage::{Id, Records};
use crate::widgets::{Button, DeadEnd, Keyed};

/// One of this phone's own matches.
#[component]
pub fn OwnMatch(id: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    // The screen changes at each whistle, and not with each minute or aim.
    let stage = move || {
        let record = saves.saved_match(id)?;
        let game = &record.replay.game;
        let whistle = record.is_at_a_whistle().then(|| game.clone());
        Some((whistle, game.team(Side::Home).clone(), game.change(Side::Home).cloned()))
    };
    let on_watched =
        Callback::new(move |minute| saves.change(|store| watch_match(store, id, minute)));
    let screen = move |_| {
        let Some(record) = saves.saved_match(id) else {
            return view! { <DeadEnd title=t.a_match reason=t.match_gone /> }.into_any();
        };
        let (is_over, is_half_time) = (record.is_over(), record.is_half_time());
        let SavedMatch { replay, watched, .. } = record;
        let title = if replay.away.is_some() { t.friendly } else { t.a_match };
        if is_over {
            view! { <FullTime replay title own=Some(Side::Home) is_stored=true /> }.into_any()
        } else if is_half_time {
            view! { <HalfTime id club=replay.home game=replay.game /> }.into_any()
        } else {
            let game = Memo::new(move |_| {
                saves.saved_match(id).map_or_else(|| replay.clone(), |record| record.replay).game
            });
            view! { <Watch game id title own=Some(Side::Home) watched on_watched /> }.into_any()
        }
    };
    view! { <Keyed value=stage children=screen /> }
}

/// A match from a link, played again from its start or from where it was left.
#[component]
pub fn MatchLink(code: String) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let title = t.replay;
    let replay = match Replay::read(&code) {
        Ok(replay) => replay,
        Err(error) => {
            return view! { <DeadEnd title reason=t.common.link_error(error) /> }.into_any();
        }
    };
    // With both clubs on this phone, the one on show is ours.
    let side_of = |is_it: &dyn Fn(Id) -> bool| {
        replay.clubs().iter().find(|(_, club)| club.is_some_and(is_it)).map(|(side, _)| side)
    };
    let shown = untrack(|| saves.club()).map(|club| club.id);
    let own = side_of(&|club| Some(club) == shown)
        .or_else(|| untrack(|| side_of(&|club| saves.has::<SavedClub>(club))));
    let is_astray = own.is_none() && replay.away.is_some();
    let is_over = RwSignal::new(false);
    let id = replay.id();
    let on_watched = Callback::new(move |minute| {
        saves.set(BOOKMARK, (minute < FULL_TIME).then_some((id, minute)));
        is_over.set(minute == FULL_TIME);
    });
    let screen = move |has_ended| {
        let replay = replay.clone();
        if has_ended {
            view! {
                <FullTime replay title own>
                    <Button label=t.watch_again on:click=move |_| is_over.set(false) />
                </FullTime>
            }
            .into_any()
        } else {
            let game = Memo::new(move |_| replay.game.clone());
            let watched =
                saves.setting(BOOKMARK).filter(|(of, _)| *of == id).map_or(0, |(_, minute)| minute);
            view! {
                <Watch game title own watched on_watched>
                    {is_astray.then(|| view! { <NotHere /> })}
                </Watch>
            }
            .into_any()
        }
    };
    view! { <Keyed value=move || is_over.get() children=screen /> }.into_any()
}
