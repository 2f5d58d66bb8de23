//! The simulated season, match by match.

use super::editor::Editor;
use crate::browser::{events, page};
use crate::rules::Keyed;
use crate::rules::player::{Draft, Stat};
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
        is_playing.set(false);
        events::after(0, || _ = page::focus(".matches"));
    };
    let report = move || {
        let season = editor.draft().season();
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
                <p class="change">{move || change(&editor.draft(), t)}</p>
                <ol>
                    {rows.map(|(index, (played, opponent))| row(index, played, opponent, t)).collect::<View>()}
                </ol>
                <i on:animationend=move |_| is_playing.set(false) />
            </section>
        }
    };
    view! {
        <Button label=t.simulate glyph=Glyph::PLAY test_id="simulate" on_press=simulate />
        {when(move || editor.draft().simulated, report)}
    }
}

/// What the changes to the build did to the same season.
fn change(draft: &Draft, t: &Text) -> String {
    let now = draft.season().stats().values();
    let differences = Stat::ALL.into_iter().filter_map(|stat| {
        let before = draft.last_seen(stat).filter(|before| *before != now[stat])?;
        Some(format!("{} {before} → {}", t.stats[stat], now[stat]))
    });
    match differences.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => t.same_luck.to_owned(),
        differences => t.fill(t.build_changed, &[&differences]),
    }
}

fn row(index: usize, played: &Match, opponent: &str, t: &Text) -> View {
    let moment = |&Moment { minute, stat, style }: &Moment| {
        let how = style.map(|style| [" · ", t.moves[style]].concat());
        view! { <small class=stat.key()>{minute} "′ " <b>{t.moments[stat]}</b> {how}</small> }
    };
    view! {
        <li style:--turn=index>
            <span>{t.against} " " {opponent}</span>
            <b>{played.scored} " – " {played.conceded}</b>
            {played.moments.iter().map(moment).collect::<View>()}
        </li>
    }
}
