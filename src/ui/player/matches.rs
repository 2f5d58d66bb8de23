//! The simulated season, match by match.

use super::editor::Editor;
use crate::browser::page;
use crate::rules::Keyed;
use crate::rules::player::{Draft, Stat, Stats};
use crate::rules::season::{Match, Moment};
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph};

#[component]
pub fn Simulation(editor: Editor) -> View {
    let t = editor.app.text();
    // CSS brings the matches in one by one while this holds.
    let is_playing = RwSignal::new(false);
    let simulate = move || {
        editor.edit(None, &Draft::simulate);
        is_playing.set(!page::prefers_reduced_motion());
    };
    let stop = move || {
        // The skip button is about to go, and must not take the focus with it.
        if page::find(".matches :focus").is_some() {
            page::focus(".matches");
        }
        is_playing.set(false);
    };
    let report = move || {
        let season = editor.draft().season();
        let [won, drawn, lost] = season.record();
        let rows = season.matches.iter().zip(t.opponents).enumerate();
        view! {
            <section
                class="panel matches"
                tabindex="-1"
                aria-label=t.season_simulated
                data-playing=move || is_playing.get()
            >
                {when(move || is_playing.get(), move || view! {
                    <Button label=t.skip on_press=stop />
                })}
                <p class="record">
                    <b>{t.fill(t.record, &[&won, &drawn, &lost])}</b>
                    <span>{totals(season.stats(), t)}</span>
                    <small>{move || change(&editor.draft(), t)}</small>
                </p>
                <ol>
                    {rows.map(|(index, (played, opponent))| row(index, played, opponent, t)).collect::<View>()}
                </ol>
                <i on:animationend=move |_| stop() />
            </section>
        }
    };
    view! {
        <Button label=t.simulate glyph=Glyph::PLAY test_id="simulate" on_press=simulate />
        {when(move || editor.draft().simulated, report)}
    }
}

fn totals(stats: Stats, t: &Text) -> String {
    let counted = Stat::ALL.into_iter().filter(|stat| stats.values()[*stat] > 0);
    let words = counted.map(|stat| t.fill(t.labelled, &[&t.stats[stat], &stats.values()[stat]]));
    words.collect::<Vec<_>>().join(" · ")
}

/// What the changes to the build did to the same season.
fn change(draft: &Draft, t: &Text) -> String {
    let now = draft.season().stats().values();
    let differences = Stat::ALL.into_iter().filter_map(|stat| {
        let before = draft.last_seen(stat).filter(|before| *before != now[stat])?;
        Some(format!("{} {before} → {}", t.stats[stat], now[stat]))
    });
    match differences.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => t.change_to_replay.to_owned(),
        differences => t.fill(t.build_changed, &[&differences]),
    }
}

fn row(index: usize, played: &Match, opponent: &str, t: &Text) -> View {
    let moment = |&Moment { minute, stat, style }: &Moment| {
        let how = style.map(|style| [" · ", t.moves[style]].concat());
        view! { <small class=stat.key()>{minute} "′ " <b>{t.moments[stat]}</b> {how}</small> }
    };
    let is_won = played.scored > played.conceded;
    view! {
        <li style:--turn=index>
            <span>{t.against} " " {opponent}</span>
            <b data-won=is_won>{played.scored} " – " {played.conceded}</b>
            {played.moments.iter().map(moment).collect::<View>()}
        </li>
    }
}
