//! The number line. It gives CSS plain numbers (`--from`, `--at`…), and `line.css` turns
//! them into positions and the zoom.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::features::guess::text::{GuessText, use_text};
use crate::rules::guess::{Candidates, Fit, Run, Setup, Variant};

/// With this many candidates or fewer, the scoreboard lists every candidate.
const READABLE: usize = 10;

/// How many digits fit on the track when the screen is 320 px wide.
const TRACK_DIGITS: usize = 28;

/// The number line during a game. It is rebuilt after each guess, which starts the zoom animation.
#[component]
pub fn NumberLine(
    candidates: Candidates,
    /// The value being typed.
    aim: impl Fn() -> Option<u16> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let t = use_text();
    let setup = candidates.setup();
    let runs = candidates.runs();
    let now = Window::on(&candidates);
    let before = Window::on(&candidates.before_last_clue());
    let may_still_lie = setup.variant() == Variant::Liar && !candidates.lie_is_spent();
    view! {
        <div
            class="line"
            role="img"
            aria-label=describe(&runs, t)
            data-lie-spent=candidates.lie_is_spent()
        >
            {scoreboard(&candidates, t)}
            <div class="track zoomed">
                <div
                    class="zoom"
                    style:--from=now.from.to_string()
                    style:--span=now.span.to_string()
                    style:--from-before=before.from.to_string()
                    style:--span-before=before.span.to_string()
                >
                    {labelled_runs(&candidates, now)}
                    <i
                        class="cursor"
                        hidden=move || aim().is_none()
                        style:--at=move || aim().unwrap_or(0).to_string()
                    ></i>
                </div>
            </div>
            {guess_marks(&candidates, now)}
            <div class="overview">
                <span>"0"</span>
                <div class="track" style:--span=Window::whole(setup).span.to_string()>
                    {runs.iter().map(|run| run_view(*run, &[])).collect_view()}
                </div>
                <span>{setup.max().to_string()}</span>
            </div>
            {may_still_lie.then(|| view! { <Legend /> })}
        </div>
    }
}

/// The whole line, without zoom or scoreboard.
#[component]
pub fn StillLine(candidates: Candidates) -> impl IntoView {
    let whole = Window::whole(candidates.setup());
    view! {
        <div class="line" aria-hidden="true">
            <div class="track zoomed" style:--span=whole.span.to_string()>
                {labelled_runs(&candidates, whole)}
            </div>
            <Legend />
        </div>
    }
}

/// Shows the candidates before a guess, with that guess above the line and the coach's below it.
#[component]
pub fn KeyLine(candidates: Candidates, guess: u16, best_guess: Option<u16>) -> impl IntoView {
    let t = use_text();
    let window = Window::on(&candidates).with(guess);
    let pin = |who: &str, value: u16, class| {
        let label = (t.common.labelled)(who, &value.to_string());
        view! { <div class=class>{mark(value, label, window)}</div> }
    };
    view! {
        <div
            class="line"
            role="img"
            aria-label=describe(&candidates.runs(), t)
            style:--from=window.from.to_string()
            style:--span=window.span.to_string()
        >
            {pin(t.you, guess, "marks over")}
            <div class="track zoomed">{labelled_runs(&candidates, window)}</div>
            {best_guess.map(|best| pin(t.the_coach, best, "marks"))}
            {(candidates.setup().variant() == Variant::Liar).then(|| view! { <Legend /> })}
        </div>
    }
}

#[component]
fn Legend() -> impl IntoView {
    let t = use_text();
    let entry = |fit: Fit| {
        view! {
            <span>
                <i class=fit.into_str()></i>
                {(t.fits)(fit)}
            </span>
        }
    };
    view! { <p class="legend">{Fit::iter().map(entry).collect_view()}</p> }
}

/// The range of values that is in view.
#[derive(Clone, Copy)]
struct Window {
    from: u16,
    span: u16,
}

impl Window {
    fn whole(setup: Setup) -> Self {
        Self { from: 0, span: setup.max() + 1 }
    }

    /// Returns the window that shows the candidates, with a small margin on each side.
    fn on(candidates: &Candidates) -> Self {
        let max = candidates.setup().max();
        let (first, last) = ends(&candidates.runs()).unwrap_or((0, max));
        let margin = (last - first) / 5 + 1;
        let from = first.saturating_sub(margin);
        Self { from, span: (last + margin).min(max) - from + 1 }
    }

