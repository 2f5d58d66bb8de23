//! Hints and attempts.

use leptos::prelude::*;

use crate::features::guess::text::use_text;
use crate::rules::guess::{Candidates, Clue, Hint};
use crate::widgets::{Glyph, Icon};

/// The arrow points along the line, to where the hint sends the search.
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
pub fn GuessHistory(candidates: Memo<Candidates>) -> impl IntoView {
    let t = use_text();
    let clues = move || candidates.read().clues().to_vec().into_iter().enumerate();
    view! {
        <ol class="history" aria-label=t.guesses_so_far>
            <For each=clues key=|(attempt, clue)| (*attempt, clue.guess) let((_, clue))>
                <li data-value=clue.hint.into_str()>
                    <span aria-hidden="true">{clue.guess.to_string()}</span>
                    <Icon glyph=glyph(clue.hint) />
                    <span class="visually-hidden">{(t.clue)(clue)}</span>
                </li>
            </For>
        </ol>
    }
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
