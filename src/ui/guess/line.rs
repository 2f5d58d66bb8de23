//! The number line. It gives CSS plain numbers (`--from`, `--at`…), and `style/line.css` turns
//! them into positions and the zoom.

use crate::rules::Keyed;
use crate::rules::guess::{Candidates, Fit, Run, Setup, Variant};
use crate::text::Text;
use crate::ui::prelude::*;

/// From this many candidates down, each is written out.
const READABLE: usize = 10;

/// How many digits the track holds at 320 px.
const TRACK_DIGITS: usize = 28;

#[component]
pub fn NumberLine(
    candidates: Memo<Candidates>,
    /// The value being typed.
    aim: impl Fn() -> Option<u16> + Copy + 'static,
) -> View {
    let t = use_text();
    let setup = candidates.read_untracked().setup();
    let (whole, is_liar) = (Window::whole(setup), setup.variant() == Variant::Liar);
    let zoomed = move || {
        let candidates = candidates.read();
        let (now, before) = (Window::on(&candidates), Window::on(&candidates.before_last_clue()));
        view! {
            <div
                class="zoom"
                style:--from=now.from
                style:--span=now.span
                style:--from-before=before.from
                style:--span-before=before.span
            >
                {labelled_runs(&candidates, now)}
                <i class="cursor" hidden=move || aim().is_none() style:--at=aim />
            </div>
        }
    };
    let overview = move || {
        candidates.read().runs().into_iter().map(|run| run_view(run, &[])).collect::<View>()
    };
    view! {
        <div class="line" role="img" aria-label=move || describe(&candidates.read().runs(), t)>
            {move || scoreboard(&candidates.read(), t)}
            <div class="track zoomed">{zoomed}</div>
            <div class="overview">
                <span>"0"</span>
                <div class="track" style:--span=whole.span>{overview}</div>
                <span>{setup.max()}</span>
            </div>
            {when(move || is_liar && !candidates.read().lie_is_spent(), || view! { <Legend /> })}
        </div>
    }
}

/// The whole line, without zoom or scoreboard.
#[component]
pub fn StillLine(candidates: Candidates) -> View {
    let whole = Window::whole(candidates.setup());
    view! {
        <div class="line" aria-hidden="true">
            <div class="track zoomed" style:--span=whole.span>{labelled_runs(&candidates, whole)}</div>
            <Legend />
        </div>
    }
}

#[component]
fn Legend() -> View {
    let t = use_text();
    let entry = |fit: Fit| view! { <span><i class=fit.key() /> {t.fits[fit]}</span> };
    view! { <p class="legend">{Fit::ALL.into_iter().map(entry).collect::<View>()}</p> }
}

/// The values in view.
#[derive(Clone, Copy)]
struct Window {
    from: u16,
    span: u16,
}

impl Window {
    fn whole(setup: Setup) -> Self {
        Self { from: 0, span: setup.max() + 1 }
    }

    /// The candidates, and a little either side.
    fn on(candidates: &Candidates) -> Self {
        let max = candidates.setup().max();
        let (first, last) = ends(&candidates.runs()).unwrap_or((0, max));
        let margin = (last - first) / 5 + 1;
        let from = first.saturating_sub(margin);
        Self { from, span: (last + margin).min(max) - from + 1 }
    }
}

fn ends(runs: &[Run]) -> Option<(u16, u16)> {
    Some((runs.first()?.first, runs.last()?.last))
}

/// Each run, with its ends written in it if they fit on the narrowest phone.
fn labelled_runs(candidates: &Candidates, window: Window) -> View {
    let labelled = |run: Run| {
        let ends = &[run.first, run.last][..run.count().min(2)];
        let digits = ends.len() * (run.last.to_string().len() + 1);
        let room = run.count() * TRACK_DIGITS / usize::from(window.span);
        run_view(run, if digits <= room { ends } else { &[] })
    };
    candidates.runs().into_iter().map(labelled).collect()
}

fn run_view(run: Run, labels: &[u16]) -> View {
    view! {
        <i class=format!("run {}", run.fit.key()) style:--at=run.first style:--length=run.count()>
            {labels.iter().map(|label| view! { <span>{*label}</span> }).collect::<View>()}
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