    fn with(self, value: u16) -> Self {
        let from = self.from.min(value);
        Self { from, span: (self.from + self.span).max(value + 1) - from }
    }

    /// How many digits fit in the width of `values` values, on the narrowest phone.
    fn room(self, values: usize) -> usize {
        values * TRACK_DIGITS / usize::from(self.span)
    }
}

fn ends(runs: &[Run]) -> Option<(u16, u16)> {
    Some((runs.first()?.first, runs.last()?.last))
}

/// Draws each run, labelled with its ends if they fit side by side or stacked.
fn labelled_runs(candidates: &Candidates, window: Window) -> Vec<AnyView> {
    let labelled = |run: Run| {
        let ends = &[run.first, run.last][..run.count().min(2)];
        let digits = ends.len() * (run.last.to_string().len() + 1);
        match window.room(run.count()) {
            room if digits <= room => run_view(run, ends),
            room if digits / ends.len() <= room => {
                run_view(run, ends).attr("data-narrow", "").into_any()
            }
            _ => run_view(run, &[]),
        }
    };
    candidates.runs().into_iter().map(labelled).collect()
}

fn run_view(run: Run, labels: &[u16]) -> AnyView {
    view! {
        <i
            class=format!("run {}", run.fit.into_str())
            style:--at=run.first.to_string()
            style:--length=run.count().to_string()
        >
            {labels.iter().map(|label| view! { <span>{label.to_string()}</span> }).collect_view()}
        </i>
    }
    .into_any()
}

/// Labels each guess that is in view. If two labels would touch, only the later guess is shown.
fn guess_marks(candidates: &Candidates, window: Window) -> AnyView {
    let mut shown: Vec<u16> = Vec::new();
    for clue in candidates.clues().iter().rev() {
        let is_clear = |other: &u16| {
            window.room(other.abs_diff(clue.guess).into())
                > clue.guess.max(*other).to_string().len()
        };
        if window.with(clue.guess).span == window.span && shown.iter().all(is_clear) {
            shown.push(clue.guess);
        }
    }
    let marks = shown.into_iter().map(|guess| mark(guess, guess.to_string(), window));
    view! { <div class="marks">{marks.collect_view()}</div> }.into_any()
}

fn mark(value: u16, label: String, window: Window) -> AnyView {
    let per_thousand = (1000 * u32::from(value - window.from) + 500) / u32::from(window.span);
    view! { <b style:--place=per_thousand.to_string()>{label}</b> }.into_any()
}

/// Shows in large figures the bounds of the numbers that fit every hint, or of all candidates if no
/// number does. When few candidates are left, they are all listed instead.
fn scoreboard(candidates: &Candidates, t: &GuessText) -> AnyView {
    if candidates.count() <= READABLE {
        let values = candidates.values();
        let cell = |value: u16| {
            view! { <b class=candidates.fit(value).into_str()>{value.to_string()}</b> }
        };
        // CSS sizes the figures from this count: the widest number plus a space, for each cell.
        let digits = values.len() * (values.last().unwrap_or(&0).to_string().len() + 1);
        let cells = values.into_iter().map(cell).collect_view();
        return view! {
            <div class="scoreboard cells" style:--digits=digits.to_string()>{cells}</div>
        }
        .into_any();
    }
    let count = candidates.count();
    let fitting = candidates.fitting();
    let bounds = fitting.map(|run| (run.first, run.last)).or_else(|| ends(&candidates.runs()));
    let (first, last) = bounds.unwrap_or_default();
    let caption = match fitting.map(Run::count) {
        Some(fitting) if fitting < count => (t.fit_every_hint)(fitting, count - fitting),
        _ => (t.candidates)(count),
    };
    view! {
        <div class="scoreboard">
            <b>{first.to_string()}</b>
            <span>{caption}</span>
            <b>{last.to_string()}</b>
        </div>
    }
    .into_any()
}

fn describe(runs: &[Run], t: &GuessText) -> String {
    let words = |run: &Run| {
        let values = if run.count() == 1 {
            run.first.to_string()
        } else {
            (t.common.run)(run.first, run.last)
        };
        (t.common.labelled)((t.fits)(run.fit), &values)
    };
    runs.iter().map(words).collect::<Vec<_>>().join(". ")
}
