//! The number line. It gives CSS plain numbers (`--from`, `--at`…), and `style/line.css` turns
//! them into positions and the zoom.

use crate::rules::Keyed;
use crate::rules::guess::{Candidates, Fit, Run, Variant};
use crate::text::Text;
use crate::ui::prelude::*;

/// From this many candidates down, each is written out.
const READABLE: usize = 10;

#[component]
pub fn NumberLine(
    candidates: Memo<Candidates>,
    /// The value being typed.
    aim: Signal<Option<u16>>,
) -> View {
    let t = use_text();
    let setup = candidates.read_untracked().setup();
    let max = setup.max();
    let runs = move || candidates.read().runs();
    let stretches = move || runs_view(&candidates.read());
    let cursor = move || match aim.get() {
        Some(value) => view! { <i class="cursor" style:--at=value /> },
        None => View::empty(),
    };
    view! {
        <div class="line" role="img" aria-label=move || describe(&runs(), t)>
            {move || scoreboard(&candidates.read(), t)}
            <div
                class="track zoomed"
                style:--from=move || window_on(&runs(), max).0
                style:--span=move || window_on(&runs(), max).1
            >
                {stretches}
                {cursor}
            </div>
            <div class="overview">
                <span>"0"</span>
                <div class="track" style:--span=max + 1>{stretches}</div>
                <span>{max}</span>
            </div>
            {(setup.variant() == Variant::Liar).then(|| view! { <Legend /> })}
        </div>
    }
}

#[component]
pub fn Legend() -> View {
    let t = use_text();
    let entry = |fit: Fit| view! { <span><i class=fit.key() /> {t.fits[fit]}</span> };
    view! { <p class="legend">{Fit::ALL.into_iter().map(entry).collect::<View>()}</p> }
}

pub fn runs_view(candidates: &Candidates) -> View {
    candidates.runs().into_iter().map(run_view).collect()
}

/// The first value and the number of values in view: the candidates, and a little either side.
fn window_on(runs: &[Run], max: u16) -> (u16, u16) {
    let (first, last) = ends(runs).unwrap_or((0, max));
    let margin = (last - first) / 5 + 1;
    let from = first.saturating_sub(margin);
    (from, (last + margin).min(max) - from + 1)
}

fn ends(runs: &[Run]) -> Option<(u16, u16)> {
    Some((runs.first()?.first, runs.last()?.last))
}

fn run_view(Run { first, last, fit }: Run) -> View {
    view! {
        <i
            class=format!("run {}", fit.key())
            style:--at=first
            style:--length=last - first + 1
        >
            <span>{first}</span>
            <span>{last}</span>
        </i>
    }
}

/// The lowest and highest candidates in large figures, or each candidate when few are left.
fn scoreboard(candidates: &Candidates, t: &Text) -> View {
    if candidates.count() <= READABLE {
        let values = candidates.values();
        let cell = |value: u16| {
            view! { <b class=candidates.fit(value).key()>{value}</b> }
        };
        // The figures are sized to the row: each cell takes its widest number and some air.
        let digits = values.len() * (values.last().unwrap_or(&0).to_string().len() + 1);
        let cells: View = values.into_iter().map(cell).collect();
        return view! { <div class="scoreboard cells" style:--digits=digits>{cells}</div> };
    }
    let (first, last) = ends(&candidates.runs()).unwrap_or_default();
    view! {
        <div class="scoreboard">
            <b>{first}</b>
            <span>{t.fill(t.candidates, &[&candidates.count()])}</span>
            <b>{last}</b>
        </div>
    }
}

fn describe(runs: &[Run], t: &Text) -> String {
    let words = |run: &Run| {
        let values = if run.first == run.last { "{0}" } else { t.run };
        t.fill(t.labelled, &[&t.fits[run.fit], &t.fill(values, &[&run.first, &run.last])])
    };
    runs.iter().map(words).collect::<Vec<_>>().join(". ")
}
