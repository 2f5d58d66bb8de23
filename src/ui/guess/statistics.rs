//! How each mode has gone.

use crate::browser::clock;
use crate::rules::guess::{Mode, Tally};
use crate::save::statistics;
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Figure, Screen};

#[component]
pub fn Statistics() -> View {
    let app = use_app();
    let t = app.text();
    let panels = move || {
        let (outcomes, today) = (app.store().outcomes(), clock::now().day);
        let panel_if_played = |mode| {
            let tally = statistics::tally(&outcomes, mode, today);
            (tally.played > 0 || mode == Mode::Daily).then(|| panel(mode, &tally, t))
        };
        Mode::ALL.into_iter().filter_map(panel_if_played).collect::<View>()
    };
    view! {
        <Screen title=t.statistics class="wide">
            <div class="modes">{panels}</div>
            <p class="muted">{t.other_modes}</p>
        </Screen>
    }
}

fn panel(mode: Mode, tally: &Tally, t: &Text) -> View {
    let tallest = tally.wins_by_attempts.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(attempts, &wins): (usize, &usize)| {
        view! {
            <li style:--value=wins * 100 / tallest>
                <span class="spoken">{t.fill(t.labelled, &[&t.result(Some(attempts)), &""])}</span>
                <b>{wins}</b>
                <i />
                <small aria-hidden="true">{attempts}</small>
            </li>
        }
    };
    let bars = (1..=mode.attempts()).zip(&tally.wins_by_attempts).map(bar);
    view! {
        <section class="panel stack">
            <h2>{t.modes[mode]}</h2>
            <div class="figures">
                <Figure value=tally.played.to_string() caption=t.fill(t.played, &[&tally.played]) />
                <Figure value=t.fill(t.percent, &[&tally.win_rate()]) caption=t.win_rate />
                <Figure
                    value=tally.streak.to_string()
                    caption=t.fill(t.streak, &[&tally.streak])
                    test_id=(mode == Mode::Daily).then_some("streak")
                />
                <Figure value=tally.best_streak.to_string() caption=t.best_streak />
            </div>
            <small>{t.attempts_chart}</small>
            <ol class="chart">{bars.collect::<View>()}</ol>
        </section>
    }
}
