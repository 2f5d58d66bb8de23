//! Hints and attempts.

use crate::rules::Keyed;
use crate::rules::guess::{Candidates, Clue, Hint};
use crate::save::SavedGame;
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, Icon};

/// The arrow points along the line, to where the hint sends the search.
fn glyph(hint: Hint) -> Glyph {
    match hint {
        Hint::TooHigh => Glyph::TOO_HIGH,
        Hint::TooLow => Glyph::TOO_LOW,
        Hint::Found => Glyph::CHECK,
    }
}

#[component]
pub fn LatestHint(clue: Clue) -> View {
    view! {
        <p class="hint" data-testid="hint" data-value=clue.hint.key()>
            <Icon glyph=glyph(clue.hint) />
            {use_text().clue(clue)}
        </p>
    }
}

#[component]
pub fn History(candidates: Memo<Candidates>) -> View {
    let t = use_text();
    let chip = move |clue: Clue| {
        view! {
            <li data-value=clue.hint.key()>
                <span aria-hidden="true">{clue.guess}</span>
                <Icon glyph=glyph(clue.hint) />
                <span class="spoken">{t.clue(clue)}</span>
            </li>
        }
    };
    // A place for each attempt, so that a guess adds its chip and leaves the others alone.
    let place = move |index: usize| {
        let clue = move || candidates.read().clues().get(index).copied();
        keyed(
            move || clue().map(|clue| t.clue(clue)).unwrap_or_default(),
            move || clue().map(chip).into_view(),
        )
    };
    let attempts = candidates.read().setup().attempts();
    let chips: View = (0..attempts).map(place).collect();
    view! { <ol class="history" aria-label=t.guesses_so_far>{chips}</ol> }
}

#[component]
pub fn Attempts(saved: Memo<SavedGame>) -> View {
    let (t, allowed) = (use_text(), saved.read().game.setup().attempts());
    let left = move || saved.read().game.attempts_left();
    let pip = |index| {
        let class = move || if index < left() { "pip" } else { "pip spent" };
        view! { <i class=class /> }
    };
    let pips: View = (0..allowed).map(pip).collect();
    view! {
        <p class="attempts">
            <span class="pips">{pips}</span>
            <span data-testid="attempts-left">
                {move || t.fill(t.attempts_left, &[&left()])}
            </span>
        </p>
    }
}
