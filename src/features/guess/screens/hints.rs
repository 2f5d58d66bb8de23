//! Hints and attempts.

use leptos::prelude::*;

use crate::features::guess::text::use_text;
use crate::rules::guess::{Candidates, Clue, Hint};
use crate::widgets::{Glyph, Icon};

/// Returns a hint's icon. An arrow points along the line, towards the numbers to try next.
fn glyph(hint: Hint) -> Glyph {
    match hint {
        Hint::TooHigh => Glyph::TOO_HIGH,
        Hint::TooLow => Glyph::TOO_LOW,
        Hint::Found => Glyph::CHECK,
    }
}

#[component]
pub fn LatestHint(clue: Clue) -> impl IntoView {
    let t = use_text();
    view! {
        <p class="hint" data-testid="hint" data-value=clue.hint.into_str()>
            <Icon glyph=glyph(clue.hint) />
            {(t.clue)(clue)}
        </p>
    }
}

#[component]
pub fn GuessHistory(candidates: Candidates) -> impl IntoView {
    let t = use_text();
    let item = |clue: &Clue| {
        view! {
            <li data-value=clue.hint.into_str()>
                <span aria-hidden="true">{clue.guess.to_string()}</span>
                <Icon glyph=glyph(clue.hint) />
                <span class="visually-hidden">{(t.clue)(*clue)}</span>
            </li>
        }
        .into_any()
    };
    let items: Vec<AnyView> = candidates.clues().iter().map(item).collect();
    view! { <ol class="history" aria-label=t.guesses_so_far>{items}</ol> }
}

#[component]
pub fn Attempts(allowed: usize, #[prop(into)] left: Signal<usize>) -> impl IntoView {
    let t = use_text();
    let pip = |index| view! { <i class="pip" class:spent=move || left.get() <= index></i> };
    let in_words = move || (t.attempts_left)(left.get());
    view! {
        <p class="attempts">
            <span class="pips">{(0..allowed).map(pip).collect_view()}</span>
            <span data-testid="attempts-left" prop:textContent=in_words></span>
        </p>
    }
}
