//! The simulated season, match by match.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::Editor;
use super::way_back::WayBack;
use crate::browser::page;
use crate::rules::player::{Draft, Stat, Stats, Step};
use crate::rules::season::{Match, Moment, Season, TeamRecord};
use crate::text::Text;
use crate::ui::state::use_text;
use crate::ui::widgets::{Button, Glyph, Keyed};

#[component]
pub fn Simulation(editor: Editor) -> impl IntoView {
    let t = use_text();
    // CSS brings the matches in one by one while this holds.
    let is_playing = RwSignal::new(false);
    let simulate = move |_| {
        editor.edit(Draft::simulate);
        is_playing.set(!page::prefers_reduced_motion());
    };
    let season = move || editor.draft.with(|draft| draft.simulated.then(|| draft.season()));
    view! {
        <Button label=t.simulate glyph=Glyph::PLAY attr:data-testid="simulate" on:click=simulate />
        <WayBack editor step=Step::Season label=t.bring_back_figures />
        <Keyed value=season let:season>
            {season.map(|season| view! { <SeasonReport editor season is_playing /> })}
        </Keyed>
    }
}

#[component]
fn SeasonReport(editor: Editor, season: Season, is_playing: RwSignal<bool>) -> impl IntoView {
    let t = use_text();
    let stop = move || {
        // The skip button is about to go, and must not take the focus with it.
        if page::find(".matches :focus").is_some() {
            page::focus(".matches");
        }
        is_playing.set(false);
    };
    let TeamRecord { won, drawn, lost } = season.record();
    let rows = season.matches.iter().zip(t.opponents).enumerate();
    let rows =
        rows.map(|(index, (played, opponent))| row(index, played, opponent, t)).collect_view();
    view! {
        <section
            class="panel matches"
            tabindex="-1"
            aria-label=t.season_simulated
            data-playing=move || is_playing.get()
        >
            <Show when=move || is_playing.get()>
                <Button label=t.skip on:click=move |_| stop() />
            </Show>
            <p class="record">
                <b>{(t.record)(won, drawn, lost)}</b>
                <span>{totals(season.stats(), t)}</span>
                <small prop:textContent=move || change(&editor.draft.read(), t)></small>
            </p>
            <ol>{rows}</ol>
            <i on:animationend=move |_| stop()></i>
        </section>
    }
}

fn totals(stats: Stats, t: &Text) -> String {
    let counted = stats.values().into_iter().filter(|(_, count)| *count > 0);
    let words = counted.map(|(stat, count)| (t.labelled)((t.stats)(stat), &count.to_string()));
    words.collect::<Vec<_>>().join(" · ")
}

/// What the changes to the build did to the same season.
fn change(draft: &Draft, t: &Text) -> String {
    let now = draft.season().stats().values();
    let differences = Stat::iter().filter_map(|stat| {
        let before = draft.last_seen(stat).filter(|before| *before != now[stat])?;
        Some(format!("{} {before} → {}", (t.stats)(stat), now[stat]))
    });
    match differences.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => t.change_to_replay.to_owned(),
        differences => (t.build_changed)(&differences),
    }
}

fn row(index: usize, played: &Match, opponent: &str, t: &Text) -> AnyView {
    let moment = |&Moment { minute, stat, style }: &Moment| {
        let how = style.map(|style| format!(" · {}", (t.moves)(style)));
        view! {
            <small class=stat.into_str()>
                {format!("{minute}′ ")} <b>{(t.moments)(stat)}</b> {how}
            </small>
        }
    };
    view! {
        <li style:--turn=index.to_string()>
            <span>{format!("{} {opponent}", t.against)}</span>
            <b data-won=played.result().is_gt()>
                {format!("{} – {}", played.scored, played.conceded)}
            </b>
            {played.moments.iter().map(moment).collect_view()}
        </li>
    }
    .into_any()
}
