//! How each mode has gone.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::trend::Trend;
use crate::rules::guess::{Mode, Tally};
use crate::ui::state::{use_clock, use_saves, use_text};
use crate::ui::widgets::{AfterPaint, Figure, Keyed, Screen, WhoIsPlaying};

#[component]
pub fn Statistics() -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let played = move || -> Vec<(Mode, Tally)> {
        let tallies = Mode::iter().map(|mode| (mode, saves.outcomes().tally(mode, clock.today())));
        tallies.filter(|(mode, tally)| tally.played > 0 || *mode == Mode::Daily).collect()
    };
    let panel = |(mode, tally)| view! { <ModePanel mode tally /> };
    view! {
        <Screen title=t.statistics class="wide">
            <WhoIsPlaying />
            <div class="modes">
                <AfterPaint><Trend /></AfterPaint>
                <Keyed value=played let:played>
                    {played.into_iter().map(panel).collect_view()}
                </Keyed>
            </div>
            <p class="muted">{t.other_modes}</p>
        </Screen>
    }
}

#[component]
fn ModePanel(mode: Mode, tally: Tally) -> impl IntoView {
    let t = use_text();
    let tallest = tally.wins_by_attempts.into_iter().max().unwrap_or(0).max(1);
    let bar = |(attempts, wins): (usize, usize)| {
        view! {
            <li style:--value=(wins * 100 / tallest).to_string()>
                <span class="visually-hidden">{(t.labelled)(&t.result(Some(attempts)), "")}</span>
                <b>{wins.to_string()}</b>
                <i></i>
                <small aria-hidden="true">{attempts.to_string()}</small>
            </li>
        }
    };
    let bars = (1..=mode.attempts()).zip(tally.wins_by_attempts).map(bar).collect_view();
    view! {
        <section class="panel stack">
            <h2>{(t.modes)(mode)}</h2>
            <div class="figures">
                <Figure value=tally.played.to_string() caption=(t.played)(tally.played) />
                <Figure value=(t.percent)(tally.win_rate()) caption=t.win_rate />
                <Figure
                    value=tally.streak.to_string()
                    caption=t.streak
                    attr:data-testid=(mode == Mode::Daily).then_some("streak")
                />
                <Figure value=tally.best_streak.to_string() caption=t.best_streak />
            </div>
            {(tally.wins() > 0).then(|| view! {
                <small>{t.attempts_chart}</small>
                <ol class="chart">{bars}</ol>
            })}
        </section>
    }
}
