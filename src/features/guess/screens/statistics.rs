//! The statistics screen, with one panel for each mode.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::trend::Trend;
use crate::context::{use_saves, use_today};
use crate::features::guess::records::GuessQueries;
use crate::features::guess::text::review::use_text;
use crate::features::people::screens::WhoIsPlaying;
use crate::route::Route;
use crate::rules::guess::{Mode, Tally};
use crate::widgets::{AfterPaint, Figure, Link, Screen};

#[component]
pub fn Statistics() -> impl IntoView {
    let saves = use_saves();
    let today = use_today();
    let t = use_text();
    let played = move || -> Vec<(Mode, Tally)> {
        let outcomes = saves.outcomes();
        let tallies = Mode::iter().map(|mode| (mode, outcomes.tally(mode, today.get())));
        tallies.filter(|(mode, tally)| tally.played > 0 || *mode == Mode::Daily).collect()
    };
    let is_empty = move || played().iter().all(|(_, tally)| tally.played == 0);
    let panel = |(mode, tally)| view! { <ModePanel mode tally /> };
    view! {
        <Screen title=t.statistics class="wide">
            <WhoIsPlaying />
            <div class="modes">
                <AfterPaint><Trend /></AfterPaint>
                {move || played().into_iter().map(panel).collect_view()}
            </div>
            <Show when=is_empty><p class="muted">{t.no_statistics}</p></Show>
            <div class="actions"><Link to=Route::Guess label=t.game.play class="button primary" /></div>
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
                <span class="visually-hidden">{(t.common.labelled)(&t.game.result(Some(attempts)), "")}</span>
                <b prop:textContent=wins.to_string()></b>
                <i></i>
                <small aria-hidden="true">{attempts.to_string()}</small>
            </li>
        }
    };
    let bars = (1..=mode.attempts()).zip(tally.wins_by_attempts).map(bar).collect_view();
    view! {
        // An empty panel is hidden, not removed, since the daily streak is a documented test hook.
        <section class="panel stack" hidden=tally.played == 0>
            <h2 prop:textContent=(t.modes)(mode)></h2>
            <div class="figures">
                <Figure value=tally.played.to_string() caption=(t.played)(tally.played) />
                <Figure value=(t.common.percent)(tally.win_rate()) caption=t.win_rate />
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
