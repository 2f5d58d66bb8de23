//! Two results on one puzzle.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::save::Rival;
use crate::ui::state::use_text;
use crate::ui::widgets::Figure;

#[component]
pub fn Versus(own: Rival, rival: Rival) -> impl IntoView {
    let t = use_text();
    let rank = |player: &Rival| player.won_in.unwrap_or(usize::MAX);
    let winner =
        |player: &Rival| view! { <bdi>{player.name.to_string()}</bdi> " " {t.wins} }.into_any();
    let headline = match rank(&own).cmp(&rank(&rival)) {
        Ordering::Less => winner(&own),
        Ordering::Greater => winner(&rival),
        Ordering::Equal => t.tie.into_any(),
    };
    let side = |player: &Rival| {
        view! { <Figure value=t.result(player.won_in) caption=player.name.to_string() /> }
    };
    view! {
        <section class="panel versus">
            <h2>{headline}</h2>
            <div class="figures">{side(&own)} {side(&rival)}</div>
        </section>
    }
}
