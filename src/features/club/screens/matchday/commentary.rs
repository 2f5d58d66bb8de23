//! The live commentary of a match.

use leptos::prelude::*;

use super::beats::{Beat, Highlight};
use super::scoreboard::score_text;
use crate::features::club::text::use_text;
use crate::rules::club::Match;

/// The commentary, latest line first. A screen reader announces only goals and cards.
#[component]
pub fn Commentary(
    game: StoredValue<Match>,
    beats: Memo<Vec<Beat>>,
    now: RwSignal<usize>,
    lines: usize,
) -> impl IntoView {
    let t = use_text();
    let said = move || {
        let beats = beats.read();
        let has_line = |index: &usize| beats.get(*index).is_some_and(|beat| beat.line.is_some());
        (0..=now.get()).rev().filter(has_line).take(lines).collect::<Vec<_>>()
    };
    let in_full = move |Beat { line, moment, score, .. }: &Beat| {
        let line = line.as_deref().unwrap_or_default();
        match moment {
            Highlight::Goal(_) => format!("{} {line} {}", t.goal, score_text(*score)),
            _ => line.to_owned(),
        }
    };
    let row = move |index: usize| {
        let beats = beats.read_untracked();
        let beat = &beats[index];
        let dot = beat.scene.lead.map(|(side, _)| {
            let [shirt, trim] = game.read_value().kit(side).map(|colour| colour.to_string());
            view! { <i style:--shirt=shirt style:--trim=trim></i> }
        });
        view! {
            <li data-highlight=beat.moment != Highlight::Play>
                <small>{format!("{}′", beat.minute)}</small>
                " "
                <span>{dot} {in_full(beat)}</span>
            </li>
        }
    };
    let headline = Memo::new(move |_| {
        let beats = beats.read();
        let so_far = beats.iter().take(now.get() + 1);
        so_far.rev().find(|beat| beat.moment != Highlight::Play).map(in_full).unwrap_or_default()
    });
    view! {
        <ol class="commentary" aria-label=t.commentary>
            <For each=said key=|index| *index children=row />
        </ol>
        <p class="visually-hidden" role="status" prop:textContent=move || headline.get()></p>
    }
}
