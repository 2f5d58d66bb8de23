//! Shows who sent a challenge, and the ranking of a puzzle.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::guess::records::{Contender, Place, ranked_places};
use crate::features::guess::text::use_text;
use crate::features::people::records::PeopleQueries;
use crate::storage::Id;

#[component]
pub fn Challenger(rival: Contender) -> impl IntoView {
    let t = use_text();
    view! {
        <p class="challenger">
            <b><bdi>{rival.name.to_string()}</bdi> " " {t.together.challenges_you}</b>
            " " {(t.together.to_beat)(rival.score)}
        </p>
    }
}

#[component]
pub fn RankingPanel(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let row = move |Place { rank, player, owner, .. }| {
        view! {
            <li data-testid="ranking-row" data-own=owner == Some(saves.owner())>
                <b prop:textContent=rank.to_string()></b> " "
                <bdi prop:textContent=player.name.to_string()></bdi> " "
                <span prop:textContent=t.attempts_of(player.score)></span>
            </li>
        }
    };
    let panel = move |places: Vec<Place>| {
        (places.len() > 1).then(|| {
            view! {
                <section class="panel ranking">
                    <h2 prop:textContent=t.ranking_headline(&places)></h2>
                    <ol>{places.into_iter().map(row).collect_view()}</ol>
                </section>
            }
        })
    };
    move || panel(ranked_places(&saves, id))
}
