//! The screens of a match: live play, half-time and the report. They read the match's log, and add
//! only the aims and the half-time change.

mod beats;
mod chance;
mod commentary;
mod figures;
mod full_time;
mod half_time;
mod pitch;
mod progress;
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
use crate::features::club::records::{BOOKMARK, ClubQueries, MatchProgress, SavedMatch};
use crate::features::club::text::use_text;
use crate::rules::club::{FULL_TIME, Side};
use crate::storage::{Id, Records};
use crate::widgets::{Button, DeadEnd, Keyed};

/// A match stored on this phone.
#[component]
pub fn OwnMatch(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    // The screen is rebuilt at each whistle, not at each minute or aim.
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
        let is_over = record.is_over();
        let is_half_time = record.is_half_time();
        let progress = MatchProgress::after(&saves, &record);
        let SavedMatch { replay, watched, .. } = record;
        let title = if replay.away.is_some() { t.friendly } else { t.a_match };
        if is_over {
            view! { <FullTime replay title own=Some(Side::Home) progress /> }.into_any()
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
    let saves = use_saves();
    let t = use_text();
    let title = t.replay;
    let replay = match Replay::read(&code) {
        Ok(replay) => replay,
        Err(error) => {
            return view! { <DeadEnd title reason=t.common.link_error(error) /> }.into_any();
        }
    };
    let own = untrack(|| saves.own_side(&replay));
    let is_astray = own.is_none() && replay.away.is_some();
    let is_over = RwSignal::new(false);
    // A replay waits for a tap, because an iPhone allows no sound or wake lock before a tap.
    let has_started = RwSignal::new(false);
    let id = replay.id();
    let on_watched = Callback::new(move |minute| {
        saves.set(BOOKMARK, (minute < FULL_TIME).then_some((id, minute)));
        has_started.set(true);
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
                <Watch game title own watched on_watched has_started>
                    {is_astray.then(|| view! { <NotHere /> })}
                </Watch>
            }
            .into_any()
        }
    };
    view! { <Keyed value=move || is_over.get() children=screen /> }.into_any()
}
