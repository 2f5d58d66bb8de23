//! Players' small cards as buttons, alone or in a row.

use leptos::prelude::*;

use super::mini_card::{MiniCard, shown_overall};
use crate::context::use_saves;
use crate::features::club::text::use_text;
use crate::rules::club::{Badge, Footballer, suits};
use crate::rules::player::Position;
use crate::widgets::{Button, Glyph, Icon, aria_flag};

/// A row shows this many players at first.
const ROW: usize = 8;

/// A player who can be picked.
#[derive(Clone)]
pub struct Candidate {
    pub player: Footballer,
    /// The place in question, if any. A mark then says whether the player suits it.
    pub role: Option<Position>,
    /// A reserve adapts to any place.
    pub is_reserve: bool,
}

impl Candidate {
    pub fn suits(&self, role: Position) -> bool {
        self.is_reserve || suits(&self.player.build, role)
    }
}

#[component]
pub fn PlayerButton(candidate: Candidate, badge: Badge) -> impl IntoView {
    let t = use_text();
    let is_suited = candidate.role.map(|role| candidate.suits(role));
    let Candidate { player, role, .. } = candidate;
    let parts = [
        role.map(|role| (t.player.positions)(role).to_owned()),
        Some(player.name.to_string()),
        shown_overall(use_saves(), &player).map(t.player.overall_of),
        is_suited.map(|is_suited| if is_suited { t.suits } else { t.out_of_position }.to_owned()),
    ];
    let label = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let mark = is_suited.map(|is_suited| {
        let glyph = if is_suited { Glyph::CHECK } else { Glyph::WARNING };
        view! { <i class="fit" data-suits=is_suited><Icon glyph /></i> }
    });
    view! {
        <button type="button" aria-label=label>
            <MiniCard player badge>{mark}</MiniCard>
        </button>
    }
}

#[component]
pub fn PlayerRow(
    title: &'static str,
    candidates: Vec<Candidate>,
    badge: Badge,
    /// Called with the index of the candidate who was tapped.
    on_pick: Callback<usize>,
    /// The index of the picked candidate, in a row that stays on show after a pick.
    #[prop(optional)]
    picked: Option<Signal<Option<usize>>>,
) -> impl IntoView {
    let t = use_text();
    let count = candidates.len();
    let shown = RwSignal::new(ROW);
    let button = move |index: usize| {
        let is_pressed = move || picked.map(|picked| aria_flag(picked.get() == Some(index)));
        view! {
            <PlayerButton
                candidate=candidates[index].clone()
                badge=badge.clone()
                attr:aria-pressed=is_pressed
                on:click=move |_| on_pick.run(index)
            />
        }
    };
    view! {
        <fieldset class="bench">
            <legend>{title}</legend>
            <div>
                <For each=move || 0..shown.get().min(count) key=|index| *index children=button />
                <Show when=move || { shown.get() < count }>
                    <Button label=t.common.show_more on:click=move |_| *shown.write() += 3 * ROW />
                </Show>
            </div>
        </fieldset>
    }
}
