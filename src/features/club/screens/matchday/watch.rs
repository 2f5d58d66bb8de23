//! A match as it unfolds, a beat at a time.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use super::beats::{Beat, Highlight, beats};
use super::chance::{OwnChance, ReplayedChance};
use super::commentary::Commentary;
use super::pitch::Pitch;
use super::scoreboard::{Scoreboard, score_text};
use crate::browser::events::listen;
use crate::browser::page;
use crate::browser::wake_lock::WakeLock;
use crate::context::{Saves, use_saves};
use crate::features::club::commands::pass_shot;
use crate::features::club::records::{ClubQueries, FAST_MATCHES, WATCH_ONLY};
use crate::features::club::text::use_text;
use crate::features::shot::sounds::{self, CHEER, MuteButton, WHISTLE};
use crate::route::Route;
use crate::rules::club::{HALF_TIME, Match, Side};
use crate::storage::{Id, Records, Setting};
use crate::widgets::{Button, Glyph, IconButton, Keyed, Screen, aria_flag};

/// How many times quicker a sped-up match is.
const FAST: u16 = 3;
/// The lines of commentary that stay under the pitch.
const LINES_SHOWN: usize = 2;

#[component]
pub fn Watch(
    /// The match. Its log changes after each aimed shot.
    game: Memo<Match>,
    /// The id of the stored match, whose shots can be aimed. `None` in a replay.
    #[prop(optional)]
    id: Option<Id>,
    title: &'static str,
    own: Option<Side>,
    /// The minutes that have been seen already.
    watched: u16,
    /// Called with each minute that has been watched in full.
    on_watched: Callback<u16>,
    /// Until this is true, play waits for a tap.
    #[prop(default = RwSignal::new(true))]
    has_started: RwSignal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let teams = StoredValue::new(game.get_untracked());
    let last_minute = teams.read_value().last_minute();
    let beats = Memo::new(move |_| beats(&game.read(), watched, id.is_none(), t));
    let now = RwSignal::new(first_beat(&teams.read_value(), &beats.read_untracked(), id));
    // `beats` is never empty: the whistle is always its last beat.
    let beat =
        Memo::new(move |_| beats.with(|beats| beats[now.get().min(beats.len() - 1)].clone()));
    let has_pitch = !page::prefers_reduced_motion();
    // The minute of the shot for which the goal is displayed, if any.
    let on_goal = Memo::new(move |_| {
        let Beat { minute, touches, .. } = *beat.read();
        (touches.is_some() && id.map_or(has_pitch, |id| stops_play(saves, id, minute)))
            .then_some(minute)
    });

    let advance = move |()| {
        // A timer that could not be cleared may fire after the screen is gone.
        let Some(left) = beat.try_get_untracked() else { return };
        let was_on_goal = on_goal.get_untracked().is_some();
        if left.touches.is_some()
            && let Some(id) = id
        {
            saves.change(|store| pass_shot(store, id, left.minute));
        }
        let takes_part = id.is_some() && !untrack(|| saves.setting(WATCH_ONLY));
        let next = next_beat(&beats.read_untracked(), now.get_untracked(), takes_part);
        let Some(Beat { minute, moment, .. }) = beats.read_untracked().get(next).cloned() else {
            sounds::play(saves, WHISTLE);
            return on_watched.run(last_minute);
        };
        if matches!(moment, Highlight::Goal(side) if own != Some(side.other()))
            && !(was_on_goal && id.is_some())
        {
            sounds::play(saves, CHEER);
        }
        now.set(next);
        on_watched.run(minute - 1);
    };
    let is_paused = RwSignal::new(false);
    let is_aiming = move || id.is_some() && on_goal.get().is_some();
    let is_waiting = Signal::derive(move || !has_started.get() || is_paused.get() || is_aiming());
    keep_time(beat, now, is_waiting, Callback::new(advance));

    let skip = move |class| {
        let label = if last_minute == HALF_TIME { t.to_half_time } else { t.to_the_end };
        view! { <Button label class attr:data-testid="skip" on:click=move |_| on_watched.run(last_minute) /> }
    };
    let on_done = Callback::new(move |()| {
        page::focus_in_place("h1");
        advance(());
    });
    let goal = move |minute: Option<u16>| {
        let minute = minute?;
        Some(if let Some(id) = id {
            view! { <OwnChance id game minute on_done>{skip("button quiet")}</OwnChance> }
                .into_any()
        } else {
            let touches = Signal::derive(move || beat.read().touches.unwrap_or(usize::MAX));
            view! { <ReplayedChance game=game.get() minute touches /> }.into_any()
        })
    };
    let can_pause = Signal::derive(move || has_started.get() && !is_aiming());
    let tools = move || view! { <PauseButton is_paused can_pause /> <MuteButton /> };
    let start = move |_| {
        page::focus_in_place("h1");
        has_started.set(true);
    };
    let can_aim = id.is_some() && teams.read_value().aiming().is_some();
    let back = if id.is_some() { Route::Club } else { Route::Home };
    view! {
        <Screen title back tools class="wide watching" attr:data-on-goal=move || on_goal.get().is_some()>
            {children.map(|children| children())}
            <Scoreboard game=teams>
                <Keyed value=move || score_text(beat.read().score) let:score>
                    <b>{score}</b>
                </Keyed>
                <small prop:textContent=move || format!("{}′", beat.read().minute)></small>
            </Scoreboard>
            <Keyed value=move || on_goal.get() children=goal />
            {has_pitch.then(|| view! { <Pitch game=teams beat own attr:data-fast=move || saves.setting(FAST_MATCHES) /> })}
            <Commentary game=teams beats now lines=if has_pitch { LINES_SHOWN } else { usize::MAX } />
            <Show when=move || !is_aiming()>
                <div class="actions">
                    <div class="row">
                        // One takes the other's place, so the pitch keeps its size at kick-off.
                        <Show when=move || !has_started.get()>
                            <Button label=t.watch glyph=Glyph::PLAY class="button primary" attr:data-testid="kick-off" on:click=start />
                        </Show>
                        <Show when=move || has_started.get()>
                            <Switch label=t.faster glyph=Glyph::FAST setting=FAST_MATCHES is_on_when=true />
                        </Show>
                        {can_aim.then(|| view! { <Switch label=t.aim_shots glyph=Glyph::BALL setting=WATCH_ONLY is_on_when=false /> })}
                        {skip("button")}
                    </div>
                </div>
            </Show>
        </Screen>
    }
}

