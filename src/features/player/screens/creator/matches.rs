//! The simulated season: its record, its ten results, and each match on request.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::editor::Editor;
use super::way_back::BringBackFigures;
use crate::browser::page;
use crate::context::use_saves;
use crate::features::player::records::PlayerQueries;
use crate::features::player::text::use_text;
use crate::rules::player::Build;
use crate::rules::season::{Moment, SimulatedMatch, SimulatedSeason, TeamRecord};
use crate::widgets::{Button, Figure, Glyph, Keyed, aria_flag};

#[component]
pub fn Simulator(editor: Editor) -> impl IntoView {
    let t = use_text();
    // While this is true, CSS reveals the results one by one.
    let is_playing = RwSignal::new(false);
    let simulate = move |_| {
        editor.simulate();
        is_playing.set(!page::prefers_reduced_motion());
    };
    let build = move || editor.draft.with(|draft| draft.simulated.then(|| draft.build()));
    view! {
        <Button label=t.simulate glyph=Glyph::PLAY attr:data-testid="simulate" on:click=simulate />
        <BringBackFigures editor />
        <Keyed value=build let:build>
            {build.map(|build| view! { <SeasonReport editor played_by=build is_playing /> })}
        </Keyed>
    }
}

#[component]
fn SeasonReport(editor: Editor, played_by: Build, is_playing: RwSignal<bool>) -> impl IntoView {
    let t = use_text();
    let season = SimulatedSeason::play(&played_by);
    let stop = move || {
        // The skip button is about to disappear, so move the focus off it first.
        if page::find(".matches :focus").is_some() {
            page::focus(".matches");
        }
        is_playing.set(false);
    };
    let TeamRecord { won, drawn, lost } = season.record();
    let total = |(stat, count): (_, u16)| {
        view! { <Figure value=count.to_string() caption=(t.stat_units)(stat, count.into()) /> }
    };
    let totals = season
        .stats()
        .values()
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(total)
        .collect_view();

    let opened = RwSignal::new(None);
    let result = |(index, played): (usize, &SimulatedMatch)| {
        view! { <MatchResult index played=played.clone() opened /> }
    };
    let results = season.matches.iter().enumerate().map(result).collect_view();
    let commentary = t.commentary(&season);
    let report = move |opened: Option<usize>| match opened {
        None => view! { <small>{t.tap_a_match}</small> }.into_any(),
        Some(index) => {
            let played = season.matches[index].clone();
            let wordings = commentary[index].clone();
            view! { <MatchMoments index played wordings /> }.into_any()
        }
    };
    view! {
        <section
            class="panel matches"
            tabindex="-1"
            aria-label=t.season_simulated
            data-playing=move || is_playing.get()
        >
            <div class="record">
                <h2>{(t.record)(won, drawn, lost)}</h2>
                <div class="figures">{totals}</div>
            </div>
            <ol>{results}</ol>
            <Show when=move || is_playing.get()>
                <Button label=t.skip on:click=move |_| stop() />
            </Show>
            <div class="moments" aria-live="polite">
                {move || report(opened.get())}
            </div>
            <WhatChanged editor played_by />
            <i on:animationend=move |_| stop()></i>
        </section>
    }
}

fn score(played: &SimulatedMatch) -> String {
    format!("{}–{}", played.scored, played.conceded)
}

#[component]
fn MatchResult(
    index: usize,
    played: SimulatedMatch,
    opened: RwSignal<Option<usize>>,
) -> impl IntoView {
    let t = use_text();
    let class = match played.result() {
        Ordering::Greater => "won",
        Ordering::Equal => "drawn",
        Ordering::Less => "lost",
    };
    let is_open = move || opened.get() == Some(index);
    view! {
        <li style:--turn=index.to_string()>
            <button
                type="button"
                class=class
                aria-expanded=move || aria_flag(is_open())
                on:click=move |_| opened.set((!is_open()).then_some(index))
            >
                <b>{(t.result_letters)(played.result())}</b> " " <span>{score(&played)}</span>
                <span class="visually-hidden">
                    {format!(" {} {}", t.against, t.opponents[index])}
                </span>
            </button>
        </li>
    }
}

#[component]
fn MatchMoments(
    index: usize,
    played: SimulatedMatch,
    wordings: Vec<&'static str>,
) -> impl IntoView {
    let t = use_text();
    let line = |(&Moment { minute, stat, .. }, how): (&Moment, &'static str)| {
        view! {
            <p class=stat.into_str()>
                <span prop:textContent=format!("{minute}′ ")></span>
                <b prop:textContent=(t.moments)(stat)></b>
                <span prop:textContent=format!(" · {how}")></span>
            </p>
        }
    };
    view! {
        <h3 prop:textContent=format!("{} {} {}", score(&played), t.against, t.opponents[index])></h3>
        {played.moments.iter().zip(wordings).map(line).collect_view()}
        {played.moments.is_empty().then(|| view! { <p>{t.quiet_match}</p> })}
    }
}

/// What the changes to the build did, compared with the season that was seen before.
#[component]
fn WhatChanged(editor: Editor, played_by: Build) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = Memo::new(move |_| {
        let before = saves.history(editor.id).seasons.before(played_by);
        match before.map(|before| t.season_changes(&before, &played_by)) {
            None => t.change_to_replay.to_owned(),
            Some(changes) if changes.is_empty() => t.same_season.to_owned(),
            Some(changes) => (t.common.labelled)(t.what_changed, &changes.join(" · ")),
        }
    });
    view! { <p class="changes" prop:textContent=move || words.get()></p> }
}
