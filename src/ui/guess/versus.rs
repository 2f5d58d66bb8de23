//! Two results on one puzzle.

use std::cmp::Ordering;

use crate::save::Rival;
use crate::ui::prelude::*;
use crate::ui::widgets::Figure;

#[component]
pub fn Versus(own: Rival, rival: Rival) -> View {
    let t = use_text();
    let rank = |player: &Rival| player.won_in.unwrap_or(usize::MAX);
    let winner = |player: &Rival| view! { <bdi>{player.name.as_str()}</bdi> " " {t.wins} };
    let headline = match rank(&own).cmp(&rank(&rival)) {
        Ordering::Less => winner(&own),
        Ordering::Greater => winner(&rival),
        Ordering::Equal => t.tie.into_view(),
    };
    let side = |player: &Rival| {
        view! { <Figure value=t.result(player.won_in) caption=player.name.as_str() /> }
    };
    view! {
        <section class="panel versus">
            <h2>{headline}</h2>
            <div class="figures">{side(&own)} {side(&rival)}</div>
        </section>
    }
}