/// The index of the beat to start on: a shot that was left half-aimed, or else the first beat.
fn first_beat(game: &Match, beats: &[Beat], id: Option<Id>) -> usize {
    let first_minute = beats.first().map(|beat| beat.minute);
    let is_begun = |beat: &Beat| {
        let aims = game.aiming().and_then(|aiming| aiming.aims.get(&beat.minute));
        beat.touches.is_some()
            && Some(beat.minute) == first_minute
            && aims.is_some_and(|aims| !aims.is_empty())
    };
    id.and_then(|_| beats.iter().position(is_begun)).unwrap_or(0)
}

/// The index of the beat after `now`. A player who `takes_part` is spared the build-up.
fn next_beat(beats: &[Beat], now: usize, takes_part: bool) -> usize {
    let left_out = beats.iter().skip(now + 1).take_while(|beat| takes_part && beat.is_build_up);
    now + 1 + left_out.count()
}

/// Whether play stops for the shot at `minute`. A shot that is begun stops it whatever the setting.
fn stops_play(saves: Saves, id: Id, minute: u16) -> bool {
    let Some(record) = saves.saved_match(id) else { return false };
    let is_open = record.open_chance(minute).is_some() || record.open_threat(minute).is_some();
    let aims = record.replay.game.aiming().and_then(|aiming| aiming.aims.get(&minute));
    let is_begun = aims.is_some_and(|aims| !aims.is_empty());
    if is_open {
        is_begun || !saves.setting(WATCH_ONLY)
    } else {
        record.replay.game.played_shots().iter().any(|(event, _)| event.minute == minute)
    }
}

/// Calls `advance` when each beat has lasted its time. The screen stays awake meanwhile.
fn keep_time(
    beat: Memo<Beat>,
    now: RwSignal<usize>,
    is_waiting: Signal<bool>,
    advance: Callback<()>,
) {
    let saves = use_saves();
    let is_hidden = RwSignal::new(document().hidden());
    listen(document(), ev::visibilitychange, move |_| {
        is_hidden.set(document().hidden());
    });
    let is_running = Memo::new(move |_| !is_waiting.get() && !is_hidden.get());
    stay_awake(is_running);

    let delay = Memo::new(move |_| {
        let milliseconds = beat.read().milliseconds;
        f64::from(if saves.setting(FAST_MATCHES) { milliseconds / FAST } else { milliseconds })
    });
    let timer = use_timeout_fn(move |()| _ = advance.try_run(()), delay);
    Effect::new(move || {
        now.track();
        if is_running.get() { (timer.start)(()) } else { (timer.stop)() }
    });
}

/// Holds a wake lock during play. WebKit refuses it before any tap, so the next tap retries.
fn stay_awake(is_running: Memo<bool>) {
    let was_refused = StoredValue::new(false);
    let retry = Trigger::new();
    listen(window(), ev::click, move |_| {
        if std::mem::take(&mut *was_refused.write_value()) {
            retry.notify();
        }
    });
    // The effect holds the returned lock until it runs again or the screen is closed.
    Effect::new(move |_| {
        retry.track();
        is_running.get().then(|| WakeLock::request(move || _ = was_refused.try_set_value(true)))
    });
}

#[component]
fn Switch(
    label: &'static str,
    glyph: Glyph,
    setting: Setting<bool>,
    is_on_when: bool,
) -> impl IntoView {
    let saves = use_saves();
    view! {
        <Button
            label
            glyph
            attr:aria-pressed=move || aria_flag(saves.setting(setting) == is_on_when)
            on:click=move |_| saves.set(setting, !saves.setting(setting))
        />
    }
}

#[component]
fn PauseButton(is_paused: RwSignal<bool>, can_pause: Signal<bool>) -> impl IntoView {
    view! {
        <IconButton
            label=use_text().pause
            glyph=Glyph::PAUSE
            attr:hidden=move || !can_pause.get()
            attr:aria-pressed=move || aria_flag(is_paused.get())
            on:click=move |_| is_paused.update(|is_paused| *is_paused = !*is_paused)
        />
    }
}
