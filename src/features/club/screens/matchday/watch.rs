//! A match as it unfolds, a beat at a time.

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use super::beats::{Beat, Highlight, beats};
use super::pitch::Pitch;
use super::scoreboard::{Scoreboard, score_text};
use crate::browser::page;
use crate::context::use_saves;
use crate::features::club::records::FAST_MATCHES;
use crate::features::club::text::use_text;
use crate::route::Route;
use crate::rules::club::{HALF_TIME, Match, Side};
use crate::storage::Records;
use crate::widgets::{Button, Glyph, IconButton, Keyed, Screen, aria_flag};

/// How many times quicker a sped-up match is.
const FAST: u16 = 3;
/// The lines of commentary that stay under the pitch.
const LINES_SHOWN: usize = 2;

#[component]
pub fn Watch(
    game: Match,
    title: &'static str,
    back: Route,
    own: Option<Side>,
    /// The minutes that have been seen already.
    watched: u16,
    /// Is told of each minute that has been seen in full.
    on_watched: Callback<u16>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let last_minute = game.last_minute();
    let beats = StoredValue::new(beats(&game, watched, t));
    let (game, now, is_paused) = (StoredValue::new(game), RwSignal::new(0), RwSignal::new(false));
    let is_fast = Memo::new(move |_| saves.setting(FAST_MATCHES));
    let beat = move |read: fn(&Beat) -> String| {
        beats.read_value().get(now.get()).map(read).unwrap_or_default()
    };

    let delay = Memo::new(move |_| {
        let milliseconds = beats.read_value().get(now.get()).map_or(0, |beat| beat.milliseconds);
        f64::from(if is_fast.get() { milliseconds / FAST } else { milliseconds })
    });
    let advance = move |()| {
        // A timer that could not be cleared may outlast the screen.
        let Some(next) = now.try_get_untracked().map(|now| now + 1) else { return };
        let minute = beats.read_value().get(next).map(|beat| beat.minute);
        if minute.is_some() {
            now.set(next);
        }
        on_watched.run(minute.map_or(last_minute, |minute| minute - 1));
    };
    let timer = use_timeout_fn(advance, delay);
    Effect::new(move || {
        now.track();
        if is_paused.get() { (timer.stop)() } else { (timer.start)(()) }
    });

    let has_pitch = !page::prefers_reduced_motion() && !beats.read_value().is_empty();
    let skip = if last_minute == HALF_TIME { t.to_half_time } else { t.to_the_end };
    let change_speed = move |_| saves.set(FAST_MATCHES, !is_fast.get());
    let tools = move || {
        view! {
            <IconButton
                label=t.pause
                glyph=Glyph::PAUSE
                attr:aria-pressed=move || aria_flag(is_paused.get())
                on:click=move |_| is_paused.update(|is_paused| *is_paused = !*is_paused)
            />
        }
    };
    view! {
        <Screen title back tools class="wide watching">
            {children.map(|children| children())}
            <Scoreboard game>
                <Keyed value=move || beat(|beat| score_text(beat.score)) let:score>
                    <b>{score}</b>
                </Keyed>
                <small prop:textContent=move || beat(|beat| format!("{}′", beat.minute))></small>
            </Scoreboard>
            {has_pitch
                .then(|| {
                    view! { <Pitch game beats now own attr:data-fast=move || is_fast.get() /> }
                })}
            <Commentary game beats now lines=if has_pitch { LINES_SHOWN } else { usize::MAX } />
            <div class="actions">
                <div class="row">
                    <Button
                        label=t.faster
                        glyph=Glyph::FAST
                        attr:aria-pressed=move || aria_flag(is_fast.get())
                        on:click=change_speed
                    />
                    <Button
                        label=skip
                        attr:data-testid="skip"
                        on:click=move |_| on_watched.run(last_minute)
                    />
                </div>
            </div>
        </Screen>
    }
}

/// The latest line first. A screen reader hears only the goals and the cards.
#[component]
fn Commentary(
    game: StoredValue<Match>,
    beats: StoredValue<Vec<Beat>>,
    now: RwSignal<usize>,
    lines: usize,
) -> impl IntoView {
    let t = use_text();
    let said = move || {
        let beats = beats.read_value();
        let has_line = |index: &usize| beats.get(*index).is_some_and(|beat| beat.line.is_some());
        (0..=now.get()).rev().filter(has_line).take(lines).collect::<Vec<_>>()
    };
    let in_full = move |Beat { line, moment, score, .. }: &Beat| {
        let line = line.as_deref().unwrap_or_default();
        match moment {
            Highlight::Goal(_) => format!("{} {line} {}", t.goal, score_text(*score)),
            _ => line.to_owned(),
        }
    };
    let row = move |index: usize| {
        let beat = &beats.read_value()[index];
        let dot = beat.scene.lead.map(|(side, _)| {
            let [shirt, trim] = game.read_value().kit(side).map(|colour| colour.to_string());
            view! { <i style:--shirt=shirt style:--trim=trim></i> }
        });
        view! {
            <li data-highlight=beat.moment != Highlight::Play>
                <small>{format!("{}′", beat.minute)}</small>
                " "
                <span>{dot} {in_full(beat)}</span>
            </li>
        }
    };
    let headline = Memo::new(move |_| {
        let beats = beats.read_value();
        let so_far = beats.iter().take(now.get() + 1);
        so_far.rev().find(|beat| beat.moment != Highlight::Play).map(in_full).unwrap_or_default()
    });
    view! {
        <ol class="commentary" aria-label=t.commentary>
            <For each=said key=|index| *index children=row />
        </ol>
        <p class="visually-hidden" role="status" prop:textContent=move || headline.get()></p>
    }
}
